import { afterEach, describe, expect, test } from 'vitest';
import { parseBox, placeOfBox } from '../../../../core/sources/common/box.ts';
import { prefixPattern } from '../../../../core/sources/overpass/queries.ts';
import { chooseSources, OpenSources } from '../../../../companion/collect/sources/open-sources.ts';
import { probeSources } from '../../../../companion/collect/sources/probe.ts';
import type { ServiceName } from '../../../../core/protocol/services.ts';
import type { Finding, Findings, Source } from '../../../../core/sources/common/source.ts';
import { updateSettings } from '../../../../companion/store/meta.ts';
import { openDatabase } from '../../../../companion/store/open.ts';
import { lodgingProfile } from '../../../../core/profiles/profiles.ts';
import { DEFAULT_SETTINGS } from '../../../../core/protocol/settings.ts';
import { scratchFolder } from '../../../support/cli.ts';
import { overpass } from '../../../support/open-data.ts';
import { searxng } from '../../../support/searxng.ts';
import { json, serveWeb, type Handler, type Web } from '../../../support/web.ts';

const webs: Web[] = [];
afterEach(() => Promise.all(webs.splice(0).map((web) => web.close())));

async function open(name: ServiceName, handler: Handler, { delayMs = 0, path = '' } = {}) {
  const web = await serveWeb(handler);
  webs.push(web);
  const db = openDatabase(scratchFolder());
  const choice = { addresses: { [name]: web.origin + path }, files: [] };
  const newPanel = () => new OpenSources(db, choice, { delayMs, longestWaitMs: 1500 });
  const panel = newPanel();
  const member = panel.answering('probe')[0]!;
  return { web, db, panel, member, newPanel, source: member.source as Required<Source> };
}

async function all(findings: Findings) {
  const found: Finding[] = [];
  for await (const finding of findings) found.push(finding);
  return found;
}

const inns = Array.from({ length: 25 }, (_, at) => ({ url: `http://inn${at}.example/`, text: 'hotel 0136' }));
const area = { country: 'JP', prefixes: ['+81136'], place: null };

describe('SearXNG', () => {
  test.each([{}, { repeatLastPage: true }])('pages on until nothing new comes: %o', async (options) => {
    const { source, web } = await open('searxng', searxng(inns, options));
    expect(await all(source.search('hotel', 200))).toHaveLength(25);
    expect(web.requests).toHaveLength(4);
  });

  test('stops at the limit', async () => {
    const { source, web } = await open('searxng', searxng(inns));
    expect(await all(source.search('hotel', 12))).toHaveLength(12);
    expect(web.requests).toHaveLength(2);
  });

  test.each(['/', '/search', '/searx/search?q=old'])('takes the address %s', async (path) => {
    const { source, web } = await open('searxng', searxng(inns), { path });
    expect(await all(source.search('!g hotel', 1))).toHaveLength(0);
    expect(web.requests[0]?.path).toMatch(/^(\/searx)?\/search\?.*q=g\+hotel/);
  });

  test('sends the name and password in its address', async () => {
    const { db, web } = await open('searxng', searxng(inns));
    updateSettings(db, {
      searxngUrl: web.origin.replace('//', '//me:p%40ss@'),
      overtureUrl: null,
      overpassUrl: null,
      wikidataUrl: null,
    });
    await probeSources(db);
    expect(web.requests[0]?.headers.authorization).toBe(`Basic ${btoa('me:p@ss')}`);
  });

  test('says how to turn JSON on, and asks no more', async () => {
    const { source, panel, member } = await open('searxng', searxng(inns, { jsonOff: true }));
    await panel.ask(member, () => all(source.search('hotel', 10)));
    expect(member.report.problem).toMatch(/403.*"json".*search\.formats.*settings\.yml/);
    expect(panel.answering('search')).toEqual([]);
  });

  test('tells an outage from nothing found', async () => {
    const options = { outage: false };
    const { source } = await open('searxng', searxng(inns, options));
    expect(await all(source.search('absent', 10))).toEqual([]);
    options.outage = true;
    await expect(all(source.search('hotel', 10))).rejects.toThrow(/did not answer.*CAPTCHA/);
  });

  test('an engine that always fails does not make every empty answer an outage', async () => {
    const { source } = await open('searxng', searxng(inns, { unresponsiveEngines: [['other', 'timeout']] }));
    await all(source.search('hotel', 10));
    expect(await all(source.search('absent', 10))).toEqual([]);
  });

  test('waits out Retry-After, and keeps the delay', async () => {
    const answer = searxng(inns);
    let count = 0;
    const limited: Handler = (request, response) =>
      ++count === 2 ? { status: 429, headers: { 'retry-after': '0.2' } } : answer(request, response);
    const { source, web } = await open('searxng', limited, { delayMs: 40 });
    expect(await all(source.search('hotel', 20))).toHaveLength(20);
    const [first, second, third] = web.requests;
    expect(second!.startedAt - first!.endedAt!).toBeGreaterThanOrEqual(40);
    expect(third!.startedAt - second!.endedAt!).toBeGreaterThanOrEqual(200);
  });

  test('skips results that are no web addresses', async () => {
    const results = [{ url: 'javascript:void(0)' }, { title: 'An answer' }, { url: 'http://inn.example/#a' }];
    const { source } = await open('searxng', () => json({ results }));
    expect(await all(source.search('hotel', 10))).toEqual([{ url: 'http://inn.example/' }]);
  });
});

