import { describe, expect, test, vi } from 'vitest';
import { unfinishedCrawls } from '../../../companion/crawl/schedule.ts';
import { deleteCrawl, pauseCrawl } from '../../../companion/crawl/control.ts';
import { storedPage } from '../../../companion/pages/read.ts';
import { listCrawls, readCrawl } from '../../../companion/crawl/records.ts';
import { noren, startNoren } from '../../support/cli.ts';
import { linking, numbered, useCrawler } from '../../support/crawl.ts';
import { serveWeb, type Handler } from '../../support/web.ts';
import { HAS_SIGNALS } from '../../support/platform.ts';

const A = 'http://a.example';
const PAGES = 1 + 6 * 21;

/** Six hosts with twenty pages under each home page. */
const town: Handler = ({ host, path }) => {
  if (path === '/robots.txt') return undefined;
  if (host === 'a.example') return linking(...numbered(6, (n) => `http://h${n}.example/`));
  return { delayMs: 5, body: `${linking(...numbered(20, (n) => `/${n}`))}<p>${host}${path}` };
};

describe('stopping and resuming', () => {
  const crawlArguments = ['crawl', A, '--strategy', 'breadth-first', '--delay', '0', '--concurrency', '4'];

  test('after kill -9, twice, nothing is lost and only what was in flight is fetched again', async () => {
    let onRequest = () => {};
    const { web, home, db, asked, stored } = await useCrawler(
      (request, response) => (onRequest(), town(request, response)),
    );
    for (const [args, killAt] of [
      [crawlArguments, 30],
      [['resume'], 90],
    ] as const) {
      const { child, done } = startNoren([...args], { home, env: web.env });
      onRequest = () => void (web.requests.length === killAt && child.kill('SIGKILL'));
      await done;
      expect(readCrawl(db, 1).state).toBe('interrupted');
    }
    expect((await noren(['resume'], { home, env: web.env })).code).toBe(0);
    expect(readCrawl(db, 1)).toMatchObject({ state: 'done', pages: PAGES, waiting: 0 });
    expect(stored()).toHaveLength(PAGES);
    expect(asked().length).toBeLessThanOrEqual(PAGES + 2 * 4);
  });

  test.runIf(HAS_SIGNALS)('Ctrl-C stores what was on its way, so nothing is fetched twice', async () => {
    const { web, home, asked } = await useCrawler((request, response) => {
      if (web.requests.length === 30) first.child.kill('SIGINT');
      return town(request, response);
    });
    const first = startNoren(crawlArguments, { home, env: web.env });
    expect(await first.done).toMatchObject({ code: 130, stderr: expect.stringContaining('noren resume') });
    await noren(['resume'], { home, env: web.env });
    expect(asked()).toHaveLength(PAGES);
    expect(await noren(['resume'], { home, env: web.env })).toMatchObject({ code: 0, stdout: '' });
  });

  test('a running crawl is left alone by others, and can be paused, resumed and deleted', async () => {
    const { db, create, run, asked, stored } = await useCrawler(town);
    const id = create(A, { delayMs: 30 });
    const running = run(id);
    await vi.waitUntil(() => asked().length > 3, 20_000);
    expect(unfinishedCrawls(db)).toEqual([]);
    await expect(run(id)).rejects.toThrow(/already running/);
    expect((await pauseCrawl(db, id)).state).toBe('paused');
    expect((await running).pages).toBeLessThan(PAGES);
    expect(unfinishedCrawls(db)).toEqual([]);
    expect(await run(id)).toMatchObject({ state: 'done', pages: PAGES });
    await deleteCrawl(db, id, true);
    expect([listCrawls(db), stored()]).toEqual([[], []]);
  });

  test('a second crawl asks conditionally, still follows links, and stores nothing twice', async () => {
    let text = 'old';
    const { web, db, crawl, stored } = await useCrawler({
      '/': ({ headers }) =>
        headers['if-none-match'] === '"1"'
          ? { status: 304 }
          : { headers: { etag: '"1"' }, body: linking('/news') },
      '/news': () => `<p>${text}`,
    });
    await crawl(A);
    text = 'new';
    expect(await crawl(A)).toMatchObject({ pages: 2, duplicates: 0 });
    expect(web.requests.filter(({ status }) => status === 304)).toHaveLength(1);
    expect(stored()).toHaveLength(2);
    expect(storedPage(db, `${A}/news`)?.html()).toBe('<p>new');
  });
});

describe('faults', () => {
  test('a full disk pauses the crawl, which then goes on to the end', async () => {
    const { db, create, run, stored } = await useCrawler(town);
    const id = create(A);
    db.exec(
      `PRAGMA max_page_count = ${db.get<{ page_count: number }>('PRAGMA page_count')!.page_count + 12}`,
    );
    expect(await run(id)).toMatchObject({
      state: 'paused',
      message: expect.stringContaining('disk is full'),
    });
    db.exec('PRAGMA max_page_count = 1000000');
    expect(unfinishedCrawls(db)).toEqual([id]);
    expect(await run(id)).toMatchObject({ state: 'done', pages: PAGES, failures: {} });
    expect(stored()).toHaveLength(PAGES);
  });

  test('a network that drops every connection pauses the crawl and uses up nothing', async () => {
    let isUp = () => web.requests.length < 40;
    const { web, create, run } = await useCrawler((request, response) =>
      isUp() ? town(request, response) : void response.destroy(),
    );
    const id = create(A);
    expect(await run(id)).toMatchObject({ state: 'paused', message: expect.stringContaining('network') });
    isUp = () => true;
    expect(await run(id)).toMatchObject({ state: 'done', pages: PAGES, failures: {} });
  });

  test('a proxy that goes away pauses the crawl and uses up nothing', async () => {
    const { web, create, run } = await useCrawler((request, response) => {
      if (web.requests.length === 40) void web.close();
      return town(request, response);
    });
    const id = create(A);
    const paused = await run(id);
    expect([paused.state, paused.failures]).toEqual(['paused', {}]);
    const other = await serveWeb(town);
    for (const [name, value] of Object.entries(other.env)) vi.stubEnv(name, value);
    expect(await run(id).finally(other.close)).toMatchObject({ state: 'done', pages: PAGES });
  });

  test('one dead host, or one page that hangs up, is no lost network', async () => {
    const dead = await serveWeb({});
    await dead.close();
    const pages = {
      '/': linking(`${dead.origin}/a`, `${dead.origin}/b`, '/rude'),
      '/rude': ((_, response) => void response.destroy()) as Handler,
    };
    const { web, crawl } = await useCrawler(pages, { direct: true });
    const { state, waiting, failures } = await crawl(`${web.origin}/`);
    expect({ state, waiting, failures }).toEqual({
      state: 'done',
      waiting: 0,
      failures: { unreachable: 2, 'connection-lost': 1 },
    });
  });
});
