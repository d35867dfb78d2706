import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { jsonLines, noren, scratchFolder, startNoren } from '../../support/cli.ts';
import { overpass, wikidata } from '../../support/open-data.ts';
import { searxng } from '../../support/searxng.ts';
import type { Handler } from '../../support/web.ts';
import { inns, SEARCH, serveVillage } from './village.ts';
import { HAS_SIGNALS } from '../../support/platform.ts';

vi.setConfig({ testTimeout: 60_000 });

let web: Awaited<ReturnType<typeof serveVillage>>;
let home: string;
beforeEach(async () => {
  web = await serveVillage();
  home = scratchFolder();
});
afterEach(() => web.close());

const BY_CODE = ['--country', 'JP', '--area-code', '0136', '--searxng', SEARCH];
const ALL_SITES = Object.values(inns)
  .map(({ url }) => url)
  .sort();

const run = (...args: string[]) => noren(args, { home, env: web.env });
const collect = (...args: string[]) => run('collect', '--delay', '0', ...args);
const requested = (host: string) =>
  web.requests.filter((request) => request.host === host).map(({ url }) => url);

async function sites() {
  const entries: { officialUrl: string }[] = JSON.parse((await run('directory', '--format', 'json')).stdout);
  return entries.map(({ officialUrl }) => officialUrl).sort();
}

test('finds every site from the area code, and leaves a national portal', async () => {
  const { code, stdout } = await collect(...BY_CODE);
  expect([code, stdout]).toEqual([
    0,
    expect.stringContaining('0136: 5 establishments, 5 with an official site'),
  ]);
  expect(await sites()).toEqual(ALL_SITES);
  expect(requested('guide.example')).toContain('http://guide.example/yukishiro');
  expect(requested('portal.example').length).toBeLessThan(50);
  expect(web.requests.filter(({ host }) => !host.endsWith('.example'))).toEqual([]);
  expect(requested('search.example').join()).not.toContain('robots.txt');
});

test('searches that met an outage are made in the next round', async () => {
  const answer = web.pages[`${SEARCH}/search`] as Handler;
  const outage = searxng([], { outage: true });
  web.pages[`${SEARCH}/search`] = (request, response) => {
    const isOut = requested('search.example').length > 2 && requested('shirakaba.example').length === 0;
    return (isOut ? outage : answer)(request, response);
  };
  expect(await collect(...BY_CODE)).toMatchObject({ code: 0, stderr: expect.stringContaining('CAPTCHA') });
  expect(await sites()).toEqual(ALL_SITES);
});

test('a longer prefix leaves out the other exchanges', async () => {
  await collect('--country', 'jp', '--area-code', '0136-22', '--searxng', SEARCH);
  expect(await sites()).toContain(inns.innerPhone.url);
  expect(await sites()).not.toContain(inns.otherExchange.url);
});

test('a place stands in for the area code', async () => {
  await collect('--place', '雪代町', '--searxng', SEARCH);
  expect(await sites()).toEqual(ALL_SITES);
});

test('the page budget holds over all rounds', async () => {
  const { code, stderr } = await collect(...BY_CODE, '--max-pages', '6');
  expect([code, stderr]).toEqual([0, expect.stringContaining('budget of 6 pages')]);
  expect(jsonLines((await run('pages', '--json')).stdout)).toHaveLength(6);
});

test('the published method searches in both widths, and goes one link from the results', async () => {
  const words = ['--search-words', '宿泊', '--title-words', 'ホテル'];
  expect((await collect(...BY_CODE, '--method', 'paper', ...words)).code).toBe(0);
  const queries = requested('search.example').map((url) => new URL(url).searchParams.get('q'));
  expect(queries).toEqual(expect.arrayContaining(['0136 宿泊', '０１３６ 宿泊', inns.indexed.phone]));
  expect(requested('portal.example').filter((url) => url.includes('/hotel/'))).toHaveLength(1);
  expect(await sites()).toEqual([inns.indexed.url]);
});

test('a place name is enough for the maps, and one that fails does not stop the other', async () => {
  const { name, url, phone } = inns.indexed;
  web.pages['http://osm.example/'] = overpass([
    { id: 1, lat: 42.9, lon: 140.7, tags: { place: 'town', name: '雪代町', 'name:en': 'Yukishiro' } },
    { id: 2, lat: 42.91, lon: 140.7, tags: { tourism: 'hotel', name, website: url, phone } },
    { id: 3, lat: 42.92, lon: 140.7, tags: { tourism: 'hostel', name: 'ホステル風' } },
  ]);
  web.pages['http://wd.example/'] = { status: 503 };
  await run(
    'settings',
    'overtureUrl=off',
    'overpassUrl=http://osm.example/',
    'wikidataUrl=http://wd.example/',
  );
  const { code, stdout, stderr } = await collect('--place', 'Yukishiro', '--country', 'JP');
  expect([code, stdout]).toEqual([
    0,
    expect.stringContaining('2 establishments, 1 with an official site, 1 confirmed'),
  ]);
  expect(stderr).toMatch(/wikidata failed: it answered 503[^]*© OpenStreetMap contributors/);
});