test('Wikidata’s 403 says to give a contact, until there is one', async () => {
  const { source, db } = await open('wikidata', () => ({ status: 403 }));
  await expect(source.probe()).rejects.toThrow(/403.*contact=/);
  updateSettings(db, { contact: 'me@inn.example' });
  await expect(source.probe()).rejects.toThrow(/\(403\)$/);
});

describe('Overpass', () => {
  const tags = { tourism: 'hotel', name: 'ホテル雪', 'name:en': 'Hotel Yuki' };

  test('reads the ways in which people tag a lodging', async () => {
    const contact = {
      'contact:phone': '0136-22-0142;+81 136 22 0144',
      'contact:website': 'yuki.example;b.example',
    };
    const address = { 'addr:city': '倶知安町', 'addr:quarter': '山田', 'addr:housenumber': '12' };
    const { source } = await open(
      'overpass',
      overpass([
        { type: 'way', id: 7, center: { lat: 42.9, lon: 140.7 }, tags: { ...tags, ...contact, ...address } },
        { id: 8, tags: { amenity: 'restaurant', name: 'Soba' } },
        { id: 9, tags: { tourism: 'chalet' } },
      ]),
    );
    expect(await all(source.survey(area, lodgingProfile))).toMatchObject([
      {
        record: {
          url: 'https://www.openstreetmap.org/way/7',
          name: 'ホテル雪',
          aliases: ['Hotel Yuki'],
          phones: ['+81136220142', '+81136220144'],
          address: '倶知安町山田12',
          position: { lat: 42.9, lon: 140.7 },
          website: 'http://yuki.example/',
        },
      },
    ]);
  });

  test('a remark is a failure and is not cached; a good answer is', async () => {
    let remark: string | undefined = 'runtime error: Query timed out';
    const { source, web } = await open('overpass', () => json({ elements: [], remark }));
    await expect(all(source.survey(area, lodgingProfile))).rejects.toThrow(/timed out/);
    remark = undefined;
    await all(source.survey(area, lodgingProfile));
    await all(source.survey(area, lodgingProfile));
    expect(web.requests).toHaveLength(2);
  });

  test('sends one query at a time', async () => {
    const { source, web } = await open('overpass', () => ({ ...json({ elements: [] }), delayMs: 20 }));
    await Promise.all([source.locate('A', null), source.locate('B', null)]);
    expect(web.requests[1]!.startedAt).toBeGreaterThanOrEqual(web.requests[0]!.endedAt!);
  });

  test('a place name stays text', async () => {
    const { source, web } = await open('overpass', overpass([]));
    await source.locate('a"];out;\\\n', null);
    const query = new URLSearchParams(web.requests[0]?.body).get('data')!;
    expect(query.replace(/"(\\.|[^"\\\n])*"/g, '').match(/out[ ;]|"/g)).toEqual(['out ']);
  });

  test('a look-up selects exact matches first, and a country is applied once', async () => {
    const { source, web } = await open('overpass', overpass([]));
    await all(
      source.lookUp(
        { name: 'Yuki', phones: ['+81136220142'], country: 'JP', position: null },
        lodgingProfile,
      ),
    );
    await source.locate('Kutchan', 'JP');
    await all(source.survey(area, lodgingProfile));
    const [lookUp, ...inCountry] = web.requests.map(({ body }) => new URLSearchParams(body).get('data')!);
    expect(lookUp!.match(/^.*tourism.*$/gm)).toEqual([
      expect.stringMatching(/^nwr\.found\["tourism"~[^[]*$/),
    ]);
    expect(inCountry.map((query) => query.match(/\(area\.a\)/g)?.length)).toEqual([1, 1]);
  });

  test('a relation that is gone gives way to the box, unless that is too large', async () => {
    const lodgings = overpass([{ id: 1, tags }]);
    const { source } = await open('overpass', (request, response) =>
      request.body.includes('3600000007') ? json({ elements: [] }) : lodgings(request, response),
    );
    const survey = (box: string) =>
      all(
        source.survey({ ...area, place: { ...placeOfBox(parseBox(box)), osmRelation: 7 } }, lodgingProfile),
      );
    expect(await survey('140,42,141,43')).toHaveLength(1);
    await expect(survey('130,30,145,45')).rejects.toThrow(/too large/);
  });

  test('an area code matches numbers however they are written', () => {
    const pattern = new RegExp(prefixPattern(['+8113622'], 'JP'));
    const local = ['+81 136-22-0142', '0136(22)0142', '+81-0136-22-0142', '090-1234-5678; 0136220142'];
    expect([...local, '0136-23-0142', '+81 3 1362 2000'].filter((phone) => pattern.test(phone))).toEqual(
      local,
    );
  });
});

