import { describe, expect, test } from 'vitest';
import { describeRemarks } from '../../../core/records/describe.ts';
import { fixture, readFile, recordsIn } from '../../support/records.ts';

const HERON = { name: 'Heron Hotel', phones: ['+441539555071'], website: 'http://heron.example/' };
const flat = { name: 'Heron Hotel', tel: '+44 1539 555071', url: 'heron.example' };
const square = {
  type: 'Polygon',
  coordinates: [
    [
      [2, 48],
      [4, 48],
      [4, 50],
      [2, 50],
      [2, 48],
    ],
  ],
};

test.each([
  ['a flat list', [flat]],
  ['JSON Lines', `${JSON.stringify(flat)}\n${JSON.stringify(flat)}\n`],
  ["a portal's wrapper", { result: { fields: [{ id: 'name' }, { id: 'tel' }], records: [flat] } }],
  ['rows keyed by id', { 17: flat }],
  ['rows as lists', [Object.keys(flat), Object.values(flat)]],
  [
    'nested objects',
    [
      {
        brand: { name: 'Birds' },
        names: { primary: 'Heron Hotel' },
        contact: { phones: [flat.tel], websites: [flat.url] },
      },
    ],
  ],
  ["someone's GeoJSON", { features: [{ properties: flat, geometry: null }] }],
])('%s', async (_, content) =>
  expect(await recordsIn(content)).toMatchObject([{ ...HERON, source: 'register' }]),
);

test('a broken line is named, and the rest are read', async () => {
  const file = await readFile('{"name":"Heron Hotel"}\n{"name":\n{"name":"Larch Lodge"}');
  expect(file.rows.map(({ line }) => line)).toEqual([1, 3]);
  expect(describeRemarks(file)).toEqual(['line 2: left out, as it is not valid JSON']);
});

describe("OpenStreetMap's data", () => {
  const tags = {
    tourism: 'hotel',
    name: 'Heron Hotel',
    old_name: 'Quay Inn',
    'contact:phone': flat.tel,
    website: flat.url,
  };
  const corner = (id: number, lat: number, lon: number) => ({ type: 'node', id, lat, lon });
  const feature = (properties: object) => ({
    type: 'FeatureCollection',
    features: [{ type: 'Feature', properties, geometry: square }],
  });

  test.each([
    ['overpass-turbo', feature({ '@id': 'way/7', ...tags })],
    ['osmtogeojson', feature({ type: 'way', id: 7, tags })],
    ['QuickOSM', feature({ full_id: 'w7', osm_id: '7', osm_type: 'way', ...tags })],
    ['Overpass with centres', { elements: [{ type: 'way', id: 7, center: { lat: 49, lon: 3 }, tags }] }],
    [
      'Overpass with corners',
      { elements: [{ type: 'way', id: 7, nodes: [1, 2, 1], tags }, corner(1, 48, 2), corner(2, 50, 4)] },
    ],
    [
      "Overpass's CSV",
      `@type\t@id\t@lat\t@lon\tname\told_name\tphone\twebsite\nway\t7\t49\t3\tHeron Hotel\tQuay Inn\t${flat.tel}\t${flat.url}`,
    ],
  ])('from %s is one record', async (_, content) => {
    const file = await readFile(content);
    expect(file.remarks).toEqual([]);
    expect(file.rows.map(({ record }) => record)).toMatchObject([
      {
        ...HERON,
        source: 'openstreetmap',
        id: 'way/7',
        aliases: ['Quay Inn'],
        position: { lat: 49, lon: 3 },
      },
    ]);
  });

  test('leaves out what has closed or is of another kind, and says so', async () => {
    const file = await readFile(fixture('files/osm-closed.json'));
    expect(file.rows).toMatchObject([{ record: { name: 'ホテル若葉', phones: ['+81136550178'] } }]);
    expect(describeRemarks(file)).toEqual(['entry 2: "ホテル白樺台" is left out: it has closed']);
    const museum = await readFile(feature({ '@id': 'way/8', tourism: 'museum', name: 'Bird Museum' }));
    expect(museum).toMatchObject({ rows: [], remarks: [{ code: 'otherKind' }] });
  });
});

test('an export with a note above it is read', async () =>
  expect(await recordsIn(fixture('files/import-note.json'))).toMatchObject([
    { name: 'Heron Quay Hotel', source: 'import' },
  ]));

test.each(['json', 'geojson', 'csv', 'html'])("the first release's %s export is read", async (format) => {
  expect(await recordsIn(fixture(`directory-v1.${format}`))).toMatchObject([
    {
      source: 'import',
      name: 'Otter & Wren\'s "Inn"',
      website: 'http://otter.example/',
      confirmed: false,
      fromOsm: false,
    },
    {
      name: 'ペンション雪',
      phones: ['+81136220142', '+81136220149'],
      address: '北海道虻田郡倶知安町山田1-2',
      position: format === 'html' ? null : { lat: 42.9, lon: 140.7 },
      confirmed: true,
      fromOsm: true,
    },
  ]);
});

test("Python's NaN is an empty value, and stays in a text", async () =>
  expect(
    await recordsIn('[{"name": "NaN \\"Inn\\" NaN", "phone": NaN, "url": "nan.example"}]'),
  ).toMatchObject([{ name: 'NaN "Inn" NaN', phones: [], website: 'http://nan.example/' }]));

test("a map's values that cannot be read are named, and a missing coordinate is not 0", async () => {
  const properties = {
    '@id': 'node/1',
    tourism: 'hotel',
    name: 'Heron\nHotel\0',
    phone: '12',
    website: 'soon',
  };
  const file = await readFile(
    { features: [{ properties, geometry: { type: 'Point', coordinates: [null, 48.8] } }] },
    { country: 'FR' },
  );
  expect(file.rows[0]!.record).toMatchObject({ name: 'Heron Hotel', position: null });
  expect(file.remarks.map(({ code }) => code)).toEqual(['phone', 'website', 'position']);
});
