import fc from 'fast-check';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { createChecker } from '../../companion/check/checker.ts';
import { addRecord } from '../../companion/directory/intake.ts';
import { refreshDirectory } from '../../companion/directory/refresh.ts';
import { deltaSince } from '../../companion/server/routes/delta.ts';
import { NO_IDENTITY } from '../../core/identity/identity.ts';
import { pageFromHtml } from '../../core/page/from-html.ts';
import type { SourceRecord } from '../../core/protocol/establishment.ts';
import { placeAround, type Sources } from '../../core/sources/areas.ts';
import type { Fetch } from '../../core/sources/client/exchange.ts';
import { applyDelta } from '../../extension/background/apply-delta.ts';
import { refreshLabelEntries } from '../../extension/background/label-entries.ts';
import { verdictOf } from '../../extension/background/verdicts.ts';
import { addPlace, areaOf, checkListed, download, removeDestination } from '../../extension/finder/finder.ts';
import { keepRecords } from '../../extension/finder/kept-records.ts';
import { database, write } from '../../extension/store/database.ts';
import { changeDestination, readDestination } from '../../extension/store/destinations.ts';
import { corrected, putEntry } from '../../extension/store/directory.ts';
import { putLabel } from '../../extension/store/labels.ts';
import { searchDirectory } from '../../extension/store/listings.ts';
import { sourceCache } from '../../extension/store/source-cache.ts';
import { north, PORTAL_URL, portalPage, record } from '../companion/directory/city.ts';
import { directoryOf, html, inn, ownSite, portal } from '../companion/directory/town.ts';
import { overpass, wikidata } from '../support/open-data.ts';
import { overture, placeRow, zstdFile, type OvertureServer } from '../support/overture.ts';
import { handlerFor, redirect, serveWeb, type Answer, type Handler, type Web } from '../support/web.ts';
import { delta, label } from './support.ts';

const NAMES = ['Tarvin', 'Oskel', 'Brumal', 'Quenby', 'Lorvik', 'Mazzen'];
const siteOfHotel = (name: string) => `http://${name.toLowerCase()}.example/`;
const hotelRow = (name: string, at: number) =>
  placeRow(`Hotel ${name}`, north(300 * at).lat, north(0).lon, { websites: [siteOfHotel(name)] });
const hotel = (at: number, more: Partial<SourceRecord> = {}) =>
  record('map', `Hotel ${NAMES[at]}`, north(300 * at), {
    source: 'overture',
    id: String(at),
    website: siteOfHotel(NAMES[at]!),
    ...more,
  });
const onPortal = (at: number) =>
  pageFromHtml(portalPage(`Hotel ${NAMES[at]}`, north(300 * at + 10)), PORTAL_URL);

const listed = async () => (await searchDirectory({ limit: 100 })).entries;
const listedNames = async () => (await listed()).map(({ establishment }) => establishment.name);
const addArea = async (metres = 0) =>
  (await addPlace({ ...placeAround(north(metres), 'AT'), regions: [] })).id;
const keep = (id: string, records: SourceRecord[], fromPrivateSource = false) =>
  keepRecords(id, { records, isWhole: true, fromPrivateSource });

let web: Web;
let pages: Record<string, Answer | Handler>;
let maps: OvertureServer;

/** Every host is the test's own server, whatever its name or address. */
const fetchOneHop: Fetch = (url, options) => {
  const { hostname, pathname } = new URL(url);
  return fetch(`${web.origin}/at/${hostname}${pathname}`, { ...options, redirect: 'manual' });
};

beforeAll(async () => {
  web = await serveWeb(
    (request, response) => handlerFor(pages)(request, response) ?? maps.handler(request, response),
  );
});
beforeEach(() => {
  maps = overture([zstdFile(NAMES.map(hotelRow), 1)]);
  pages = { '/overpass': overpass([]) };
  web.requests.length = 0;
});
afterAll(() => web.close());

const sources = (signal?: AbortSignal): Sources => ({
  addresses: { overture: `${web.origin}/catalog.json`, overpass: `${web.origin}/overpass` },
  fetch: (url, options) =>
    fetch(url, { ...options, headers: { ...options.headers, 'user-agent': 'Mozilla/5' } }),
  cache: sourceCache,
  signal,
});

async function load(id: string, signal?: AbortSignal, onProgress = () => {}) {
  await changeDestination(id, (old) => ({ download: old.download ?? { finished: [] } }));
  await download(id, sources(signal), { onProgress, onEntries() {} });
  return (await readDestination(id))!;
}

