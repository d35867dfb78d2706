import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { loadAnalysisSetup } from '../../../companion/crawl/state/setup.ts';
import { readCrawl } from '../../../companion/crawl/records.ts';
import { AnalysisPool } from '../../../companion/crawl/visits/analysis-pool.ts';
import { createAnalyser } from '../../../companion/crawl/visits/analysis.ts';
import { linking, numbered, useCrawler } from '../../support/crawl.ts';

vi.mock('../../../companion/paths.ts', async (original) => ({
  ...(await original<object>()),
  builtEntry: () => fileURLToPath(new URL('faulty-worker.js', import.meta.url)),
}));

const A = 'http://a.example';
const large = (html: string) => `${html}<!--${'x'.repeat(600_000)}-->`;
const page = (path: string, html = `<title>${path}</title>`) => ({
  url: A + path,
  headers: { 'content-type': 'text/html' },
  body: Buffer.from(html),
});

async function usePool() {
  const { db, create } = await useCrawler({});
  const setup = await loadAnalysisSetup(db, readCrawl(db, create(A)), false);
  const readInline = vi.fn(await createAnalyser(setup));
  const pool = new AnalysisPool(setup, readInline);
  onTestFinished(() => (vi.useRealTimers(), pool.close()));
  const titleOf = (...args: Parameters<typeof page>) =>
    pool.read(page(...args)).then(
      ({ title }) => title,
      (error) => error.message,
    );
  const untilThreadsRead = async () => {
    do {
      readInline.mockClear();
      await titleOf('/warm');
    } while (readInline.mock.calls.length > 0);
  };
  return { pool, readInline, titleOf, untilThreadsRead };
}

test('a page that crashes its thread fails with the cause, and the crawl goes on', async () => {
  const { crawl, stored, db } = await useCrawler({
    '/': linking('/crash', '/large'),
    '/crash': large('<p>Fatal'),
    '/large': large(linking('/last')),
    '/last': '<p>The end',
  });
  expect(await crawl(A)).toMatchObject({ state: 'done', failures: { unreadable: 1 } });
  expect(stored()).toEqual([`${A}/`, `${A}/large`, `${A}/last`]);
  expect(db.all("SELECT url, detail FROM frontier WHERE state = 'unreadable'")).toEqual([
    { url: `${A}/crash`, detail: 'the page cannot be read (worker exited with code: 7)' },
  ]);
});

test('the pages that wait on a thread that crashes are read all the same', async () => {
  const { titleOf, readInline, untilThreadsRead } = await usePool();
  await untilThreadsRead();
  const others = numbered(4, (n) => `/${n}`);
  const titles = await Promise.all(['/first', '/crash', ...others].map((path) => titleOf(path)));
  expect(titles).toEqual(['/first', 'worker exited with code: 7', ...others]);
  expect(await titleOf('/later')).toBe('/later');
  expect(readInline).not.toHaveBeenCalled();
});

test('a page that hangs its thread is given up after 20 s, and the next is read', async () => {
  const { titleOf } = await usePool();
  const readLarge = (path: string) => titleOf(path, large(`<title>${path}</title>`));
  expect(await readLarge('/before')).toBe('/before');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const hung = readLarge('/hang');
  await vi.advanceTimersByTimeAsync(20_000);
  vi.useRealTimers();
  expect(await hung).toBe('it took over 20 s');
  expect(await readLarge('/after')).toBe('/after');
});

test('closing the pool does not fail the page that it was reading', async () => {
  const { pool, titleOf, untilThreadsRead } = await usePool();
  await untilThreadsRead();
  const onAnswer = vi.fn();
  void titleOf('/hang').then(onAnswer);
  await pool.close();
  expect(onAnswer).not.toHaveBeenCalled();
});
