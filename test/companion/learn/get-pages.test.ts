import { expect, test } from 'vitest';
import { listCrawls } from '../../../companion/crawl/records.ts';
import { getPages } from '../../../companion/learn/get-pages.ts';
import { updateSettings } from '../../../companion/store/meta.ts';
import { gapsBetween, linking, numbered, plainText, useCrawler } from '../../support/crawl.ts';
import { redirect } from '../../support/web.ts';

test('robots.txt holds at every redirect, no link is followed, and nothing is stored', async () => {
  const { db, asked, stored } = await useCrawler({
    'http://short.example/open': redirect('http://boats.example/deck'),
    'http://short.example/barred': redirect('http://boats.example/private'),
    'http://short.example/loop': redirect('/loop'),
    'http://boats.example/robots.txt': plainText('User-agent: Noren\nDisallow: /private'),
    'http://boats.example/deck': linking('/cabin'),
    'http://boats.example/private': '<p>Crew only',
  });
  updateSettings(db, { delayMs: 0 });
  const pageAt = await getPages(db, ['short.example/open', 'short.example/barred', 'short.example/loop']);

  expect(pageAt('short.example/open')).toEqual({ url: 'http://boats.example/deck', html: linking('/cabin') });
  expect(() => pageAt('short.example/barred')).toThrow('robots.txt bars it');
  expect(() => pageAt('short.example/loop')).toThrow('the redirects do not end');
  expect(asked().filter((url) => url.includes('boats'))).toEqual(['http://boats.example/deck']);
  expect([stored(), listCrawls(db)]).toEqual([[], []]);
});

test('it takes turns at a host with a crawl that is running', async () => {
  const { db, web, crawl } = await useCrawler(() => ({ body: '<p>Mast', delayMs: 30 }));
  updateSettings(db, { delayMs: 40 });
  const urls = (folder: string) => numbered(5, (index) => `http://boats.example/${folder}/${index}`);
  await Promise.all([crawl(urls('crawled'), { delayMs: 40 }), getPages(db, urls('trained'))]);

  expect(web.requests.filter(({ path }) => path !== '/robots.txt')).toHaveLength(10);
  expect(Math.min(...gapsBetween(web.requests))).toBeGreaterThanOrEqual(39);
});
