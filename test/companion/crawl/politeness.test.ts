import { describe, expect, test } from 'vitest';
import { unfinishedCrawls } from '../../../companion/crawl/schedule.ts';
import { noren } from '../../support/cli.ts';
import { gapsBetween, linking, numbered, plainText, useCrawler } from '../../support/crawl.ts';
import { redirect, type Pages } from '../../support/web.ts';

const [A, B] = ['http://a.example', 'http://b.example'];
const barring = (path: string) => plainText(`User-agent: *\nDisallow: ${path}`);

describe('robots.txt', () => {
  test('is read once, obeyed and counted, by a crawler that says who it is', async () => {
    const { web, crawl, asked } = await useCrawler({
      '/robots.txt': barring('/no'),
      '/': linking('/no', '/yes'),
      '/yes': linking('/no'),
    });
    expect((await crawl(A)).skips).toEqual({ robots: 1 });
    expect(asked()).toEqual([`${A}/`, `${A}/yes`]);
    expect(web.requests).toHaveLength(3);
    expect(web.requests.every(({ headers }) => headers['user-agent']?.startsWith('Noren/'))).toBe(true);
  });

  test.each([404, 403, 401])('allows all when it answers %i', async (status) => {
    const { crawl } = await useCrawler({
      '/robots.txt': { status, body: 'User-agent: *\nDisallow: /' },
      '/': linking(),
    });
    expect((await crawl(A)).pages).toBe(1);
  });

  test.each([503, 429])('that answers %i keeps its URLs for a later run', async (status) => {
    const pages: Pages = {
      [`${B}/robots.txt`]: { status },
      [`${A}/`]: linking(`${B}/`),
      [`${B}/`]: linking(),
    };
    const { db, crawl, run, asked, notices } = await useCrawler(pages);
    const first = await crawl(A);
    expect(first).toMatchObject({ state: 'done', pages: 1, waiting: 1 });
    expect(asked()).toEqual([`${A}/`]);
    expect(notices.join()).toMatch(new RegExp(`b.example is put aside.*robots.txt.*${status}`));
    expect(unfinishedCrawls(db)).toEqual([first.id]);
    delete pages[`${B}/robots.txt`];
    db.run('DELETE FROM host_turns');
    expect(await run(first.id)).toMatchObject({ pages: 2, waiting: 0, nextRunAt: null });
  });

  test('is followed through redirects to another host, and read beyond 500 KiB', async () => {
    const { crawl, asked } = await useCrawler({
      [`${A}/robots.txt`]: redirect(`${B}/rules`),
      [`${B}/rules`]: plainText(
        `${'# filler\n'.repeat(60_000)}User-agent: *\nDisallow: /no\n${'#\n'.repeat(900_000)}`,
      ),
      '/': linking('/no'),
    });
    await crawl(A);
    expect(asked()).toEqual([`${B}/rules`, `${A}/`]);
  });

  test('that redirects for ever counts as absent', async () => {
    const { crawl } = await useCrawler({ '/robots.txt': redirect('/robots.txt'), '/': linking() });
    expect((await crawl(A)).pages).toBe(1);
  });

  test('and the delay apply before each redirect hop', async () => {
    const { web, crawl, asked } = await useCrawler({
      [`${A}/robots.txt`]: barring('/no'),
      [`${B}/robots.txt`]: plainText('User-agent: *\nDisallow: /never\nCrawl-delay: 0.2'),
      [`${A}/`]: linking('/1', '/2', '/3'),
      '/1': redirect('/no'),
      '/2': redirect(`${B}/never`),
      '/3': redirect(`${B}/`),
      [`${B}/`]: linking(),
    });
    expect((await crawl(A)).skips).toEqual({ robots: 2 });
    expect(asked().filter((url) => /no|never/.test(url))).toEqual([]);
    expect(gapsBetween(web.requests.filter(({ host }) => host === 'b.example'))[0]).toBeGreaterThanOrEqual(
      200,
    );
  });
});

describe('waiting', () => {
  test('the delay runs from the end of one answer to the next request', async () => {
    const { web, crawl } = await useCrawler(() => ({ delayMs: 30, body: linking('/a', '/b', '/c') }));
    await crawl(A, { delayMs: 80 });
    expect(web.requests).toHaveLength(5);
    expect(Math.min(...gapsBetween(web.requests))).toBeGreaterThanOrEqual(80);
  });

  test('a host that asks for a day between requests is put aside, also by the next crawl', async () => {
    const { crawl, asked, notices } = await useCrawler({
      [`${B}/robots.txt`]: plainText('User-agent: *\nCrawl-delay: 86400'),
      '/': linking(`${B}/`),
    });
    expect(await crawl(A)).toMatchObject({ state: 'done', pages: 1, waiting: 1 });
    expect((await crawl(B)).message).toMatch(/put aside/);
    expect(asked()).toEqual([`${A}/`]);
    expect(notices.join()).toMatch(/b.example asks for a wait of 86400 s/);
  });

  test.each([
    ['seconds', () => '2'],
    ['a date', () => new Date(Date.now() + 3000).toUTCString()],
  ])('Retry-After in %s holds that host while the others go on', async (_, value) => {
    let refusals = 1;
    const { web, crawl, asked } = await useCrawler({
      [`${A}/`]: () => (refusals-- > 0 ? { status: 429, headers: { 'retry-after': value() } } : linking()),
      [`${B}/`]: linking('/next'),
      '/next': linking(),
    });
    expect(await crawl([A, B])).toMatchObject({ pages: 3, failures: {} });
    expect(gapsBetween(web.requests.filter(({ url }) => url === `${A}/`))[0]).toBeGreaterThanOrEqual(2000);
    expect(asked().at(-1)).toBe(`${A}/`);
  });

  test('server errors are retried with growing waits, then recorded', async () => {
    const { web, crawl } = await useCrawler({ '/': linking('/down'), '/down': { status: 503 } });
    expect(await crawl(A)).toMatchObject({ pages: 1, waiting: 0, failures: { 'server-error': 1 } });
    const [first, second] = gapsBetween(web.requests.filter(({ path }) => path === '/down'));
    expect(first).toBeGreaterThanOrEqual(250);
    expect(second).toBeGreaterThanOrEqual(500);
  });

  test('crawls in two processes take turns at a host', async () => {
    const { web, home } = await useCrawler(({ path }) => ({
      delayMs: 10,
      body: linking(...numbered(12, (n) => `${path.slice(0, 2)}/${n}`)),
    }));
    const crawl = (path: string) =>
      noren(['crawl', A + path, '--strategy', 'breadth-first', '--delay', '60'], { home, env: web.env });
    const results = await Promise.all([crawl('/x'), crawl('/y')]);
    expect(results.map(({ code }) => code)).toEqual([0, 0]);
    expect(web.requests).toHaveLength(28);
    expect(Math.min(...gapsBetween(web.requests))).toBeGreaterThanOrEqual(60);
  });
});

test('nofollow, in a meta tag or a header, stores the page and follows none of its links', async () => {
  const { crawl, stored } = await useCrawler({
    '/': linking('/meta', '/header'),
    '/meta': `<meta name="ROBOTS" content="nofollow">${linking('/1')}`,
    '/header': { headers: { 'x-robots-tag': ['noarchive', 'none'] }, body: linking('/2') },
  });
  expect(await crawl(A)).toMatchObject({ skips: { nofollow: 2 }, failures: {} });
  expect(stored()).toEqual([`${A}/`, `${A}/header`, `${A}/meta`]);
});
