// Pages a second with 1, 2 and 4 workers against slow hosts, then what a page costs the coordinator.
import { setTimeout as sleep } from 'node:timers/promises';
import { printLine, printTable } from '../companion/cli/common/output.ts';
import { seededRandom } from '../core/random.ts';
import { scratchFolder, startNoren } from '../test/support/cli.ts';
import { hasRedis, HOW_TO_INSTALL_REDIS, startRedis, startWorker } from '../test/support/redis.ts';
import { serveWeb } from '../test/support/web.ts';
import { mainThreadMs } from './cpu-time.ts';

const HOSTS = 200;
const LINKS_A_PAGE = 40;
const ANSWER_MS = 200;
const CONCURRENCY = 8;

interface Trial {
  workers: number;
  concurrency: number;
  answerMs: number;
  pages: number;
  killOne?: boolean;
}

function pageOf(number: number): string {
  const random = seededRandom(number);
  const pick = (count: number): number => Math.floor(random() * count);
  const links = Array.from(
    { length: LINKS_A_PAGE },
    () => `<li><a href="http://h${pick(HOSTS)}.example/${pick(100)}">More</a>`,
  );
  const text = Array.from({ length: 1500 }, () => pick(5000).toString(36)).join(' ');
  return `<title>Page ${number}</title><p>${text}</p><ul>${links.join('')}</ul>`;
}

async function measure(trial: Trial): Promise<{ rate: number; coordinatorMs: number; takeoverMs: number }> {
  let served = 0;
  const web = await serveWeb(({ path }) =>
    path === '/robots.txt'
      ? { status: 404, delayMs: trial.answerMs }
      : { body: pageOf(served++), delayMs: trial.answerMs },
  );
  const redis = await startRedis();
  const workers = await Promise.all(
    Array.from({ length: trial.workers }, () => startWorker(redis.url, web.env, trial.concurrency)),
  );
  const flags = [
    '--strategy',
    'breadth-first',
    '--delay',
    '0',
    '--max-pages',
    String(trial.pages),
    '--queue',
    redis.url,
  ];
  const crawl = startNoren(['crawl', 'http://h0.example/0', ...flags], { home: scratchFolder() });
  const sampleAt = async (share: number): Promise<{ at: number; served: number; cpu: number }> => {
    while (served < trial.pages * share && crawl.child.exitCode === null) await sleep(5);
    return { at: performance.now(), served, cpu: mainThreadMs(crawl.child.pid) };
  };
  // The first pages are slow for any number of workers: links are few, and each host's robots.txt comes first.
  const start = await sampleAt(0.4);
  const killedAt = performance.now();
  if (trial.killOne) await workers[0]?.kill();
  const end = await sampleAt(0.95);
  const { code, stderr } = await crawl.done;
  await Promise.all([...workers.map((worker) => worker.kill()), redis.kill(), web.close()]);
  if (code !== 0) throw new Error(stderr);
  const repeats = web.requests.filter(
    ({ url }, at) => web.requests.findIndex((other) => other.url === url) < at,
  );
  return {
    rate: ((end.served - start.served) * 1000) / (end.at - start.at),
    coordinatorMs: (end.cpu - start.cpu) / (end.served - start.served),
    takeoverMs: Math.max(...repeats.map(({ startedAt }) => startedAt - killedAt)),
  };
}

if (!hasRedis) {
  console.error(`No redis-server was found. ${HOW_TO_INSTALL_REDIS}`);
  process.exit(1);
}
const slowHosts = { concurrency: CONCURRENCY, answerMs: ANSWER_MS };
const rows = [['Workers', 'Pages a second', 'Against one worker']];
let single = 0;
for (const workers of [1, 2, 4]) {
  const { rate } = await measure({ ...slowHosts, workers, pages: 1000 + 250 * workers });
  single ||= rate;
  rows.push([String(workers), rate.toFixed(1), `${(rate / single).toFixed(2)} times`]);
}
await printLine(
  `${HOSTS} hosts that answer in ${ANSWER_MS} ms, ${CONCURRENCY} pages at a time for each worker`,
);
await printTable(rows);
const { takeoverMs } = await measure({ ...slowHosts, workers: 2, pages: 300, killOne: true });
await printLine(
  `\nA killed worker's pages were all asked for again within ${(takeoverMs / 1000).toFixed(1)} s.`,
);
const { rate, coordinatorMs } = await measure({ workers: 1, concurrency: 64, answerMs: 0, pages: 6000 });
await printLine(
  `With hosts that answer at once, this machine did ${rate.toFixed(0)} pages a second. The coordinator's thread spent ` +
    `${coordinatorMs.toFixed(2)} ms a page, so it would be full at ${(1000 / coordinatorMs).toFixed(0)} pages a second.`,
);
