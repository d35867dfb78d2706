import { describe, expect, onTestFinished, test } from 'vitest';
import { correctEstablishment } from '../../../companion/directory/corrections.ts';
import { importRecords, removeRecords } from '../../../companion/directory/import.ts';
import { reconcileMembers } from '../../../companion/directory/members.ts';
import { listEstablishments } from '../../../companion/directory/queries.ts';
import { saveRegion } from '../../../companion/directory/regions.ts';
import { openDatabase } from '../../../companion/store/open.ts';
import { planImport, type ImportedEntry } from '../../../core/directory/exchange/browser-import.ts';
import { EXPORT_FORMATS, exportDirectory } from '../../../core/directory/exchange/export.ts';
import { reportRows } from '../../../core/directory/exchange/member-report.ts';
import { scratchFolder } from '../../support/cli.ts';
import { fixture, readFile, recordsIn } from '../../support/records.ts';

const entry = (id: string, name: string, last: number, more = {}) => ({
  id: id.repeat(12),
  name,
  phones: [`+44153955507${last}`],
  officialUrl: `http://${name.split(' ')[0]!.toLowerCase()}.example/`,
  confirmed: true,
  ...more,
});
const HERON = entry('a', 'Heron Quay Hotel', 1, {
  aliases: ['Quay Inn'],
  otherUrls: ['http://heron-ja.example/'],
  position: { lat: 54.4, lon: -2.9 },
});
const [LARCH, TARN] = [entry('b', 'Larch Lodge', 2), entry('c', 'Tarn Grill', 3, { profile: 'restaurant' })];

function inCompanion() {
  const db = openDatabase(scratchFolder());
  onTestFinished(() => db.close());
  return {
    db,
    list: () => listEstablishments(db),
    async add(content: unknown, removeMissing = false) {
      const { missing, ...counts } = await importRecords(db, await recordsIn(content));
      if (removeMissing) await removeRecords(db, missing);
      return { ...counts, missing: missing.map(({ name }) => name) };
    },
  };
}

function inBrowser() {
  const held = new Map<string, ImportedEntry>();
  return {
    list: () =>
      [...held.values()]
        .map(({ establishment }) => establishment)
        .sort((a, b) => (a.name ?? '').localeCompare(b.name ?? '')),
    async add(content: unknown, removeMissing = false) {
      const { put, remove, counts, missing } = planImport(
        [...held.values()],
        (await readFile(content)).rows,
        removeMissing,
      );
      for (const each of put) held.set(each.establishment.id, each);
      for (const id of remove) held.delete(id);
      return { ...counts, missing };
    },
  };
}

describe.each([
  ['the companion', inCompanion],
  ['the browser', inBrowser],
])('an import into %s', (_, open) => {
  const factsOf = (directory) =>
    JSON.parse(exportDirectory(directory.list(), 'json').text, (key, value) =>
      ['evidence', 'checkedAt'].includes(key) ? undefined : value,
    );

  test.each(EXPORT_FORMATS)('keeps ids, aliases, kinds and sites through a %s export', async (format) => {
    const [first, second] = [open(), open()];
    await first.add([HERON, LARCH, TARN]);
    await second.add(exportDirectory(first.list(), format).text);
    expect(factsOf(first)).toMatchObject([HERON, LARCH, TARN]);
    expect(factsOf(second)).toEqual(factsOf(first));
  });

  test('updates by id, and removes what a newer export lacks only when told to', async () => {
    const { add, list } = open();
    await add([HERON, LARCH, TARN]);
    await add([entry('d', 'Moss Inn', 4)]);
    const newer = [entry('a', 'Grebe House', 5), TARN];
    expect(await add(newer)).toMatchObject({ imported: 2, missing: ['Larch Lodge'] });
    expect(list().map(({ name }) => name)).toEqual(['Grebe House', 'Larch Lodge', 'Moss Inn', 'Tarn Grill']);
    await add(newer, true);
    expect(list().map(({ name }) => name)).toEqual(['Grebe House', 'Moss Inn', 'Tarn Grill']);
  });

  test('lowers nothing when the CSV follows the JSON', async () => {
    const { add, list } = open();
    await add(fixture('directory-v1.json'));
    const before = list().map((each) => ({ ...each, checkedAt: expect.any(String) }));
    await add(fixture('directory-v1.csv'));
    expect(list()).toMatchObject(before);
    expect(before[1]).toMatchObject({ confirmed: true });
  });

  test('replaces what came in an export without ids', async () => {
    const { add, list } = open();
    await add([{ ...LARCH, id: null }]);
    await add([{ ...LARCH, confirmed: false }]);
    expect(list()).toMatchObject([{ name: 'Larch Lodge', confirmed: false }]);
  });

  test('counts what is listed, and says what was merged or joined', async () => {
    const { add, list } = open();
    const tags = {
      tourism: 'hotel',
      name: 'Heron Quay Hotel',
      phone: '+441539555071',
      website: 'heron.example',
    };
    await add({ elements: [{ type: 'node', id: 1, lat: 54.4, lon: -2.9, tags }] });
    const register =
      'Name,Phone,Web\nHeron Quay,+441539555071,heron.example\nLarch Lodge,+441539555072,\nThe Larch Lodge,+441539555072,';
    expect(await add(register)).toMatchObject({ imported: 2, merged: 1, joined: 1 });
    expect(list()).toMatchObject([{ confirmed: true }, { officialUrl: null }]);
  });

  test('tells of the phones and sites that its entries do not take', async () => {
    const names = 'Heron Larch Tarn Moss Fell Grebe Otter Wren Birch Rowan Alder Teal'.split(' ');
    const rows = names.map(
      (name, at) => `${name} Hotel,+441539555071,${at} ${name} Road,${at ? '' : 'bit.ly/h'}`,
    );
    const { add, list } = open();
    const counts = await add(['Name,Phone,Address,Web', ...rows].join('\n'));
    expect(counts).toMatchObject({ imported: 12, sitesLeft: 1 });
    expect([counts.phonesLeft, list().filter(({ phones }) => phones.length === 0).length]).toEqual([12, 12]);
  });

  test('lists a row that has no name', async () => {
    const { add, list } = open();
    expect(await add(fixture('files/import-nameless.csv'))).toMatchObject({ imported: 1 });
    expect(list()).toMatchObject([{ name: null, officialUrl: 'http://heronquay.example/' }]);
  });

  test('keeps apart namesakes in two towns whose position is 0, 0', async () =>
    expect(await open().add(fixture('files/zero-position.csv'))).toMatchObject({ imported: 2 }));
});

