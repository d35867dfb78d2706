import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { replaceClaims } from '../../../companion/directory/claims.ts';
import { addRecord } from '../../../companion/directory/intake.ts';
import { claimOfRecord } from '../../../core/directory/claims/record-claim.ts';
import { establishmentsOfRecords } from '../../../core/directory/from-records.ts';
import { hash32 } from '../../../core/hash.ts';
import type { SourceRecord } from '../../../core/protocol/establishment.ts';
import { north, PORTAL_URL, portalPage, record } from './city.ts';
import { directoryOf, inn, ownSite } from './town.ts';

function cityOf(records: SourceRecord[]) {
  const city = directoryOf();
  records.forEach((each) => addRecord(city.db, each));
  city.add();
  return city;
}

const namesIn = (entries: { name: string | null; aliases: string[] }[]) =>
  entries.map(({ name, aliases }) => [name, ...aliases].sort().join(' = ')).sort();

const largestComponent = ({ db }: ReturnType<typeof directoryOf>) =>
  db.value('SELECT count(*) FROM claims GROUP BY component ORDER BY 1 DESC');

const coined = (number: number) =>
  String(hash32(`name ${number}`)).replace(/\d/g, (digit) => `${'bdgkmnprst'[+digit]}o`);

const street = [
  record('map', 'Marlind', north(0)),
  record('register', 'Hotel Marlind Wien Lindtor', north(35)),
  record('map', 'Ibis Lindtor', north(90)),
  record('register', 'Ibis Budget Lindtor', north(120)),
  record('map', 'Hotel Post', north(200)),
  record('register', 'Hotel Post', north(3000)),
  record('map', 'ホテル水面', north(300)),
  record('register', 'Minamo Hotel', north(304)),
  record('register', 'Zelva', north(500)),
  record('map', 'Zelva Nord', north(530)),
  record('map', 'Zelva Park', north(470)),
];

describe('a map and a register', () => {
  const expected = [
    'Hotel Marlind Wien Lindtor = Marlind',
    'Hotel Post',
    'Hotel Post',
    'Ibis Budget Lindtor',
    'Ibis Lindtor',
    'Minamo Hotel = ホテル水面',
    'Zelva',
    'Zelva Nord',
    'Zelva Park',
  ];

  test('give one entry a lodging, in any order and at any pace', () => {
    fc.assert(
      fc.property(fc.shuffledSubarray(street, { minLength: street.length }), (records) => {
        const city = directoryOf();
        for (const each of records) {
          addRecord(city.db, each);
          city.add();
        }
        expect(namesIn(city.all())).toEqual(expected);
      }),
      { seed: 1, numRuns: 8 },
    );
  });

  test('give the same in memory', () => {
    expect(namesIn(establishmentsOfRecords(street).map(({ entry }) => entry))).toEqual(expected);
  });

  test('join once the rival candidate is gone', () => {
    const city = cityOf(street);
    replaceClaims(city.db, claimOfRecord(street.at(-1)!).id, []);
    expect(namesIn(city.all())).toContain('Zelva = Zelva Nord');
  });

  test("join by a hotel's own site, but not by a front page that several have", () => {
    const website = 'http://corvo-group.example/';
    const pair = [
      record('map', 'ホテル水面', null, { website }),
      record('register', 'Minamo', null, { website }),
    ];
    expect(cityOf(pair).all()).toHaveLength(1);
    expect(cityOf([...pair, record('register', 'Tarvin', null, { website })]).all()).toHaveLength(3);
  });
});

test.each([
  ['Hotel Marlind Vienna, an Orbis Hotel', 20, 'http://marlind.example/'],
  ['Bright studio near Marlind', 20, null],
  ['Hotel Tarvin', 2, null],
  ['Hotel Marlind', 2000, null],
])("a portal's %s, %i m from the entry, leads to %s", async (name, metres, officialUrl) => {
  const city = cityOf([record('map', 'Marlind', north(0), { website: 'http://marlind.example/' })]);
  expect(await city.check(PORTAL_URL, portalPage(name, north(metres)))).toMatchObject({ officialUrl });
});

test('two rows of one register at one address are two, in whatever scripts', () => {
  const address = '北海道虻田郡倶知安町山田12-3';
  expect(
    cityOf(['Tarvin House', '民宿かえで'].map((name) => record('register', name, null, { address }))).all(),
  ).toHaveLength(2);
});

test('namesakes in two towns are two, though their sites share a template', () => {
  const yuki = inn('ペンション雪あかり', 142, 'http://q7.example/');
  const far = {
    ...yuki,
    phone: '0261-72-0001',
    address: '長野県北安曇郡白馬村北城55',
    home: 'http://q8.example/',
  };
  expect(
    directoryOf(ownSite(yuki), ownSite(far))
      .all()
      .map(({ officialUrl }) => officialUrl)
      .sort(),
  ).toEqual([yuki.home, far.home]);
});

test.each<[string, (at: number) => SourceRecord]>([
  ['on one phone', (at) => record('register', `Hotel ${coined(at)}`, null, { phones: ['+4315550101'] })],
  ['with one name', (at) => record('register', 'Hotel Central', null, { phones: [`+431555${1000 + at}`] })],
  [
    'in one quarter',
    (at) =>
      record(
        at % 2 ? 'map' : 'register',
        `Hotel ${coined(at)} Wien`,
        north(25 * (at % 12), 25 * Math.floor(at / 12)),
      ),
  ],
])('many lodgings %s are decided one by one', (_, recordAt) => {
  const city = cityOf(Array.from({ length: 144 }, (_each, at) => recordAt(at)));
  expect(city.all()).toHaveLength(144);
  expect(largestComponent(city)).toBeLessThan(5);
});
