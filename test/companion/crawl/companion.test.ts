import { randomBytes } from 'node:crypto';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runDueRecrawls } from '../../../companion/crawl/schedule.ts';
import { runKinds } from '../../../companion/daemon/run-kinds.ts';
import { Runner } from '../../../companion/runs/runner.ts';
import { evictPages, storedPageBytes } from '../../../companion/pages/evict.ts';
import { readCrawl } from '../../../companion/crawl/records.ts';
import { saveLabels } from '../../../companion/models/labels.ts';
import { startCompanion } from '../../support/companion.ts';
import { linking, numbered, plainText, useCrawler } from '../../support/crawl.ts';
import type { Handler, Pages } from '../../support/web.ts';

const A = 'http://a.example';
const settings = { strategy: 'breadth-first', delayMs: 0 } as const;

async function useCompanion(pages: Pages | Handler) {
  const crawler = await useCrawler(pages);
  const companion = await startCompanion({ home: crawler.home, env: crawler.web.env });
  onTestFinished(() => companion.stop());
  const untilEnded = (id: number) =>
    vi.waitUntil(() => readCrawl(crawler.db, id).state !== 'running', 30_000);
  return { ...crawler, companion, call: companion.call, untilEnded };
}

test('a crawl from a barred page says so, and follows the public links that the browser saw', async () => {
  const { web, call, untilEnded, asked } = await useCompanion({
    [`${A}/robots.txt`]: plainText('User-agent: *\nDisallow: /'),
    '/': linking('/gone'),
  });
  const request = {
    requestId: 'once',
    url: `${A}/`,
    links: [{ url: 'http://b.example/' }, { url: `${web.origin}/` }],
    settings,
  };
  const { crawl, barred } = await call('crawls/start', request);
  const { id } = crawl;
  expect([barred, crawl.settings.maxPages, (await call('crawls/start', request)).crawl.id]).toEqual([
    true,
    500,
    id,
  ]);
  await untilEnded(id);
  expect(asked()).toEqual(['http://b.example/', 'http://b.example/gone']);
  expect(await call('crawls/get', { id })).toMatchObject({
    crawl: { state: 'done', skips: { robots: 1, 'private-address': 1 }, classes: { other: 1 } },
    harvest: [{ pages: 1, relevant: 0 }],
  });
  expect(await call('crawls/problems', { id, cause: 'not-found' })).toMatchObject({
    total: 1,
    problems: [{ url: 'http://b.example/gone' }],
  });
  expect((await call('pages/list', { crawlId: id, query: 'B.EXAMPLE' })).total).toBe(1);
  const { base64, next } = await call('pages/export', { format: 'jsonl' });
  expect([JSON.parse(atob(base64)).url, next]).toEqual(['http://b.example/', null]);
  await expect(call('crawls/start', { url: 'chrome://settings' })).rejects.toThrow(/not a web address/);
});

test('a crawl is paused, resumed, carried over a restart, stopped and deleted', async () => {
  const { web, home, db, companion, call } = await useCompanion(() =>
    linking(...numbered(400, (n) => `/${n}`)),
  );
  const { id } = (await call('crawls/start', { url: A, settings: { ...settings, delayMs: 100 } })).crawl;
  expect((await call('crawls/pause', { id })).state).toBe('paused');
  expect((await call('crawls/resume', { id })).state).toBe('running');
  await companion.stop();
  const { pages, state } = readCrawl(db, id);
  expect(state).toBe('interrupted');
  const again = await startCompanion({ home, env: web.env });
  onTestFinished(() => again.stop());
  await vi.waitUntil(() => readCrawl(db, id).pages > pages, 30_000);
  expect((await call('crawls/stop', { id })).state).toBe('stopped');
  await call('crawls/delete', { id });
  expect((await call('crawls/list', {})).total).toBe(0);
  expect((await call('pages/list', {})).total).toBeGreaterThan(pages);
});

test('a scheduled crawl starts again from its seeds when it is due', async () => {
  const pages = { '/': linking(), '/new': linking() };
  const { home, db, crawl, stored } = await useCrawler(pages);
  const { id, nextRunAt } = await crawl(A, { everyMinutes: 60 });
  const runner = new Runner(db, () => {}, runKinds);
  const startRun = vi.spyOn(runner, 'startRun');
  const context = { home, db, log: () => {}, runner };
  pages['/'] = linking('/new');
  runDueRecrawls(context, nextRunAt! - 1);
  expect(readCrawl(db, id).state).toBe('done');
  runDueRecrawls(context, nextRunAt!);
  await vi.waitUntil(() => readCrawl(db, id).state === 'done', 30_000);
  expect(readCrawl(db, id).pages).toBe(2);
  expect(stored()).toEqual([`${A}/`, `${A}/new`]);
  expect(startRun).toHaveBeenCalledOnce();
});

test('eviction takes the oldest pages, but never one with a label', async () => {
  const { db, crawl, stored } = await useCrawler(
    () => linking(...numbered(9, (n) => `/${n}`)) + randomBytes(5000).toString('hex'),
  );
  await crawl(A);
  const label = {
    id: '1',
    model: 'topics',
    className: 'a',
    scope: 'page',
    title: '',
    changedAt: 1,
    removed: false,
    page: null,
  } as const;
  saveLabels(db, [{ ...label, url: `${A}/index.html` }]);
  const bytes = storedPageBytes(db);
  expect(evictPages(db, bytes)).toBe(0);
  expect(evictPages(db, bytes / 2)).toBe(6);
  expect(stored()).toEqual(['/', '/6', '/7', '/8'].map((path) => A + path));
  evictPages(db, 0);
  expect(stored()).toEqual([`${A}/`]);
});
