import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { pageFromHtml } from '../../../core/page/from-html.ts';
import { noren, scratchFolder } from '../../support/cli.ts';
import { startCompanion } from '../../support/companion.ts';
import { overpass } from '../../support/open-data.ts';
import { homePage, html, inns, listPage, SEARCH, serveVillage } from './village.ts';

vi.setConfig({ testTimeout: 60_000, hookTimeout: 60_000 });

let web: Awaited<ReturnType<typeof serveVillage>>;
let home: string;
let companion: Awaited<ReturnType<typeof startCompanion>>;
beforeEach(async () => {
  web = await serveVillage();
  home = scratchFolder();
  companion = await startCompanion({ home, env: web.env });
  await companion.call('settings/update', { delayMs: 0 });
});
afterEach(async () => {
  await companion.stop();
  await web.close();
});

const PATIENTLY = { timeout: 40_000, interval: 100 };
const newest = async () => (await companion.call('collections/list', {})).collections[0];
const { name, url, address, phone } = inns.indexed;

test('a collection is stopped, resumed, finished after a restart, rechecked and deleted', async () => {
  const page = web.pages[url];
  web.pages[url] = () => new Promise(() => {});
  const request = { country: 'JP', areaCodes: ['0136'], sources: { searxng: SEARCH } };
  const { id, state } = await companion.call('collections/start', request);
  expect(state).toBe('running');
  await expect.poll(async () => (await newest())?.pagesFetched, PATIENTLY).toBeGreaterThan(0);
  expect(await companion.call('collections/stop', { id })).toMatchObject({ state: 'stopped' });
  expect(await companion.call('collections/resume', { id })).toMatchObject({ state: 'running' });

  await companion.stop();
  web.pages[url] = page;
  companion = await startCompanion({ home, env: web.env });
  await expect.poll(newest, PATIENTLY).toMatchObject({ state: 'done', withSite: 5 });

  expect(await companion.call('collections/recheck', {})).toEqual({ queued: 5 });
  await expect
    .poll(() => companion.call('collections/recheck-progress', {}), PATIENTLY)
    .toMatchObject({ running: false, checked: 5, changed: 0 });
  await companion.call('collections/delete', { id });
  expect(await newest()).toBeUndefined();
});

test('an uploaded file is collected, and so is a region handed over from the command line', async () => {
  const files = [{ name: '../list.txt', base64: Buffer.from(url).toString('base64') }];
  await companion.call('collections/start', { files });
  await expect.poll(newest, PATIENTLY).toMatchObject({ state: 'done', region: '_list.txt', withSite: 1 });
  await noren(['collect', '--country', 'JP', '--area-code', '0136', '--searxng', SEARCH, '--background'], {
    home,
  });
  await expect.poll(newest, PATIENTLY).toMatchObject({ state: 'done', region: '0136', withSite: 5 });
});

test("finds the site from a portal's page that prints no phone, though a source fails", async () => {
  web.pages['http://osm.example/'] = overpass([
    { id: 1, lat: 42.9, lon: 140.7, tags: { tourism: 'hotel', name, website: url } },
    { id: 2, lat: 42.9, lon: 140.7, tags: { tourism: 'hotel', name: '旅館隣', website: 'tonari.example' } },
  ]);
  await companion.call('settings/update', {
    overpassUrl: 'http://osm.example/',
    wikidataUrl: 'http://wd.example/',
  });
  const body = `<h1>${name}</h1><p>住所 ${address}</p><p>口コミ 120件 最安値を比較 空室を検索 チェックイン 客室</p>`;
  const page = pageFromHtml(
    html(`${name}の宿泊予約・口コミ | 宿くらべ`, body),
    'http://kurabe.example/hotel/77',
  );
  expect(await companion.call('collections/find-official', { page })).toMatchObject({
    establishment: { officialUrl: url, confirmed: true },
    sources: [
      { source: 'wikidata', problem: expect.stringContaining('404') },
      { source: 'overpass', problem: null },
    ],
    searchText: `${name} 雪代町`,
  });
  expect(web.requests.map(({ host }) => host)).not.toContain('tonari.example');
});

test('checks a site against the pages that link to it', async () => {
  await companion.call('settings/update', { searxngUrl: SEARCH });
  web.pages[`${SEARCH}/search`] = {
    body: JSON.stringify({
      results: [{ url: 'http://kanko.example/stay/' }, { url: 'http://guide.example/yukishiro' }],
    }),
  };
  web.pages['http://guide.example/yukishiro'] = listPage('北の旅ガイド', [
    inns.indexed,
    inns.framed,
    inns.mobile,
  ]);
  const page = pageFromHtml(homePage(inns.indexed), url);
  const { establishment } = await companion.call('collections/find-official', { page });
  expect(establishment).toMatchObject({ officialUrl: url, confirmed: true });
});

test('finds by name and phone, and gives null for an unknown lodging', async () => {
  await companion.call('settings/update', { searxngUrl: SEARCH });
  const known = await companion.call('collections/find-official', { name, phones: [phone], country: 'JP' });
  expect(known.establishment?.officialUrl).toBe(url);
  expect(await companion.call('collections/find-official', { name: 'Hotel Nowhere' })).toMatchObject({
    establishment: null,
  });
  await expect(companion.call('collections/find-official', {})).rejects.toThrow(
    /neither its name nor its phone/,
  );
});
