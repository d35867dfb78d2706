import { describe, expect, test } from 'vitest';
import { noren, scratchFolder } from '../../support/cli.ts';
import { lacksRedis, startRedis, startWorker } from '../../support/redis.ts';
import { inns, SEARCH, serveVillage } from '../collect/village.ts';

describe.skipIf(lacksRedis('collecting through a queue'))('a collect through a queue', () => {
  test('finds the sites, while the coordinator asks only the search engine', async ({ onTestFinished }) => {
    const [forCoordinator, forWorker, redis] = await Promise.all([
      serveVillage(),
      serveVillage(),
      startRedis(),
    ]);
    const worker = await startWorker(redis.url, forWorker.env);
    onTestFinished(
      async () =>
        void (await Promise.all([worker.kill(), redis.kill(), forCoordinator.close(), forWorker.close()])),
    );

    const options = { home: scratchFolder(), env: forCoordinator.env };
    const region = ['--country', 'JP', '--area-code', '0136', '--searxng', SEARCH];
    expect((await noren(['collect', ...region, '--delay', '0', '--queue', redis.url], options)).code).toBe(0);
    const entries = JSON.parse((await noren(['directory', '--format', 'json'], options)).stdout);
    expect(entries).toContainEqual(
      expect.objectContaining({ officialUrl: inns.indexed.url, confirmed: true }),
    );
    expect(new Set(forCoordinator.requests.map(({ host }) => host))).toEqual(new Set([new URL(SEARCH).host]));
  });
});
