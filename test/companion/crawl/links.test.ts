import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { addSeeds } from '../../../companion/crawl/create.ts';
import { storedPage } from '../../../companion/pages/read.ts';
import { crawlProblems } from '../../../companion/crawl/records.ts';
import type { CrawlSettings } from '../../../core/protocol/crawl.ts';
import { linking, numbered, plainText, useCrawler } from '../../support/crawl.ts';
import { redirect } from '../../support/web.ts';

const [A, B] = ['http://a.example', 'http://b.example'];

/** A web on which every path but robots.txt is a page. */
const everyPath =
  (pages: Record<string, string>) =>
  ({ url, path }: { url: string; path: string }) =>
    path === '/robots.txt' ? undefined : (pages[url] ?? linking());

describe('links', () => {
  test.each<[string, string, string[]]>([
    ['a base', '<base href="/en/"><a href="room.html">Room</a>', [`${A}/en/room.html`]],
    [
      'frames',
      '<frameset><frame src="menu.html"><frame src="main.html"></frameset>',
      [`${A}/menu.html`, `${A}/main.html`],
    ],
    ['an image map', '<map><area href="access.html"></map>', [`${A}/access.html`]],
    ['a meta refresh', `<META HTTP-EQUIV=Refresh CONTENT="0; URL='/top/'">`, [`${A}/top/`]],
    ['a reload', '<meta http-equiv="refresh" content="300">', []],
    [
      'sessions and tracking',
      linking('/r;jsessionid=A1', '/r?PHPSESSID=b2', '/r?utm_source=x&gclid=y', '/r#map'),
      [`${A}/r`],
    ],
    ['queries', linking('/r?id=1', '/r?id=2'), [`${A}/r?id=1`, `${A}/r?id=2`]],
    [
      'spellings of a home page',
      linking('/%7Einn/', '/~inn/', '/~inn/index.html', '/~lodge/'),
      [`${A}/%7Einn/`, `${A}/~lodge/`],
    ],
    [
      'spellings of a host',
      linking('http://旅館.example', 'http://%E6%97%85%E9%A4%A8.example'),
      ['http://xn--zfvv75i.example/'],
    ],
    ['dots and capitals', linking('HTTP://B.Example.:80/a/../b'), [`${B}/b`]],
    ['a redirect wrapper', linking('/out?url=http%3A%2F%2Fb.example%2F'), [`${B}/`]],
    [
      'odd escapes',
      linking('/50%off', '/%97%B7%8A%D9/', '?p=7%2F', '?a=1&copy=2'),
      ['/50%off', '/%97%B7%8A%D9/', '/?p=7%2F', '/?a=1&copy=2'].map((path) => A + path),
    ],
    [
      'broken links',
      linking('javascript:void(0)', 'mailto:', 'http://', 'http://[x', '  /kept ', '/photo.JPG'),
      [`${A}/kept`],
    ],
  ])('%s', async (_, html, expected) => {
    const { crawl, asked } = await useCrawler(everyPath({ [`${A}/`]: html }));
    await crawl(A);
    expect(asked()).toEqual([`${A}/`, ...expected]);
  });

  test('equal pages are each stored, and marked', async () => {
    const { db, crawl } = await useCrawler({
      '/': linking('/a', '/b'),
      '/a': '<p>Same</p>',
      '/b': '<div>Same</div>',
    });
    expect(await crawl(A)).toMatchObject({ pages: 3, duplicates: 1 });
    expect([storedPage(db, `${A}/a`)?.duplicateOf, storedPage(db, `${A}/b`)?.duplicateOf]).toEqual([
      null,
      `${A}/a`,
    ]);
  });

  test('only a 2xx HTML answer is a page', async () => {
    const { crawl } = await useCrawler({
      '/': linking('/text', '/gone', '/secret'),
      '/text': plainText('<p>text'),
      '/secret': { status: 403 },
    });
    const { pages, failures, skips } = await crawl(A);
    expect({ pages, failures, skips }).toEqual({
      pages: 1,
      failures: { 'not-found': 1, refused: 1 },
      skips: { 'not-html': 1 },
    });
  });
});

