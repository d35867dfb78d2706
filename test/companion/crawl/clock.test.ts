import { expect, onTestFinished, test, vi } from 'vitest';
import { linking, numbered, useCrawler } from '../../support/crawl.ts';

const HOUR_MS = 3_600_000;

test('a clock that is set back ends no crawl, and blocks no host', async () => {
  const realNow = Date.now;
  const setBack = (hours: number) =>
    vi.spyOn(Date, 'now').mockImplementation(() => realNow() - hours * HOUR_MS);
  onTestFinished(() => void vi.restoreAllMocks());
  const { web, crawl } = await useCrawler(() => {
    if (web.requests.length === 5) setBack(1);
    return linking(...numbered(11, (at) => `/${at}`));
  });
  expect(await crawl('http://a.example/', { delayMs: 5 })).toMatchObject({
    state: 'done',
    pages: 12,
    waiting: 0,
  });
  setBack(2);
  expect(await crawl('http://a.example/', { delayMs: 5 })).toMatchObject({
    state: 'done',
    pages: 12,
    waiting: 0,
  });
});