describe('Wikidata', () => {
  test('a long Retry-After is remembered by later runs', async () => {
    const { source, web, newPanel } = await open('wikidata', () => ({
      status: 429,
      headers: { 'retry-after': '600' },
    }));
    await expect(source.probe()).rejects.toThrow(/rate limit/);
    await expect(newPanel().answering('probe')[0]?.source.probe()).rejects.toThrow(/another 10 min/);
    expect(web.requests).toHaveLength(1);
  });
});

test('naming a source or a file turns the others off', () => {
  const on = (...args: [Parameters<typeof chooseSources>[1], string[]?]) =>
    Object.keys(chooseSources(DEFAULT_SETTINGS, ...args).addresses);
  expect(on({})).toEqual(['overture', 'wikidata', 'overpass']);
  expect(on({ searxng: 'http://search.example' })).toEqual(['searxng']);
  expect(on({ overpass: true }, ['a.csv'])).toEqual(['overpass']);
  expect(on({}, ['a.csv'])).toEqual([]);
  expect(() => on({ searxng: true })).toThrow(/searxngUrl/);
});

test('probes say which sources are off, work or fail', async () => {
  const { db, web } = await open('searxng', searxng(inns));
  updateSettings(db, {
    searxngUrl: web.origin,
    overtureUrl: null,
    overpassUrl: `${web.origin}/wrong`,
    wikidataUrl: null,
  });
  expect(await probeSources(db)).toMatchObject([
    { name: 'overture', address: null, problem: null },
    { name: 'wikidata', address: null, problem: null },
    { name: 'overpass', problem: 'it answered 404: check its address' },
    { name: 'searxng', problem: null },
  ]);
});