describe('a download', () => {
  it('answers portals’ pages, with two maps as two voices', async () => {
    const tags = { tourism: 'hotel', name: 'Hotel Tarvin', website: siteOfHotel('Tarvin') };
    pages['/overpass'] = overpass([{ id: 1, ...north(5), tags }]);
    expect(await load(await addArea())).toMatchObject({
      lodgings: 6,
      withSite: 6,
      problems: [],
      download: null,
    });
    expect([await verdictOf(onPortal(0)), await verdictOf(onPortal(1))]).toMatchObject([
      { officialUrl: siteOfHotel('Tarvin'), officialConfirmed: true },
      { officialUrl: siteOfHotel('Oskel'), officialConfirmed: false },
    ]);
  });

  it('stores the middle of a large area first', async () => {
    const rows = Array.from({ length: 401 }, (_, at) =>
      placeRow(`Inn ${at}`, north(12 * at).lat, north(0, 900 * (at % 5)).lon),
    );
    maps.publish('2026-02-18.0', [zstdFile(rows.toReversed())]);
    const id = await addArea();
    const seen: Promise<number>[] = [];
    const onEntries = () =>
      void seen.push(searchDirectory({ query: 'inn', limit: 0 }).then(({ total }) => total));
    await download(id, sources(), { onProgress() {}, onEntries });
    expect(await Promise.all(seen)).toEqual([200, 401]);
  });

  it('goes on where a stopped worker left it', async () => {
    const id = await addArea();
    const stop = new AbortController();
    let reports = 0;
    await expect(load(id, stop.signal, () => void (++reports === 5 && stop.abort()))).rejects.toThrow();
    expect(await readDestination(id)).toMatchObject({ download: { progress: { done: 4, total: 6 } } });
    const asked = web.requests.splice(0).length;
    expect(await load(id)).toMatchObject({ lodgings: 6, download: null });
    expect(web.requests.length).toBeLessThan(asked / 2);
    expect(await (await database()).count('downloads')).toBe(0);
  });

  it('loses nothing when a refresh fails, and follows one that works', async () => {
    const id = await addArea();
    await load(id);
    const before = await listed();
    maps.paths.clear();
    expect(await load(id)).toMatchObject({ lodgings: 6, problems: [{ source: 'overture' }] });
    expect(await listed()).toEqual(before);

    const [first] = before;
    await write((tx) => putEntry(tx, corrected(first!, { address: 'Ring 1' })));
    const moved = NAMES.slice(0, 3).map((name, at) => ({
      ...hotelRow(name, at),
      phones: [`+43 1 523 456${at}`],
    }));
    maps.publish('2026-02-18.0', [zstdFile(moved)]);
    expect(await load(id)).toMatchObject({ lodgings: 3, problems: [] });
    expect((await listed())[0]?.establishment).toMatchObject({
      id: first!.establishment.id,
      address: 'Ring 1',
      phones: ['+4315234562'],
    });
  });

  it('takes the namesake in the address’s region, and then asks nothing more about that town', async () => {
    const town = (id: number, region: string, lon: number, fame: number) => `wd:Q${id} rdfs:label "Stowe"@en;
      wdt:P625 "POINT(${lon} 44)"^^geo:wktLiteral; wdt:P17 wd:Q30; wdt:P1082 5000; wikibase:sitelinks ${fame};
      wdt:P131 wd:Q${id}0. wd:Q${id}0 rdfs:label "${region}"@en.`;
    const towns = wikidata(`wd:Q30 wdt:P297 "US". ${town(1, 'Ohio', -81, 90)} ${town(2, 'Vermont', -72, 9)}`);
    pages = { '/sparql': towns, '/w/api.php': towns };
    const asking = { ...sources(), addresses: { wikidata: `${web.origin}/sparql` } };
    const lodging = { ...NO_IDENTITY, address: '12 Main Street, Stowe, Vermont', country: 'US' };
    expect((await areaOf(lodging, asking)).destination).toMatchObject({ regions: ['Vermont'] });
    expect(JSON.stringify(web.requests.splice(0))).not.toContain('Main');
    await areaOf({ ...lodging, address: '3 Hill Road, Stowe, Vermont' }, asking);
    expect(web.requests).toEqual([]);
  });
});