test('what is imported while another region is being collected is listed', async () => {
  const { db, add, list } = inCompanion();
  saveRegion(db, {
    name: '0136',
    country: 'JP',
    profile: 'lodging',
    prefixes: ['+81136'],
    placeNames: [],
    box: null,
  });
  await add([LARCH]);
  expect(list()).toHaveLength(1);
});

test('a member list: what it adds is no disagreement, and a hidden member is found', async () => {
  const { db, add } = inCompanion();
  await add([HERON, LARCH, entry('d', 'Moss Inn', 4, { officialUrl: null }), entry('e', 'Fell Hotel', 5)]);
  correctEstablishment(db, 'e'.repeat(12), { hidden: true });
  const list = `Name,Phone,Address,Website
Quay Inn,01539 555071,4 Mill Lane,heron-ja.example
Larch Lodge,01539 555079,,larch.example
Moss Inn,01539 555074,,https://www.booking.com/hotel/gb/moss.html
Fell Hotel,,,
Grebe House,01539 555076,,`;
  const { results } = await reconcileMembers(db, {}, (fallbackCountry) =>
    readFile(list, { fallbackCountry }),
  );
  expect(results).toMatchObject([
    { status: 'found', differences: [], additions: [{ field: 'address' }] },
    {
      status: 'differs',
      differences: [{ field: 'phones', listed: '+441539555079', found: '+441539555072' }],
    },
    { status: 'found', additions: [{ field: 'officialUrl' }] },
    { status: 'found', establishment: { correction: { hidden: true } } },
    { status: 'missing' },
  ]);
  expect(results.flatMap(({ doubtedSite }) => doubtedSite ?? [])).toEqual([
    'https://www.booking.com/hotel/gb/moss.html',
  ]);
  expect(reportRows(results)[2]).toContain('phones: listed 015395 55079, found 015395 55072');
});

test("a member list: a town is no address, and a chain's or a group's front page is asked about", async () => {
  const { db, add } = inCompanion();
  const names = ['Heron Hotel', 'Larch Lodge', 'Tarn Inn', 'Moss Inn', 'Fell Hotel'];
  await add(names.map((name, at) => entry(String(at), name, at, { officialUrl: null })));
  const sites = ['fell.example', 'www.hyatt.com', 'group.example', 'group.example/en/', 'group.example'];
  const list = ['Name,Town,Website', ...names.map((name, at) => `${name},Ambleside,${sites[at]}`)].join('\n');
  const { results } = await reconcileMembers(db, {}, () => readFile(list));
  expect(results.map(({ additions }) => additions?.map(({ field }) => field))).toEqual(
    names.map(() => ['officialUrl']),
  );
  expect(results.map(({ doubtedSite }) => Boolean(doubtedSite))).toEqual([false, true, true, true, true]);
});

test('a member with another phone differs, and a namesake in another area is missing', async () => {
  const { db, add } = inCompanion();
  await add([HERON, LARCH]);
  const list = 'Name,Phone\nHeron Quay Hotel,01539 555079\nLarch Lodge,01224 555072';
  const { results } = await reconcileMembers(db, {}, (fallbackCountry) =>
    readFile(list, { fallbackCountry }),
  );
  expect(results).toMatchObject([
    { status: 'differs', differences: [{ field: 'phones' }] },
    { status: 'missing' },
  ]);
});
