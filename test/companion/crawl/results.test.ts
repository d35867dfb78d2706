import { describe, expect, it, vi } from 'vitest';
import { changeBudgets, deleteCrawl, pauseCrawl, resumableCrawl } from '../../../companion/crawl/control.ts';
import { harvestSeries, readCrawl } from '../../../companion/crawl/records.ts';
import { runDueRecrawls } from '../../../companion/crawl/schedule.ts';
import { addClass, deleteClass, renameClass } from '../../../companion/learn/classes.ts';
import { createModel, deleteModel } from '../../../companion/learn/manage.ts';
import { pageLabel, saveNewLabels } from '../../../companion/learn/new-labels.ts';
import { fitIfStale } from '../../../companion/models/fit.ts';
import { evictPages, storedPageBytes } from '../../../companion/pages/evict.ts';
import { listPages, storedPages, summaryOf } from '../../../companion/pages/read.ts';
import type { Runner } from '../../../companion/runs/runner.ts';
import { pageFromText } from '../../../core/page/from-text.ts';
import type { PageFilter } from '../../../core/protocol/crawl.ts';
import { seededRandom, shuffled } from '../../../core/random.ts';
import { linking, numbered, useCrawler } from '../../support/crawl.ts';
import type { Pages } from '../../support/web.ts';

const A = 'http://a.example';
const WORDS = {
  sport: 'goal match league striker keeper stadium referee season coach penalty',
  food: 'soup bread onion garlic butter oven recipe dinner pepper flour',
};
type Topic = keyof typeof WORDS;

const text = (topic: Topic, seed: number) =>
  shuffled(WORDS[topic].split(' '), seededRandom(seed)).slice(0, 8).join(' ');
const articles = (topic: Topic, count: number): Pages =>
  Object.fromEntries(numbered(count, String).map((n) => [`${A}/${topic}/${n}`, `<p>${text(topic, +n)}`]));

/** A site of 6 sport pages, 4 food pages, and 4 pages about neither, its index among them. */
async function useSite() {
  const pages: Pages = { ...articles('sport', 6), ...articles('food', 4) };
  for (const n of [0, 1, 2]) pages[`${A}/ru/${n}`] = `<p>Правила пользования сайтом ${n}`;
  pages[`${A}/`] = `<p>Главная${Object.keys(pages)
    .map((url) => `<a href="${url}">→</a>`)
    .join('')}`;
  const crawler = await useCrawler(pages);
  const { db, home } = crawler;
  const teach = async (model: string, names: Record<Topic, string>) => {
    const labels = (['sport', 'food'] as const).flatMap((topic) =>
      numbered(8, String).map((n) =>
        pageLabel(model, names[topic], { page: pageFromText(text(topic, 100 + +n)) }),
      ),
    );
    saveNewLabels(db, model, labels);
    await fitIfStale(db, model);
  };
  await teach('news', { sport: 'sport', food: 'food' });
  const repeat = (id: number) => {
    const runner = { startRun: vi.fn() } as unknown as Runner;
    runDueRecrawls({ db, home, runner, log() {} }, Date.now() + 120_000);
    return crawler.run(id);
  };
  const listed = (filter: PageFilter) => [...storedPages(db, filter)].map(summaryOf);
  return { ...crawler, pages, teach, repeat, listed };
}

const SPORT = { model: 'news', focus: ['sport'] };

describe('a page’s class', () => {
  it('belongs to the crawl and the model that gave it', async () => {
    const { db, crawl, teach, listed } = await useSite();
    await teach('taste', { sport: 'other', food: 'tasty' });
    const first = await crawl(A, SPORT);
    const second = await crawl(A, { model: 'taste', focus: ['tasty'] });
    const third = await crawl(A);

    const sport = listed({ crawlId: first.id, className: 'sport' });
    expect(sport.map(({ url }) => url).sort()).toEqual(Object.keys(articles('sport', 6)));
    expect(sport[0]).toMatchObject({ model: 'news', className: 'sport' });
    expect(listed({ crawlId: second.id, className: 'sport' })).toEqual([]);
    // The class, and not the verdict of that name.
    expect(listed({ crawlId: second.id, className: 'other' })).toHaveLength(6);
    expect(listed({ crawlId: third.id, className: 'other' })).toHaveLength(14);
    expect(listed({ crawlId: third.id }).filter(({ className }) => className)).toEqual([]);

    await deleteCrawl(db, first.id);
    expect(listed({ className: 'sport' })).toEqual(sport);
    expect(listed({ model: 'taste', className: 'other' })).toHaveLength(6);
    expect(listed({ query: '/food/0' })).toMatchObject([{ model: 'taste', className: 'tasty' }]);
  });

  it('is the focus class for just the pages that are on topic', async () => {
    const { crawl, listed } = await useSite();
    const { id, relevant, classes } = await crawl(A, SPORT);
    expect({ relevant, classes }).toEqual({ relevant: 6, classes: { sport: 6, food: 4 } });
    expect(listed({ crawlId: id, onTopic: true })).toEqual(listed({ crawlId: id, className: 'sport' }));
    expect(listed({ crawlId: id, query: '/ru/0' })).toMatchObject([{ model: 'news', unlike: true }]);
  });
});