describe('one directory', () => {
  it('lists a lodging once while any destination or the companion has it, in any order of events', async () => {
    const { db } = directoryOf();
    [0, 1, 5].forEach((at) =>
      addRecord(db, hotel(at, { source: 'register', position: north(300 * at + 8) })),
    );
    refreshDirectory(db);
    const holdings = { west: [0, 1, 2], east: [1, 2, 3], companion: [0, 1, 5] };
    const holder = fc.constantFrom('west' as const, 'east' as const, 'companion' as const);
    await fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(holder, fc.boolean()), { maxLength: 8 }), async (events) => {
        const held = new Set<keyof typeof holdings>();
        const all = (['west', 'east', 'companion'] as const).map((name) => [name, false] as const);
        for (const [name, isAdded] of [...events, ...all]) {
          if (name === 'companion')
            await applyDelta(
              isAdded ? deltaSince(db, { storeId: null, since: 0 }) : delta([], { reset: true }),
            );
          else {
            const id = await addArea(name === 'west' ? 0 : 500);
            await (isAdded
              ? keep(
                  id,
                  holdings[name].map((at) => hotel(at)),
                )
              : removeDestination(id));
          }
          held[isAdded ? 'add' : 'delete'](name);
          const expected = new Set(
            [...held].flatMap((each) => holdings[each].map((at) => `Hotel ${NAMES[at]}`)),
          );
          expect(await listedNames()).toEqual([...expected].sort());
        }
      }),
      { seed: 12, numRuns: 25 },
    );
  });

  it('gives the verdicts of `check`, from a destination alone and with the companion', async () => {
    const records = NAMES.map((_, at) => hotel(at));
    const { db } = directoryOf();
    records.forEach((each) => addRecord(db, each));
    refreshDirectory(db);
    const checked = await Promise.all(records.map((_, at) => createChecker(db)(onPortal(at))));
    const judged = () => Promise.all(records.map((_, at) => verdictOf(onPortal(at))));
    await keep(await addArea(), records);
    expect(await judged()).toEqual(checked.map((each) => ({ ...each, establishmentId: expect.any(String) })));
    await applyDelta(deltaSince(db, { storeId: null, since: 0 }));
    expect(await judged()).toEqual(checked);
  });

  it('lists a destination’s lodging that the companion’s lists leave out', async () => {
    const { db } = directoryOf();
    [0, 1].forEach((at) => addRecord(db, hotel(at)));
    refreshDirectory(db);
    const pulled = deltaSince(db, { storeId: null, since: 0 });
    await applyDelta({
      ...pulled,
      listing: { unlisted: pulled.establishments.map(({ id }) => id), listedOnly: [] },
    });
    await keep(await addArea(), [hotel(0)]);
    expect(await listedNames()).toEqual(['Hotel Tarvin']);
  });

  it('fills in a site that the companion lacks, but not against the user’s word', async () => {
    const { db } = directoryOf();
    [0, 1, 2].forEach((at) => addRecord(db, hotel(at, { source: 'register', website: null })));
    refreshDirectory(db);
    await applyDelta(deltaSince(db, { storeId: null, since: 0 }));
    const [brumal, oskel] = await listed();
    await write((tx) => putEntry(tx, corrected(brumal!, { hidden: true })));
    await write((tx) => putEntry(tx, corrected(oskel!, { officialUrl: null })));
    await keep(await addArea(), [hotel(0), hotel(1), hotel(2)]);
    expect(await listed()).toMatchObject([
      { origin: 'companion', establishment: { name: 'Hotel Oskel', officialUrl: null } },
      { origin: 'companion', establishment: { name: 'Hotel Tarvin', officialUrl: siteOfHotel('Tarvin') } },
    ]);
  });
});

const kaede = inn('旅館かえで', 555, 'http://kaede.example/');
const pageOf = (lodging: typeof kaede) =>
  Object.values(ownSite(lodging, { extra: `<p>${lodging.address}</p><p>TEL ${lodging.phone}</p>` }))[0]!;
const siteOf = (lodging: typeof kaede) => pageFromHtml(pageOf(lodging), lodging.home);
const copy = siteOf({ ...kaede, home: 'http://kaede-ryokan.example/', phone: '0136-23-0999' });
const [portalUrl, portalHtml] = Object.entries(portal('tabinavi.example', [kaede]))[0]!;
const kaedeRecord = (website: string) =>
  hotel(0, { name: kaede.name, phones: ['+81136220555'], address: kaede.address, country: 'JP', website });

it.each([
  ['555-2 Yamada, Kutchan, Hokkaido 044-0081, Japan', kaede.home],
  ['55-2 Yamada, Kutchan, Hokkaido 044-0081, Japan', null],
])('a portal with no position gives %s', async (address, officialUrl) => {
  await keep(await addArea(), [{ ...kaedeRecord(kaede.home), aliases: ['Ryokan Kaede'] }]);
  const page = portalPage('Ryokan Kaede', north(0)).replace(/"geo":{.*?}/, `"address":"${address}"`);
  expect(await verdictOf(pageFromHtml(page, PORTAL_URL))).toMatchObject({ officialUrl });
});

