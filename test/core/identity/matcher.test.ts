import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cluesOf, likenessOf } from '../../../core/identity/clues.ts';
import { describe as description, type Described } from '../../../core/identity/description.ts';
import { heldKeys, soughtKeysOf } from '../../../core/identity/keys.ts';
import { bestMatch, matcherOver, rankFits, reasonsOf, scoreOf } from '../../../core/identity/matcher.ts';

/** A place so many metres north of one point. */
const at = (metres: number, name: string | null, more: Described = {}): Described => ({
  name,
  position: { lat: 48.2 + metres / 111_200, lon: 16.37 },
  ...more,
});

const matches = (a: Described, b: Described) => bestMatch(a, [b]) !== null;

describe('near each other', () => {
  test.each([
    ['Zelva Wien', 'Zelva', 80],
    ['Hotel Marlind, an Orbis Hotel', 'Marlind', 60],
    ['The Tarvin by Corvo', 'Hotel Tarvin', 90],
    ['Hotel Marlind Vienna', 'Hotel Marlind Wien', 15],
    ['H tel Sch nwald', 'Hôtel Schönwald', 90],
    ['Parkhotel Schoenwald', 'Park Hotel Schönwald', 90],
    ['ISIKLI KONAK OTEL', 'Işıklı Konak', 120],
    ['ミナモホテル四条烏丸', 'ミナモホテル', 30],
    ['Minamo Hotel', 'ホテル水面', 6],
  ])('%s is %s, %i m away', (one, other, metres) => {
    expect(matches(at(0, one), at(metres, other))).toBe(true);
  });

  test.each([
    ['Hotel Marlind', 'Hotel Tarvin', 3],
    ['Ibis Wien Lindtor', 'Ibis Budget Wien Lindtor', 40],
    ['Holiday Inn Express Larkfield', 'Holiday Inn Larkfield', 60],
    ['Cosy studio near Hotel Marlind', 'Hotel Marlind', 30],
    ['Marlind Apartment 2', 'Marlind Apartment 5', 20],
    ['Minamo Hotel', 'ホテル水面', 60],
    ['Hotel Marlind', 'Hotel Marlind', 1500],
  ])('%s is not %s, %i m away', (one, other, metres) => {
    expect(matches(at(0, one), at(metres, other))).toBe(false);
  });

  test('a word counts for little where the neighbours have it too', () => {
    const [subject, entry] = [at(0, 'Lindtor Palace'), at(25, 'Lindtor Garden')];
    const neighbours = ['Astra Lindtor', 'Lindtor Bellevue', 'Corvo Lindtor'].map((name) => at(110, name));
    const scoreAmong = (others: Described[]) =>
      rankFits(subject, [entry, ...others]).find((fit) => fit.entry === entry)!.score;
    expect(scoreAmong(neighbours)).toBeLessThan(scoreAmong([]) - 1);
  });

  test('an alias is a name', () => {
    expect(matches(at(0, 'Minamo Hotel'), at(70, 'ホテル水面', { aliases: ['Hotel Minamo'] }))).toBe(true);
  });

  test('two that fit equally give no match', () => {
    const [north, south] = [at(30, 'Marlind Nord'), at(-30, 'Marlind Park')];
    expect(bestMatch(at(0, 'Marlind'), [north])?.entry).toBe(north);
    expect(bestMatch(at(0, 'Marlind'), [north, south])).toBeNull();
  });
});

test.each<[Described, Described]>([
  [{ phones: ['+4315550101'] }, { phones: ['+4315550202'] }],
  [{ address: '12 Main Street, Larkfield, VT 05001' }, { address: '12 Main Street, Ashby, OH 43001' }],
  [{ officialUrl: 'https://marlind.example/' }, { officialUrl: 'https://hotel-marlind.example/' }],
  [{ country: 'AT' }, { country: 'DE' }],
])('namesakes stay apart: %j', (one, other) => {
  const name = 'Hotel Marlind';
  expect(matches({ name, ...one }, { name })).toBe(true);
  expect(matches({ name, ...one }, { name, ...other })).toBe(false);
});

test.each([
  ['https://minamo.example/', 'http://www.minamo.example/en/?utm_source=map', true],
  ['https://www.hilton.com/en/hotels/abc-minamo/', 'https://www.hilton.com/ja/hotels/abc-minamo/', true],
  ['https://www.hilton.com/en/', 'https://www.hilton.com/en/', false],
  ['https://www.booking.com/', 'https://www.booking.com/', false],
])('a shared site %s, across scripts', (one, other, expected) => {
  expect(matches({ name: 'Minamo', officialUrl: one }, { name: '水面', officialUrl: other })).toBe(expected);
});

test('a match gives its reasons, the weightiest first', () => {
  const entry = at(5, 'Marlind', { phones: ['+4315550101'] });
  const fit = matcherOver([at(50, 'Tarvin'), entry])(at(0, 'Marlind Wien', { phones: ['+4315550202'] }));
  expect(fit?.entry).toBe(entry);
  const reasons = reasonsOf(fit!.likeness);
  expect(reasons[0]?.clue).toBe('near');
  expect(reasons.find(({ clue }) => clue === 'otherPhone')?.weight).toBeLessThan(0);
});

test('the score is finite, and the same from either side', () => {
  const words = fc.constantFrom(
    'Hotel',
    'Ibis',
    'Budget',
    'Marlind',
    'de',
    '2',
    'Schön',
    '水面',
    'ゆき',
    'constructor',
    '(',
    'by',
  );
  const place = fc
    .tuple(fc.nat(3000), fc.array(words, { maxLength: 4 }))
    .map(([metres, name]) => description(at(metres, name.join(' '))));
  fc.assert(
    fc.property(place, place, (a, b) => {
      expect(scoreOf(cluesOf(likenessOf(a, b)))).toBeCloseTo(scoreOf(cluesOf(likenessOf(b, a))));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a position finds whatever lies within 80 m, up to the 60th parallel', () => {
  const between = (most: number) => fc.double({ min: -most, max: most, noNaN: true });
  fc.assert(
    fc.property(between(60), between(179), between(Math.PI), (lat, lon, bearing) => {
      const [north, east] = [Math.cos(bearing), Math.sin(bearing) / Math.cos((lat * Math.PI) / 180)];
      const position = { lat: lat + (80 * north) / 111_200, lon: lon + (80 * east) / 111_200 };
      expect(soughtKeysOf({ position: { lat, lon } })).toContain(heldKeys({ position })[0]);
    }),
    { seed: 1 },
  );
});
