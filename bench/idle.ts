// What the companion costs while it waits: when fresh, and after it has crawled and synced. Linux only.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { printTable } from '../companion/cli/common/output.ts';
import { scratchFolder } from '../test/support/cli.ts';
import { startCompanion } from '../test/support/companion.ts';
import { serveWeb } from '../test/support/web.ts';
import { mainThreadMs } from './cpu-time.ts';
import { generateTown } from './town/generate.ts';

const WATCH_MS = 65_000;

const town = generateTown(1, 'JP', 2500);
const web = await serveWeb(new Map([...town.pages].map(([url, { html }]) => [url, html])));
const companion = await startCompanion({ home: scratchFolder(), env: web.env });
const sync = (): Promise<unknown> => companion.call('sync/pull', { storeId: null, since: 0 });

async function watch(moment: string): Promise<string[]> {
  await sleep(20_000);
  const before = mainThreadMs(companion.pid);
  await sleep(WATCH_MS);
  const cpu = (100 * (mainThreadMs(companion.pid) - before)) / WATCH_MS;
  const residentKb = Number(
    /VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${companion.pid}/status`, 'utf8'))?.[1],
  );
  return [moment, `${((residentKb * 1024) / 1e6).toFixed(0)} MB`, `${cpu.toFixed(2)}%`];
}

await sync();
const rows = [['Idle', 'Resident memory', 'CPU'], await watch('after its start and a sync')];
const settings = { delayMs: 0, maxPages: 2000, strategy: 'breadth-first' as const };
const { crawl } = await companion.call('crawls/start', { url: town.boardUrl, settings });
while ((await companion.call('status', {})).tasks.includes(`crawl ${crawl.id}`)) await sleep(200);
await sync();
rows.push(await watch(`after a crawl of ${web.requests.length} requests and a sync`));
await Promise.all([companion.stop(), web.close()]);
await printTable(rows);
