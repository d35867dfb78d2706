import { getEventListeners } from 'node:events';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { placesFile, type PlacesFile } from '../../../companion/demo/overture.ts';
import { lodgingProfile, type Profile } from '../../../core/profiles/profiles.ts';
import { loadArea, placeOfBox, type Sources } from '../../../core/sources/areas.ts';
import { parseBox } from '../../../core/sources/common/box.ts';
import { overpass } from '../../support/open-data.ts';
import { memoryCache, overture, placeRow, zstdFile } from '../../support/overture.ts';
import { serveWeb } from '../../support/web.ts';

const EVERYWHERE = '-180,-90,180,90';

/** A hundred hotels up one meridian, ten in each row group and degree. */
const ladder = Array.from({ length: 100 }, (_, at) => placeRow(`Hotel ${at}`, 30.05 + at / 10, 135));

async function serve(files: PlacesFile[]) {
  const server = overture(files);
  const web = await serveWeb(server.handler);
  onTestFinished(() => web.close());
  const sources: Sources = {
    fetch,
    cache: memoryCache(),
    addresses: { overture: `${web.origin}/catalog.json` },
  };
  async function load(box = EVERYWHERE, doneKeys: string[] = [], profile: Profile = lodgingProfile) {
    const events = [];
    for await (const event of loadArea(sources, placeOfBox(parseBox(box)), profile, doneKeys))
      events.push(event);
    const steps = events.filter((event) => 'key' in event);
    const records = steps.flatMap((step) => step.records);
    const problems = events.flatMap((event) => ('problem' in event ? event.problem : []));
    return { steps, records, problems, names: records.map(({ name }) => name) };
  }
  return { server, web, sources, load };
}

test('many requests wait on one listener, since Node warns of more than ten', async () => {
  const { sources, load } = await serve([zstdFile(ladder, 5)]);
  const { signal } = new AbortController();
  const counts: number[] = [];
  sources.signal = signal;
  sources.fetch = (url, options) => {
    counts.push(getEventListeners(signal, 'abort').length);
    return fetch(url, options);
  };
  expect((await load()).records).toHaveLength(100);
  expect(Math.max(...counts)).toBe(1);
  expect(getEventListeners(signal, 'abort')).toEqual([]);
});

describe('records', () => {
  test.each([zstdFile, placesFile])('a row becomes a record, in zstd or Snappy', async (write) => {
    const row = placeRow('ホテル雪', 35.01, 135.76, {
      names: { primary: 'ホテル雪', common: { en: 'Hotel Yuki' } },
      websites: ['', 'yuki.example', 'https://yuki.example/en/'],
      phones: ['075-222-0142'],
      addresses: [{ freeform: '中京区雪町12', locality: '京都市', country: 'JP' }],
    });
    expect((await (await serve([write([row])])).load()).records).toMatchObject([
      {
        source: 'overture',
        name: 'ホテル雪',
        aliases: ['Hotel Yuki'],
        phones: ['+81752220142'],
        address: '京都市中京区雪町12',
        position: { lat: expect.closeTo(35.01, 4), lon: expect.closeTo(135.76, 4) },
        website: 'http://yuki.example/',
        otherUrls: ['https://yuki.example/en/'],
      },
    ]);
  });

  const old = (primary: string, ...alternate: string[]) => ({
    taxonomy: undefined,
    categories: { primary, alternate },
  });
  const modern = (primary: string, ...alternates: string[]) => ({
    taxonomy: {
      primary,
      alternates,
      hierarchy: primary === 'cafe' ? ['food_and_drink', primary] : ['lodging', primary],
    },
  });

  test.each([
    [old, 'accommodation'],
    [modern, 'lodging'],
  ])('halls, flats, and closed or doubtful places are left out', async (as, vague) => {
    const kept = {
      'Pine Motel': as('motel'),
      Seaview: as(vague, 'hotel'),
      旅館さくら: as(vague),
      'Winter Lodge': { ...as('lodge'), operating_status: 'temporarily_closed' },
      'Unrated Inn': { ...as('inn'), confidence: null },
    };
    const dropped = {
      'Hotel Cafe': as('cafe', 'hotel'),
      'North Hall': as(vague, 'campus_building', 'hotel'),
      'Elm Court': as(vague),
      'Old Hotel': { ...as('hotel'), operating_status: 'permanently_closed' },
      'Ghost Hotel': { ...as('hotel'), confidence: 0.2 },
    };
    const rows = Object.entries({ ...kept, ...dropped }).map(([name, more]) => placeRow(name, 35, 135, more));
    expect((await (await serve([zstdFile(rows)])).load()).names).toEqual(Object.keys(kept));
  });

  test('a profile without categories does not ask', async () => {
    const { load, web } = await serve([zstdFile(ladder)]);
    expect((await load(EVERYWHERE, [], { ...lodgingProfile, overture: undefined })).problems).toEqual([]);
    expect(web.requests).toEqual([]);
  });
});

