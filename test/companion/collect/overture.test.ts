import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { findOfficial } from '../../../companion/collect/find/find-official.ts';
import { probeSources } from '../../../companion/collect/sources/probe.ts';
import { englishAddress, hotel, lodgings } from '../../../companion/demo/lodgings.ts';
import { positionOfLodging } from '../../../companion/demo/open-data.ts';
import { serveDemoTown, type DemoTown } from '../../../companion/demo/server.ts';
import { updateSettings } from '../../../companion/store/meta.ts';
import { openDatabase } from '../../../companion/store/open.ts';
import { noren, scratchFolder } from '../../support/cli.ts';
import { placeRow, zstdFile } from '../../support/overture.ts';

let town: DemoTown;
beforeAll(async () => void (town = await serveDemoTown(0)));
afterAll(() => town.close());

function newUser() {
  const home = scratchFolder();
  const db = openDatabase(home);
  const { overture, wikidata } = town.sources;
  updateSettings(db, { delayMs: 0, overtureUrl: overture, wikidataUrl: wikidata, overpassUrl: null });
  return { db, run: (...args: string[]) => noren(args, { home }) };
}

test.each([
  [['--place', 'Yukishiro']],
  [['--place', 'Yukishiro', '--overture']],
  [['--bbox', '140.6,42.8,140.8,43', '--overture']],
])('collect %s gives the whole town, credited', async (args) => {
  const { run } = newUser();
  const { code, stderr } = await run('collect', ...args);
  expect([code, stderr]).toEqual([0, expect.stringContaining('Overture Maps Foundation')]);
  const entries = JSON.parse((await run('directory', '--format', 'json')).stdout);
  expect(entries).toHaveLength(lodgings.length);
  expect(
    entries.find(({ officialUrl }: { officialUrl: string }) => officialUrl === town.urls.official),
  ).toMatchObject({
    confirmed: true,
    evidence: expect.arrayContaining([
      expect.objectContaining({
        source: 'import',
        dataset: 'overture',
        credit: expect.objectContaining({ notice: 'Overture Maps Foundation' }),
      }),
    ]),
  });
});

test.each([
  [['--country', 'JP', '--area-code', '0136', '--overture'], /needs a place or a box/],
  [['--bbox', '179,-17,-179,-16'], /antimeridian/],
  [['--place', 'Atlantis'], /No place named "Atlantis"/],
])('collect %s says what is wrong', async (args, cause) => {
  expect(await newUser().run('collect', ...args)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(cause),
  });
});

test.each([{ position: positionOfLodging(hotel) }, { address: englishAddress(hotel) }])(
  'a look-up reads Overture around the position, or in the town: %o',
  async (where) => {
    const { establishment } = await findOfficial(newUser().db, {
      name: hotel.englishName,
      country: 'JP',
      ...where,
    });
    expect(establishment).toMatchObject({ officialUrl: town.urls.official, confirmed: true });
  },
);

test('the probe reads a row group, and names a wrong address', async () => {
  const { db } = newUser();
  expect((await probeSources(db))[0]).toMatchObject({ name: 'overture', problem: null });
  updateSettings(db, { overtureUrl: town.sources.overture.replace('/overture/', '/wrong/') });
  expect((await probeSources(db))[0]?.problem).toMatch(/404: check its address/);
});

test('import takes the lodgings of a Parquet file, and names the fault of one that is cut short', async () => {
  const { run } = newUser();
  const file = join(scratchFolder(), 'places.parquet');
  const { bytes } = zstdFile([
    placeRow('Hotel Yuki', 35, 135, { websites: ['https://yuki.example/'] }),
    placeRow('Yuki Bakery', 35, 135, { taxonomy: { primary: 'bakery' } }),
  ]);
  writeFileSync(file, bytes);
  expect(await run('import', file)).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/Overture Maps[^]*kind: 1/),
  });
  expect(JSON.parse((await run('directory', '--format', 'json')).stdout)).toMatchObject([
    { name: 'Hotel Yuki', officialUrl: 'https://yuki.example/', confirmed: false },
  ]);
  writeFileSync(file, bytes.subarray(0, 200));
  expect(await run('import', file)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('cannot be read'),
  });
});
