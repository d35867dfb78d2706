import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { findCompanion, stopCompanion } from '../../../companion/daemon/client.ts';
import { logFile, openLog } from '../../../companion/daemon/log.ts';
import { jsonLines, noren, scratchFolder } from '../../support/cli.ts';
import { startCompanion } from '../../support/companion.ts';
import { serveWeb } from '../../support/web.ts';

test('a killed companion frees its folder at once, and the next one finishes its crawl', async () => {
  const home = scratchFolder();
  const paths = Array.from({ length: 12 }, (_, at) => `/${at}`);
  const body = paths.map((path) => `<a href="${path}">page</a>`).join(' ');
  const web = await serveWeb(
    Object.fromEntries(paths.map((path) => [path, { body: body + path, delayMs: 100 }])),
  );
  const first = await startCompanion({ home });
  const crawl = ['crawl', `${web.origin}/0`, '--strategy', 'breadth-first', '--delay', '0', '--background'];
  expect((await noren(crawl, { home })).code).toBe(0);
  await expect.poll(() => web.requests.length, { timeout: 20_000, interval: 10 }).toBeGreaterThan(3);
  await first.stop('SIGKILL');
  expect(findCompanion(home)).toBeNull();
  expect((await noren(['status'], { home })).stdout).toContain('not running');

  const second = await startCompanion({ home });
  try {
    const stored = async () => jsonLines((await noren(['pages', '--json'], { home })).stdout).length;
    await expect.poll(stored, { timeout: 30_000 }).toBe(paths.length);
    expect(jsonLines((await noren(['status', '--json'], { home })).stdout)).toMatchObject([
      { running: true, port: second.port, pages: 12 },
    ]);
    expect((await noren(['stop'], { home })).stdout).toContain('Stopped');
    expect((await second.done).code).toBe(0);
  } finally {
    await Promise.all([second.stop(), web.close()]);
  }
});

test('the first command after an update replaces the companion that still runs, on its port', async () => {
  const home = scratchFolder();
  const { pid, port, token, done } = await startCompanion({ home });
  writeFileSync(join(home, 'companion.json'), JSON.stringify({ format: 1, pid, port, token }));
  try {
    const first = await noren(['status', '--json'], { home });
    expect(first.stderr).toContain('Restarting');
    expect(jsonLines(first.stdout)).toMatchObject([{ running: true, port }]);
    expect((await done).code).toBe(0);
    expect(await noren(['status'], { home })).toMatchObject({ code: 0, stderr: '' });
  } finally {
    await stopCompanion(home);
  }
});

test('logs rotate, and the oldest go', () => {
  const home = scratchFolder();
  const log = openLog(home, 100);
  for (let line = 0; line < 100; line++) log(`line ${line}`);
  expect(readdirSync(dirname(logFile(home)))).toHaveLength(4);
  expect(readFileSync(logFile(home), 'utf8')).toContain('line 99');
});