test('files are a source, and a bad line is named', async () => {
  const [list, table] = [join(home, 'urls.txt'), join(home, 'members.csv')];
  writeFileSync(list, 'raicho.example\nsee leaflet\n');
  writeFileSync(table, '施設名;電話;URL\nペンション木の実;136220120;konomi.example\n');
  const { code, stderr } = await collect(
    '--country',
    'JP',
    '--file',
    list,
    '--file',
    table,
    '--file',
    'absent.txt',
  );
  expect([code, stderr]).toEqual([0, expect.stringMatching(/urls.txt: line 2[^]*absent.txt failed/)]);
  expect(await sites()).toEqual([inns.innerPhone.url, inns.mobile.url]);
});

test.each([
  ['collect', '--file'],
  ['crawl', '--seeds'],
])('%s %s names the first bad lines and dead sites, and where the rest are', async (command, flag) => {
  const list = join(home, 'urls.txt');
  const dead = Array.from({ length: 30 }, (_, at) => `${inns.indexed.url}gone${at}\nsee leaflet`);
  writeFileSync(list, [inns.indexed.url, ...dead].join('\n'));
  const { stderr } = await run(command, flag, list, '--delay', '0');
  expect(stderr.match(/gone\d/g)).toHaveLength(10);
  expect(stderr.match(/see leaflet/g)).toHaveLength(5);
  expect(stderr).toContain('25 more like this');
  expect(stderr.match(/noren crawls problems 1/g)).toHaveLength(1);
  expect((await run('crawls', 'problems', '1')).stdout.match(/gone\d/g)).toHaveLength(30);
});

test('nothing found is no error, but no source working is', async () => {
  const options = { jsonOff: false };
  web.pages[`${SEARCH}/search`] = searxng([], options);
  expect(await collect(...BY_CODE)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('0 establishments'),
  });
  options.jsonOff = true;
  const { code, stderr } = await collect(...BY_CODE);
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(/^noren: No source worked.*search\.formats.*\n$/),
  ]);
});

test.each([
  [['--searxng', SEARCH], /Say what to collect/],
  [['--area-code', '0136', '--searxng', SEARCH], /needs its country/],
  [['--country', 'XX', '--area-code', '0136', '--searxng', SEARCH], /"XX" is not a country/],
  [[...BY_CODE, '--profile', 'absent'], /no profile "absent"/],
  [[...BY_CODE, '--top', '5'], /need --method paper/],
  [['--place', 'Nowhere', '--wikidata', 'http://wd.example/'], /No place named "Nowhere"/],
])('%j gets one clear line', async (args, cause) => {
  web.pages['http://wd.example/'] = wikidata();
  const { code, stderr } = await collect(...args);
  expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringMatching(cause)]]);
});

test.each<NodeJS.Signals>(HAS_SIGNALS ? ['SIGKILL', 'SIGINT'] : ['SIGKILL'])(
  'after %s, resume finishes it without searching again',
  async (signal) => {
    const page = web.pages[inns.framed.url];
    const { child, done } = startNoren(['collect', '--delay', '0', ...BY_CODE], { home, env: web.env });
    web.pages[inns.framed.url] = async () => {
      child.kill(signal);
      await done;
      return undefined;
    };
    await done;
    web.pages[inns.framed.url] = page;
    expect(jsonLines((await run('collect', '--list', '--json')).stdout)).toMatchObject([
      { state: 'interrupted' },
    ]);
    expect((await run('resume')).code).toBe(0);
    expect(await sites()).toEqual(ALL_SITES);
    expect(new Set(requested('search.example')).size).toBe(requested('search.example').length);
  },
);

test('a collection from a file alone counts and lists its own entries, and an area code may carry its country', async () => {
  const summary = async (...args: string[]) => jsonLines((await collect(...args, '--json')).stdout)[0];
  expect(await summary('--area-code', '+81 136', '--searxng', SEARCH)).toMatchObject({
    country: 'JP',
    withSite: 5,
  });
  const files = { 'Far.csv': 'Name,Phone\nHeron Quay Hotel,+441539555071', 'one.txt': inns.indexed.url };
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(join(home, name), text);
    expect(await summary('--file', join(home, name))).toMatchObject({ region: name, establishments: 1 });
  }
  expect((await run('collect', '--list', '--json')).stdout).not.toContain('entriesUnknown');
  const names = async (region: string) =>
    jsonLines((await run('directory', '--region', region, '--json')).stdout).map(({ name }) => name);
  expect([await names('Far.csv'), await names('one.txt')]).toEqual([
    ['Heron Quay Hotel'],
    [inns.indexed.name],
  ]);
});