describe('redirects', () => {
  test('a page is stored at its last address, whose links resolve there and stay in scope', async () => {
    const { crawl, stored } = await useCrawler({
      [`${A}/`]: redirect('http://www.a.example/ja/'),
      '/ja/': linking('spa.html', `${B}/`),
      '/ja/spa.html': linking(),
    });
    await crawl(A, { scope: 'host' });
    expect(stored()).toEqual(['http://www.a.example/ja/', 'http://www.a.example/ja/spa.html']);
  });

  test('a target that is also linked is fetched once', async () => {
    const { crawl, asked } = await useCrawler({
      '/': linking('/old', '/new', '/older'),
      '/older': redirect('/old'),
      '/old': redirect('/new'),
      '/new': linking(),
    });
    expect(await crawl(A)).toMatchObject({ pages: 2, waiting: 0 });
    expect(asked().sort()).toEqual(['/', '/new', '/old', '/older'].map((path) => A + path));
  });

  test('between spellings of one page is no loop', async () => {
    const { crawl, stored } = await useCrawler({ '/': redirect('/index.html'), '/index.html': linking('/') });
    await crawl(A);
    expect(stored()).toEqual([`${A}/index.html`]);
  });

  test('a loop is one failure after a few hops', async () => {
    const { crawl, asked } = await useCrawler({
      '/': linking('/a', '/b'),
      '/a': redirect('/b'),
      '/b': redirect('/a'),
    });
    const { failures, waiting } = await crawl(A);
    expect({ failures, waiting }).toEqual({ failures: { 'redirect-loop': 1 }, waiting: 0 });
    expect(asked().length).toBeLessThan(14);
  });

  test('a page that redirects to itself to set a cookie is stored', async () => {
    const { crawl } = await useCrawler({
      '/': ({ headers }) =>
        headers.cookie === 'seen=1'
          ? linking()
          : { status: 302, headers: { location: '/', 'set-cookie': 'seen=1' } },
    });
    expect((await crawl(A)).pages).toBe(1);
  });
});

describe('sitemaps', () => {
  const urlset = (...paths: string[]) =>
    `<?xml version="1.0"?><urlset>${paths.map((path) => `<url><loc>${A}${path}</loc></url>`).join('')}</urlset>`;
  const pages = {
    '/robots.txt': plainText(`Sitemap: ${A}/index.xml\nSitemap: /list.txt`),
    '/index.xml': plainText(
      `<sitemapindex><sitemap><loc><![CDATA[${A}/part.gz]]></loc></sitemap></sitemapindex>`,
    ),
    '/part.gz': plainText(gzipSync(urlset('/p?a=1&amp;b=2'))),
    '/list.txt': plainText(`\ufeff${A}/p\r\n`),
    '/': linking(),
    '/p': linking(),
  };

  test('are read through indexes, gzip and plain lists, and are no pages', async () => {
    const { crawl, stored } = await useCrawler(pages);
    await crawl(A);
    expect(stored()).toEqual([`${A}/`, `${A}/p`, `${A}/p?a=1&b=2`]);
    expect((await crawl(A, { sitemaps: 'off' })).pages).toBe(1);
  });

  test('may be guessed, or be the seed', async () => {
    const { crawl } = await useCrawler({
      '/sitemap.xml': plainText(urlset('/p')),
      '/': linking(),
      '/p': linking(),
    });
    expect((await crawl(A, { sitemaps: 'guess' })).pages).toBe(2);
    expect(await crawl(`${A}/sitemap.xml`)).toMatchObject({ state: 'done', pages: 1 });
  });
});