describe('a repeating crawl', () => {
  it.each([
    ['a smaller site', linking('/sport/0'), 2],
    ['a failure', { status: 404 }, 0],
  ])('still owns its first run’s pages after %s', async (_, front, fetched) => {
    const { db, crawl, pages, repeat, listed, stored } = await useSite();
    const { id } = await crawl(A, { ...SPORT, everyMinutes: 1 });
    pages[`${A}/`] = front;
    await repeat(id);
    const last = await repeat(id);
    expect(last.pages).toBe(fetched);
    expect(harvestSeries(db, last)).toHaveLength(fetched);
    expect(listed({ crawlId: id, className: 'sport' })).toHaveLength(6);
    expect(await deleteCrawl(db, id, true)).toEqual({ deletedPages: 14, keptPages: 0 });
    expect(stored()).toEqual([]);
  });
});

describe('a change to the model', () => {
  it('carries a new name into a crawl that waits', async () => {
    const { db, crawl, run, listed } = await useSite();
    const { id } = await crawl(A, { ...SPORT, maxPages: 4, concurrency: 1 });
    renameClass(db, 'news', 'sport', 'football');
    await fitIfStale(db, 'news');
    changeBudgets(db, id, { maxPages: 100 });
    const { relevant, classes, settings } = await run(id);
    expect([relevant, classes, settings.focus]).toEqual([6, { football: 6, food: 4 }, ['football']]);
    expect(listed({ crawlId: id, className: 'football' })).toHaveLength(6);
    expect(listed({ className: 'sport' })).toEqual([]);
  });

  it('carries a merge into a crawl that runs', async () => {
    const { db, crawl, pages, listed } = await useSite();
    const page = pages[`${A}/food/2`];
    Object.defineProperty(pages, `${A}/food/2`, {
      get() {
        if (readCrawl(db, 1).classes.food) renameClass(db, 'news', 'food', 'sport');
        return page;
      },
    });
    const done = await crawl(A, { ...SPORT, concurrency: 1 });
    expect([done.relevant, done.classes]).toEqual([10, { sport: 10 }]);
    expect(listed({ crawlId: done.id, onTopic: true })).toHaveLength(10);
    expect(harvestSeries(db, done).at(-1)).toEqual({ pages: 14, relevant: 10 });
  });

  it('stops the crawls that it leaves with nothing to look for, and keeps what they found', async () => {
    const { db, crawl, create, listed } = await useSite();
    const finished = await crawl(A, SPORT);
    const scheduled = await crawl(A, { ...SPORT, everyMinutes: 60 });
    const paused = await pauseCrawl(db, create(A, { model: 'news', focus: ['sport', 'food'] }));
    expect(deleteClass(db, 'news', 'sport')).toEqual([scheduled.id]);
    expect(readCrawl(db, scheduled.id)).toMatchObject({ state: 'stopped', nextRunAt: null });
    expect(() => resumableCrawl(db, scheduled.id)).toThrow('no labels in sport');
    expect(deleteModel(db, 'news')).toEqual([paused.id]);
    expect(listed({ crawlId: finished.id, className: 'sport' })).toHaveLength(6);
  });
});

it('evicts a topic’s pages after those that no crawl looked for', async () => {
  const { db, crawl, stored } = await useSite();
  await crawl(A, SPORT);
  evictPages(db, storedPageBytes(db) * 0.7);
  expect(stored().length).toBeLessThan(14);
  expect(stored()).toEqual(expect.arrayContaining(Object.keys(articles('sport', 6))));
});

it('refuses a focus that has no labels', async () => {
  const { db, create } = await useSite();
  await createModel(db, 'empty', ['sport'], {});
  expect(() => create(A, { model: 'empty' })).toThrow('"empty" has no labels');
  addClass(db, 'news', 'golf');
  expect(() => create(A, { model: 'news', focus: ['golf'] })).toThrow('no labels in golf');
});

it('goes on with a larger budget, and fetches nothing twice', async () => {
  const { db, crawl, run, asked } = await useSite();
  const { id } = await crawl(A, { maxPages: 5 });
  expect(() => changeBudgets(db, id, { maxPages: 5 })).toThrow('already used 5 pages');
  changeBudgets(db, id, { maxPages: 9 });
  expect(await run(id)).toMatchObject({ pages: 9, state: 'done' });
  expect(new Set(asked()).size).toBe(9);
  expect(asked()).toHaveLength(9);
});

it('finds pages whatever their Turkish case, and by an escaped address', async () => {
  const titled = (title: string) => `<meta charset="utf-8"><title>${title}</title>`;
  const { db, crawl } = await useCrawler({
    [`${A}/`]: linking('/1', '/2', '/%C4%B1%C5%9F%C4%B1k'),
    [`${A}/1`]: titled('İspanyol ligi'),
    [`${A}/2`]: titled('ÇAYKUR Rizespor ligi'),
    [`${A}/%C4%B1%C5%9F%C4%B1k`]: titled('Lamba'),
  });
  await crawl(A, { concurrency: 1 });
  const search = (query: string, offset = 0) => listPages(db, { query, offset, limit: 1 });
  expect(['ispanyol', 'çaykur', 'IŞIK', '%'].map((query) => search(query).total)).toEqual([1, 1, 1, 1]);
  expect(search('LİGİ', 1)).toMatchObject({ total: 2, pages: [{ title: 'İspanyol ligi' }] });
});