describe('checking a listed address', () => {
  async function check(website: string, fromPrivateSource = false) {
    await keep(await addArea(), [kaedeRecord(website)], fromPrivateSource);
    const [followed] = await checkListed((await listed())[0]!.establishment.id, kaede.home, fetchOneHop);
    return [followed?.outcome, (await listed())[0]?.establishment] as const;
  }
  beforeEach(() => void (pages['/at/kaede.example/'] = pageOf(kaede)));

  it('confirms the site that it leads to, so that a copy is warned about', async () => {
    pages['/at/old.example/'] = redirect(kaede.home);
    expect(await check('http://old.example/')).toMatchObject([
      'here',
      { officialUrl: kaede.home, confirmed: true },
    ]);
    expect(await verdictOf(copy)).toMatchObject({ posing: { phoneDiffers: true } });
    await keep(await addArea(), [kaedeRecord('http://old.example/')]);
    expect(await verdictOf(siteOf(kaede))).toMatchObject({ verdict: 'official', confirmed: true });
  });

  it.each<[string, Answer, string, string | null]>([
    ['a missing page', { status: 404 }, 'dead', null],
    ['a parked domain', html('old.example is for sale', '<h1>Buy this domain</h1>'), 'dead', null],
    ['a server’s error', { status: 503 }, 'unreachable', 'http://old.example/'],
    [
      'a check for robots',
      html('Just a moment...', 'Checking your browser'),
      'unreachable',
      'http://old.example/',
    ],
    ['a loop', redirect('/'), 'unreachable', 'http://old.example/'],
  ])('never confirms %s', async (_, answer, outcome, officialUrl) => {
    pages['/at/old.example/'] = answer;
    expect(await check('http://old.example/')).toMatchObject([outcome, { officialUrl, confirmed: false }]);
  });

  it.each(['http://127.0.0.1/', 'http://inn.localhost/', 'http://[::1]/', 'http://inn.local/'])(
    'does not let a public record lead to %s',
    async (inner) => {
      pages['/at/old.example/'] = redirect(inner);
      expect((await check(inner))[0]).toBe('private');
      expect((await check('http://old.example/', true))[0]).toBe('private');
      expect(web.requests.map(({ path }) => path)).toEqual(['/at/old.example/']);
    },
  );
});

it('stops offering a listed site that the user labels a third party’s', async () => {
  await keep(await addArea(), [kaedeRecord(copy.url)]);
  await write(async (tx) => {
    await putLabel(tx, label('copy', { url: copy.url, className: 'third-party' }));
    await tx.objectStore('labelPages').put({ page: copy }, 'copy');
  });
  await refreshLabelEntries();
  expect(await listed()).toMatchObject([{ establishment: { officialUrl: null, phones: ['+81136220555'] } }]);
  expect(await verdictOf(siteOf(kaede))).toMatchObject({ verdict: 'official', confirmed: false });
  await write((tx) => putLabel(tx, label('copy', { url: copy.url, changedAt: 2, removed: true })));
  await refreshLabelEntries();
  expect(await listed()).toMatchObject([{ establishment: { officialUrl: copy.url } }]);
});

describe('a site labelled official', () => {
  async function labelKaede(changedAt: number, removed = false) {
    await write(async (tx) => {
      await putLabel(tx, label('kaede', { url: kaede.home, title: kaede.name, changedAt, removed }));
      await tx.objectStore('labelPages').put({ page: siteOf(kaede) }, 'kaede');
    });
    return refreshLabelEntries();
  }

  it('is offered on portals and has its copy warned about, until the label is undone', async () => {
    expect([await labelKaede(1), await refreshLabelEntries()]).toEqual([true, false]);
    expect(await verdictOf(pageFromHtml(portalHtml, portalUrl))).toMatchObject({
      officialUrl: kaede.home,
      officialConfirmed: true,
    });
    expect(await verdictOf(copy)).toMatchObject({ verdict: 'third-party', posing: { phoneDiffers: true } });
    await labelKaede(2, true);
    expect(await verdictOf(copy)).toMatchObject({ verdict: 'official', confirmed: false });
  });

  it('is not a portal’s page', async () => {
    await write(async (tx) => {
      await putLabel(tx, label('listing', { url: PORTAL_URL }));
      await tx.objectStore('labelPages').put({ page: onPortal(0) }, 'listing');
    });
    await refreshLabelEntries();
    expect(await listed()).toEqual([]);
  });

  it('takes the place of a map’s stale address, and is found by the map’s position', async () => {
    await labelKaede(1);
    await keep(await addArea(), [kaedeRecord('http://old.example/')]);
    const byPosition = pageFromHtml(portalPage(kaede.name, north(10)), PORTAL_URL);
    expect(await listedNames()).toEqual([kaede.name]);
    expect(await verdictOf(byPosition)).toMatchObject({ officialUrl: kaede.home, officialConfirmed: true });
    await labelKaede(2, true);
    expect(await verdictOf(byPosition)).toMatchObject({
      officialUrl: 'http://old.example/',
      officialConfirmed: false,
    });
  });
});
