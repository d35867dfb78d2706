import { readdirSync } from 'node:fs';
import { Worker } from 'bullmq';
import { Redis } from 'ioredis';
import { describe, expect, test, type TestContext } from 'vitest';
import { lacksBrowser } from '../../support/browser-programs.ts';
import { gapsBetween } from '../../support/crawl.ts';
import { jsonLines, noren, scratchFolder, startNoren } from '../../support/cli.ts';
import { freePort, lacksRedis, startRedis, startWorker } from '../../support/redis.ts';
import { json, serveWeb } from '../../support/web.ts';
import { APP, INN, INN_MARKUP, shell } from '../render/sites.ts';

const HOSTS = ['a', 'b', 'c'].map((name) => `${name}.example`);
const PAGES = HOSTS.flatMap((host) => Array.from({ length: 8 }, (_, at) => `http://${host}/${at}`));
const DELAY_MS = 60;

/** Workers reach the sites through one proxy. The coordinator has another, which must stay unused. */
async function setUp({ onTestFinished }: TestContext, workerCount: number) {
  const links = [...PAGES, 'http://a.example/private'].map((url) => `<a href="${url}">page</a>`).join(' ');
  const web = await serveWeb({
    ...Object.fromEntries(PAGES.map((url) => [url, { body: `<p>${url}</p>${links}`, delayMs: 150 }])),
    'http://a.example/robots.txt': 'User-agent: *\nDisallow: /private',
  });
  const unused = await serveWeb({});
  const redis = await startRedis();
  const workers = await Promise.all(
    Array.from({ length: workerCount }, () => startWorker(redis.url, web.env)),
  );
  const options = { home: scratchFolder(), env: unused.env };
  const flags = ['--strategy', 'breadth-first', '--delay', String(DELAY_MS), '--queue', redis.url];
  const crawl = startNoren(['crawl', PAGES[0]!, ...flags], options);
  onTestFinished(async () => {
    crawl.child.kill('SIGKILL');
    await Promise.all([...workers.map((worker) => worker.kill()), redis.kill(), web.close(), unused.close()]);
  });
  return {
    web,
    redis,
    workers,
    crawl,
    options,
    untilUnderWay: () =>
      expect.poll(() => web.requests.length, { timeout: 30_000, interval: 10 }).toBeGreaterThan(9),
    async expectWholeAndPolite() {
      const stored = jsonLines((await noren(['pages', '--json'], options)).stdout);
      expect(stored.map(({ url }) => url).sort()).toEqual(PAGES);
      expect(unused.requests).toEqual([]);
      expect(web.requests.map(({ path }) => path)).not.toContain('/private');
      for (const host of HOSTS) {
        const requests = web.requests.filter((request) => request.host === host);
        const gaps = requests.slice(1).map(({ startedAt }, at) => startedAt - (requests[at]!.endedAt ?? 0));
        expect(Math.min(...gaps)).toBeGreaterThanOrEqual(DELAY_MS - 5);
      }
    },
  };
}

describe.skipIf(lacksRedis('crawling through a queue'))('a crawl through a queue', () => {
  test('is fetched by the workers alone, each page once, and they store nothing', async (context) => {
    const { crawl, web, workers, expectWholeAndPolite } = await setUp(context, 2);
    expect((await crawl.done).code).toBe(0);
    await expectWholeAndPolite();
    expect(new Set(web.requests.map(({ url }) => url)).size).toBe(web.requests.length);
    expect(readdirSync(workers[0]!.home)).toEqual([]);
  });

  test.skipIf(lacksBrowser('chromium', 'rendering by workers'))(
    'is rendered by a worker, with the gap kept',
    async ({ onTestFinished }) => {
      const web = await serveWeb({
        '/': shell(),
        '/app.js': APP,
        '/api/': json({ title: 'Heron Quay Hotel', markup: INN_MARKUP }),
      });
      const redis = await startRedis();
      const worker = await startWorker(redis.url, web.env);
      onTestFinished(async () => void (await Promise.all([worker.kill(), redis.kill(), web.close()])));
      const options = { home: scratchFolder(), env: { ...web.env, NOREN_CHROMIUM: 'none-here' } };
      await noren(['crawl', INN, '--delay', String(DELAY_MS), '--queue', redis.url], options);
      expect(jsonLines((await noren(['pages', '--json'], options)).stdout)).toMatchObject([
        { verdict: 'official' },
      ]);
      expect(Math.min(...gapsBetween(web.requests))).toBeGreaterThanOrEqual(DELAY_MS - 5);
    },
  );

  test('gives nothing to a worker of the first release, whose results it could not read', async (context) => {
    const { crawl, web, redis, workers } = await setUp(context, 0);
    const taken: unknown[] = [];
    const connection = new Redis(redis.url, { maxRetriesPerRequest: null });
    const released = new Worker('noren-1-visits', async ({ data }) => taken.push(data), { connection });
    await released.waitUntilReady();
    workers.push(await startWorker(redis.url, web.env));
    const { code } = await crawl.done;
    await released.close();
    connection.disconnect();
    expect({ code, taken }).toEqual({ code: 0, taken: [] });
  });

  test('loses nothing when a worker is killed', async (context) => {
    const { crawl, web, redis, workers, untilUnderWay, expectWholeAndPolite } = await setUp(context, 1);
    await untilUnderWay();
    await workers[0]!.kill();
    workers.push(await startWorker(redis.url, web.env));
    expect((await crawl.done).code).toBe(0);
    await expectWholeAndPolite();
  });

  test('loses nothing when Redis restarts empty', async (context) => {
    const { crawl, redis, untilUnderWay, expectWholeAndPolite } = await setUp(context, 2);
    await untilUnderWay();
    await redis.kill();
    redis.kill = (await startRedis(redis.port)).kill;
    expect(await crawl.done).toMatchObject({ code: 0, stderr: expect.stringContaining('The queue is back') });
    await expectWholeAndPolite();
  });

  test('is resumed after its coordinator is killed', async (context) => {
    const { crawl, options, untilUnderWay, expectWholeAndPolite } = await setUp(context, 2);
    await untilUnderWay();
    crawl.child.kill('SIGKILL');
    await crawl.done;
    expect((await noren(['resume'], options)).code).toBe(0);
    await expectWholeAndPolite();
  });
});

test.each([['worker'], ['crawl', 'http://a.example/']])(
  '%s names a queue that is not there, but not its password',
  async (...command) => {
    const port = await freePort();
    const { code, stderr } = await noren([...command, '--queue', `redis://:secret@127.0.0.1:${port}`], {
      home: scratchFolder(),
    });
    expect({ code, stderr }).toEqual({
      code: 1,
      stderr: `noren: Cannot use the queue at redis://127.0.0.1:${port}: nothing listens there.\n`,
    });
  },
);