describe('scope', () => {
  const web = everyPath({
    [`${A}/~inn/`]: linking('rooms', '旅館', '/~lodge/', 'http://shop.b.example/'),
    [`${A}/~inn/rooms`]: linking('deep'),
  });

  test.each<[Partial<CrawlSettings>, number]>([
    [{}, 6],
    [{ maxDepth: 0 }, 1],
    [{ maxDepth: 1 }, 5],
    [{ scope: 'host' }, 5],
    [{ scope: 'site' }, 4],
    [{ hosts: ['b.example'] }, 2],
    [{ include: ['~inn/*s'] }, 2],
    [{ exclude: ['旅館', 'rooms'] }, 3],
    [{ maxBytes: 10 }, 1],
  ])('%o gives %i pages', async (settings, pages) => {
    const { crawl } = await useCrawler(web);
    expect(await crawl(`${A}/~inn/`, settings)).toMatchObject({ state: 'done', pages });
  });

  test('the page budget is exact, and no page is fetched beyond it', async () => {
    const { crawl, asked, stored } = await useCrawler(() =>
      linking(...numbered(40, (n) => `http://h${n}.example/`)),
    );
    await crawl(A, { maxPages: 17 });
    expect([asked().length, stored().length]).toEqual([17, 17]);
  });

  test('the time budget ends a crawl that has links left', async () => {
    const { crawl } = await useCrawler(() => linking(...numbered(100, (n) => `/${n}`)));
    expect((await crawl(A, { maxSeconds: 1, delayMs: 100 })).message).toMatch(/time budget/);
  });
});

describe('traps', () => {
  test('a calendar and a growing path use up only their own budgets', async () => {
    const { crawl, asked } = await useCrawler(({ path }) => {
      if (path === '/') return linking('/cal?m=2027-01', '/a/', '/rooms');
      if (path.startsWith('/cal')) return linking(`/cal?m=${Number(path.slice(7, 11)) + 1}-01`);
      return path.startsWith('/a/') ? linking('a/') : linking();
    });
    expect(await crawl(A)).toMatchObject({ state: 'done', waiting: 0, skips: { trap: 2 } });
    expect(asked().filter((url) => url.includes('/cal'))).toHaveLength(250);
    expect(asked().filter((url) => url.includes('/a/'))).toHaveLength(3 + 250);
    expect(asked()).toContain(`${A}/rooms`);
  });

  test('a pattern keeps its count from run to run', async () => {
    const { db, create, run } = await useCrawler(({ path }) =>
      path === '/' || path === '/more'
        ? linking(...numbered(150, (n) => `/p/${path.length}${n}`))
        : undefined,
    );
    const id = create(A, { patternBudget: 200 });
    await run(id);
    addSeeds(db, id, [{ url: `${A}/more` }]);
    expect((await run(id)).skips).toEqual({ trap: 100 });
  });

  test('endless nesting is recorded, and holds nothing up', async () => {
    const { db, crawl } = await useCrawler({
      '/': `${'<div>'.repeat(200_000)}<a href="/next">Next</a>`,
      '/next': linking(),
    });
    const { id, pages } = await crawl(A);
    expect(pages).toBe(2);
    expect(crawlProblems(db, id).problems).toMatchObject([
      { url: `${A}/`, detail: expect.stringMatching(/nested/) },
    ]);
  });
});

test('steering chooses the links and their order, round after round', async () => {
  const { db, create, run, asked } = await useCrawler(everyPath({ [`${A}/`]: linking('/1', '/2', '/3') }));
  const id = create(A, { concurrency: 1 });
  await run(id, { steer: ({ links }) => links.slice(1).map(({ url }, priority) => ({ url, priority })) });
  expect(addSeeds(db, id, [{ url: `${A}/2` }, { url: `${A}/3`, again: true }, { url: `${A}/4` }])).toBe(2);
  await run(id, { steer: () => [] });
  expect(asked()).toEqual(['/', '/3', '/2', '/3', '/4'].map((path) => A + path));
});
