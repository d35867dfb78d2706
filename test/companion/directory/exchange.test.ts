import { closeSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { parseHTML } from 'linkedom';
import { beforeAll, expect, test } from 'vitest';
import { jsonLines, noren, scratchFolder } from '../../support/cli.ts';
import { fixture } from '../../support/records.ts';

const fromOsm = {
  source: 'openstreetmap',
  reason: { code: 'x' },
  from: 'https://www.openstreetmap.org/node/1',
  to: null,
};
const ENTRIES = [
  {
    name: 'ペンション雪',
    phones: ['+81136220142'],
    address: '北海道虻田郡倶知安町山田1-2',
    position: { lat: 42.9, lon: 140.7 },
    officialUrl: 'http://yuki.example/',
    confirmed: true,
    evidence: [fromOsm],
  },
  { name: '=SUM(1)', phones: ['+81136220143'], officialUrl: 'javascript:void(0)' },
  { name: '<script>A & B "Inn"', phones: ['+81136220144'], officialUrl: 'http://ab.example/' },
];

function fileOf(name: string, content: string | Buffer) {
  const file = join(scratchFolder(), name);
  writeFileSync(file, content);
  return file;
}

const home = scratchFolder();
const exported = async (format: string, from = home, ...flags: string[]) =>
  (await noren(['directory', '--format', format, ...flags], { home: from })).stdout;
const factsOf = async (from: string) =>
  JSON.parse(await exported('json', from)).map(({ name, phones, address, position, officialUrl }) => ({
    name,
    phones,
    address,
    position,
    officialUrl,
  }));

beforeAll(async () => {
  const file = fileOf('theirs.json', JSON.stringify(ENTRIES));
  for (const _ of ['once', 'twice'])
    expect((await noren(['import', file], { home })).stdout).toBe('Entries imported: 3\n');
});

test('JSON has the promised fields, null for the unknown, and the credit in its evidence', async () => {
  const entries = JSON.parse(await exported('json'));
  expect(entries).toHaveLength(3);
  expect(entries).toContainEqual({
    name: '=SUM(1)',
    phones: ['+81136220143'],
    address: null,
    position: null,
    officialUrl: null,
    confirmed: false,
    checkedAt: expect.any(String),
    evidence: expect.any(Array),
    id: expect.any(String),
    aliases: [],
    profile: 'lodging',
    otherUrls: [],
    certainty: null,
  });
  const byName = Object.fromEntries(entries.map((entry) => [entry.name, entry]));
  expect(byName['ペンション雪'].confirmed).toBe(true);
  expect(byName['<script>A & B "Inn"'].confirmed).toBe(false);
  expect(JSON.stringify(byName['ペンション雪'].evidence)).toMatch(/© OpenStreetMap contributors.*ODbL/);
  expect(JSON.parse(await exported('json', home, '--without-osm'))).toHaveLength(2);
});

test('CSV opens as UTF-8 and holds no formula', async () => {
  const csv = await exported('csv');
  expect(csv[0]).toBe('\ufeff');
  expect(parse(csv, { bom: true, columns: true })).toContainEqual(
    expect.objectContaining({ name: "'=SUM(1)", phones: "'+81136220143" }),
  );
});

test('HTML shows names as text, links only to the web, and credits OpenStreetMap', async () => {
  const { document } = parseHTML(await exported('html'));
  expect(document.querySelectorAll('script')).toHaveLength(1);
  expect(document.querySelector('tbody')!.textContent).toContain('<script>A & B "Inn"');
  expect(
    [...document.querySelectorAll('a')].filter((link) => !/^(https?|tel):/.test(link.getAttribute('href')!)),
  ).toEqual([]);
  expect(document.querySelector('footer a')!.textContent).toBe('© OpenStreetMap contributors');
});

test('GeoJSON puts longitude first, and keeps entries with no position', async () => {
  const geometries = JSON.parse(await exported('geojson')).features.map(({ geometry }) => geometry);
  expect(geometries.filter(Boolean)).toEqual([{ type: 'Point', coordinates: [140.7, 42.9] }]);
  expect(geometries).toHaveLength(3);
});

test('an export replaces an earlier file only when it is whole', async () => {
  const file = fileOf('earlier.json', 'earlier');
  const reader = openSync(file, 'r');
  await noren(['directory', '--output', file], { home });
  // Had the file been written over in place, a full disk would have left part of it.
  expect(readFileSync(reader, 'utf8')).toBe('earlier');
  closeSync(reader);
  expect(JSON.parse(readFileSync(file, 'utf8'))).toHaveLength(3);
});

test('import tells its columns, takes others by flag, and offers to remove what a new edition lacks', async () => {
  const own = scratchFolder();
  const rows = ['Owner,Inn,Phone', 'Tilda Marsh,Heron Quay,01539 555071', 'Ivo Fenn,Larch,01539 555072'];
  const run = (count: number, ...flags: string[]) =>
    noren(
      [
        'import',
        fileOf('inns.csv', rows.slice(0, count).join('\n')),
        '--country',
        'gb',
        '--column',
        'name=Inn',
        ...flags,
      ],
      { home: own },
    );
  expect(await run(3, '--profile', 'lodgin')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no profile "lodgin"'),
  });
  expect((await run(3)).stderr).toContain('name = "Inn", phone = "Phone"\nColumns left: "Owner"');
  expect((await run(2)).stderr).toMatch(/does not: Larch\nThey stay.*--remove-missing/);
  await run(2, '--remove-missing');
  expect(await factsOf(own)).toMatchObject([{ name: 'Heron Quay', phones: ['+441539555071'] }]);
});

test('collect reads a file as import does', async () => {
  const own = scratchFolder();
  const file = fileOf('map.json', fixture('files/osm-closed.json'));
  expect((await noren(['collect', '--country', 'JP', '--file', file], { home: own })).stderr).toContain(
    'it has closed',
  );
  expect(await factsOf(own)).toMatchObject([{ name: 'ホテル若葉' }]);
});

test('a broken entry is named, and nothing is imported', async () => {
  const other = scratchFolder();
  const file = fileOf('bad.json', JSON.stringify([ENTRIES[0], { name: 'x', phones: 5 }]));
  expect(await noren(['import', file], { home: other })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/entry 2.*phones/),
  });
  expect(await factsOf(other)).toEqual([]);
});

test('a member list is reconciled, and its corrections outlast new evidence', async () => {
  const own = scratchFolder();
  const theirs = fileOf('theirs.json', JSON.stringify(ENTRIES));
  await noren(['import', theirs], { home: own });
  const rows = [
    '会員名簿',
    '施設名\t電話\tホームページ',
    'ペンション 雪\t136220142\twww.yuki.example',
    '=SUM(1)\t0136-22-0143\tsum.example',
    '民宿うみ\t1.36E+08\t',
  ];
  const members = fileOf('members.txt', Buffer.from(`\ufeff${rows.join('\r\n')}`, 'utf16le'));

  const { stdout, stderr } = await noren(['reconcile', members, '--json', '--apply'], { home: own });
  expect(jsonLines(stdout)).toMatchObject([
    { line: 3, status: 'found' },
    {
      line: 4,
      status: 'found',
      additions: [{ field: 'officialUrl', listed: 'http://sum.example/' }],
    },
    { line: 5, status: 'missing' },
  ]);
  expect(stderr).toMatch(/line 5: "1.36E\+08" was rounded/);

  await noren(['import', theirs], { home: own });
  const again = jsonLines((await noren(['reconcile', members, '--json'], { home: own })).stdout);
  expect(again[1]).toMatchObject({ officialUrl: 'http://sum.example/', additions: [] });
});
