import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { dueEntries } from '../../../companion/collect/recheck-task.ts';
import { importRecords } from '../../../companion/directory/import.ts';
import { listEstablishments } from '../../../companion/directory/queries.ts';
import { openDatabase } from '../../../companion/store/open.ts';
import { jsonLines, noren, scratchFolder } from '../../support/cli.ts';
import { startCompanion } from '../../support/companion.ts';
import { recordsIn } from '../../support/records.ts';
import { redirect, serveWeb } from '../../support/web.ts';
import { homePage, html, inns, SEARCH, serveVillage } from './village.ts';

vi.setConfig({ testTimeout: 60_000, hookTimeout: 60_000 });

const { url, name } = inns.indexed;
let web: Awaited<ReturnType<typeof serveVillage>>;
let home: string;
let db: ReturnType<typeof openDatabase>;

const entry = () => listEstablishments(db).find((each) => each.name === name)!;
const recheck = (env = web.env) => noren(['recheck', '--delay', '0', '--json'], { home, env });

beforeEach(async () => {
  web = await serveVillage();
  home = scratchFolder();
  web.pages[url] = ({ headers }) =>
    headers['if-none-match'] ? { status: 304 } : { headers: { etag: '"1"' }, body: homePage(inns.indexed) };
  const args = ['collect', '--country', 'JP', '--area-code', '0136', '--searxng', SEARCH, '--delay', '0'];
  await noren(args, { home, env: web.env });
  db = openDatabase(home);
  web.requests.length = 0;
  expect(entry()).toMatchObject({ officialUrl: url, confirmed: true });
});
afterEach(async () => {
  db.close();
  await web.close();
});

test('an unchanged site is asked conditionally, and a barred one is left alone', async () => {
  web.pages[`${inns.mobile.url}robots.txt`] = 'User-agent: *\nDisallow: /';
  const before = entry();
  expect([dueEntries(db, 1), dueEntries(db, 0).length]).toEqual([[], 5]);
  expect(jsonLines((await recheck()).stdout).map(({ change }) => change)).toEqual(Array(5).fill(null));
  expect(web.requests.find((request) => request.url === url)?.status).toBe(304);
  expect(web.requests.map((request) => request.url)).not.toContain(inns.mobile.url);
  expect(entry().checkedAt > before.checkedAt).toBe(true);
  expect(dueEntries(db, 0)).toEqual([]);
});

test.each([
  ['dead', { status: 404 }],
  ['parked', html('shirakaba.example', '<h1>This domain is for sale</h1><p>Buy this domain.</p>')],
])('a %s site is dropped, and listed again when it is back', async (_, answer) => {
  web.pages[url] = answer;
  expect(jsonLines((await recheck()).stdout).filter(({ change }) => change)).toMatchObject([
    { name, previousUrl: url },
  ]);
  expect(entry()).toMatchObject({ officialUrl: null, confirmed: false, changes: [expect.anything()] });
  web.pages[url] = homePage(inns.indexed);
  await recheck();
  expect(entry().officialUrl).toBe(url);
});

test('a site that moved loses "confirmed"', async () => {
  const moved = { ...inns.indexed, url: 'http://new-shirakaba.example/' };
  Object.assign(web.pages, { [url]: redirect(moved.url), [moved.url]: homePage(moved) });
  await recheck();
  expect(entry()).toMatchObject({ officialUrl: moved.url, confirmed: false, changes: [expect.anything()] });
});

test('a lost network changes nothing', async () => {
  const before = listEstablishments(db);
  const hangingUp = await serveWeb((_, response) => void response.destroy());
  const { code, stderr } = await recheck(hangingUp.env);
  await hangingUp.close();
  expect([code, stderr]).toEqual([1, expect.stringContaining('network')]);
  expect(listEstablishments(db)).toEqual(before);
});

test('the companion rechecks an entry that has grown old', async () => {
  web.pages[url] = { status: 404 };
  const age =
    "UPDATE establishments SET body = json_set(body, '$.checkedAt', '2020-01-01T00:00:00.000Z') WHERE id = ?";
  db.run(age, entry().id);
  const companion = await startCompanion({ home, env: web.env });
  try {
    await expect.poll(entry, { timeout: 30_000 }).toMatchObject({ officialUrl: null, confirmed: false });
  } finally {
    await companion.stop();
  }
});

test('entries that were imported with an unknown profile are rechecked, and hold up no others', async () => {
  const sites = ['http://kept.example/', 'http://dead.example/'];
  web.pages[sites[0]!] = html('Kept Dental', '<h1>Kept Dental</h1><p>Tel +44 15395 55070</p>');
  const theirs = ['Kept Dental', 'Dead Inn'].map((name, at) => ({
    name,
    profile: 'lodgng',
    phones: [`+44153955507${at}`],
    officialUrl: sites[at],
    confirmed: true,
  }));
  await importRecords(db, await recordsIn(theirs));
  for (const changed of [1, 0]) expect((await recheck()).stderr).toBe(`7 checked, ${changed} changed.\n`);
  expect(listEstablishments(db, { profile: 'lodgng' })).toMatchObject([
    { officialUrl: null },
    { officialUrl: sites[0], confirmed: true },
  ]);
});