describe('reading', () => {
  test('any box gives just what lies in it', async () => {
    const { load } = await serve([zstdFile(ladder.slice(0, 50), 10), zstdFile(ladder.slice(50), 10)]);
    const edges = fc.tuple(fc.integer({ min: 290, max: 410 }), fc.integer({ min: 1, max: 30 }));
    await fc.assert(
      fc.asyncProperty(edges, async ([from, tall]) => {
        const [south, north] = [from / 10, (from + tall) / 10];
        const inside = ladder.filter(({ bbox }) => bbox.ymin > south && bbox.ymin < north);
        expect((await load(`134,${south},136,${north}`)).names).toEqual(inside.map(({ id }) => id));
      }),
      { seed: 1, numRuns: 15 },
    );
  });

  test('reads one file and one row group, and the catalogue and footer only once', async () => {
    const { load, web, server } = await serve([
      zstdFile(ladder.slice(0, 50), 10),
      zstdFile(ladder.slice(50), 10),
    ]);
    expect((await load('134,31,136,32')).steps[0]).toMatchObject({ done: 1, total: 1 });
    expect(web.requests.filter(({ path }) => path.includes('part-00001'))).toEqual([]);
    web.requests.length = server.bytesSent = 0;
    expect((await load('134,32,136,33')).names).toHaveLength(10);
    expect(web.requests.every(({ headers }) => headers.range)).toBe(true);
    expect(server.bytesSent).toBeLessThan(zstdFile(ladder.slice(0, 50), 10).bytes.length / 4);
  });

  test('goes on from the steps that were done', async () => {
    const { load, web } = await serve([zstdFile(ladder, 10)]);
    const keys = (await load()).steps.map(({ key }) => key);
    const resumed = await load(EVERYWHERE, keys.slice(0, 7));
    expect(resumed.names).toEqual(ladder.slice(70).map(({ id }) => id));
    expect(resumed.steps[0]).toMatchObject({ done: 8, total: 10 });
    web.requests.length = 0;
    expect([(await load(EVERYWHERE, keys)).steps, web.requests]).toEqual([[], []]);
  });

  test('follows the links of a catalogue that has no index, given only its folder', async () => {
    const { load, server, sources, web } = await serve([
      zstdFile(ladder.slice(0, 50)),
      zstdFile(ladder.slice(50)),
    ]);
    server.paths.delete('2026-01-21.0/collections.parquet');
    sources.addresses.overture = web.origin;
    expect((await load()).names).toHaveLength(100);
  });

  test('reads a file that has no statistics', async () => {
    const { load } = await serve([placesFile(ladder, { statistics: false, rowGroupSize: 50 })]);
    expect((await load('134,31,136,32')).names).toHaveLength(10);
  });

  test('a stop is thrown, and is no problem of the source', async () => {
    const { load, sources, server } = await serve([zstdFile(ladder)]);
    server.delayMs = 50;
    sources.signal = AbortSignal.timeout(120);
    await expect(load()).rejects.toMatchObject({ name: 'TimeoutError' });
  });
});

describe('failures', () => {
  test('a remembered release that has expired gives way to the next', async () => {
    const { load, server } = await serve([zstdFile(ladder)]);
    await load();
    server.publish('2026-03-18.0', [zstdFile([placeRow('New Hotel', 35, 135)])]);
    expect(await load()).toMatchObject({ names: ['New Hotel'], problems: [] });
  });

  test.each([/^release/, /^2026/])('a catalogue whose latest release is gone says so: %s', async (gone) => {
    const { load, server } = await serve([zstdFile(ladder)]);
    for (const path of server.paths.keys()) if (gone.test(path)) server.paths.delete(path);
    expect((await load()).problems).toEqual([expect.stringContaining('may have expired')]);
  });

  test('a server that ignores Range sends a small file once, and a large one not at all', async () => {
    const { load, server, web } = await serve([zstdFile(ladder, 10)]);
    server.ignoresRange = true;
    expect((await load()).names).toHaveLength(100);
    const asked = web.requests.filter(({ path }) => path.includes('part-'));
    expect(asked).toHaveLength(1);
    server.paths.set(asked[0]!.path.slice(1), new Uint8Array(65 * 2 ** 20));
    expect((await load()).problems).toEqual([expect.stringContaining('ignores Range')]);
  });

  test('a cut connection is tried again, but not for ever', async () => {
    const { load, server } = await serve([zstdFile(ladder)]);
    server.cuts = 1;
    expect((await load()).names).toHaveLength(100);
    server.cuts = Infinity;
    expect((await load()).problems).toEqual([expect.stringMatching(/^cannot reach 127/)]);
  });

  test.each([
    [zstdFile([placeRow('Hotel', 35, 135, { taxonomy: undefined })]), /schema.*no column taxonomy/],
    [{ ...zstdFile(ladder), bytes: Buffer.from('<html>Sign in</html>') }, /Parquet data cannot be read/],
  ])('an unknown schema or a broken file is named, and the next source is asked', async (file, cause) => {
    const { load, sources } = await serve([file]);
    const map = await serveWeb(
      overpass([{ id: 1, lat: 35, lon: 135, tags: { tourism: 'hotel', name: 'Mapped' } }]),
    );
    onTestFinished(() => map.close());
    sources.addresses.overpass = map.origin;
    sources.fetch = (url, options) =>
      fetch(url, { ...options, headers: { ...options.headers, 'user-agent': 'Noren/0' } });
    expect(await load('134,34,136,36')).toMatchObject({
      names: ['Mapped'],
      problems: [expect.stringMatching(cause)],
    });
  });
});

test.each([
  ['1,2,3', /four numbers/],
  ['35,135,36,136', /the order is/],
  ['1,5,2,4', /south edge/],
  ['179,-17,-179,-16', /antimeridian/],
])('%s is no box', (typed, cause) => expect(() => parseBox(typed)).toThrow(cause));

test('a box may be typed loosely, and may touch 0, 0', () => {
  expect(parseBox('[−1.5, -2, 0, 0]')).toEqual({ west: -1.5, south: -2, east: 0, north: 0 });
});
