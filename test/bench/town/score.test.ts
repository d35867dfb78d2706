import { describe, expect, test } from 'vitest';
import { generateTown } from '../../../bench/town/generate.ts';
import { scoreTown, type Entry } from '../../../bench/town/score.ts';
import { has, toE164, type Business } from '../../../bench/town/truth.ts';

describe.each(['JP', 'TR'] as const)('scoring in %s', (country) => {
  const town = generateTown(2, country);
  const lodgings = town.businesses.filter(({ kind, inTown }) => kind === 'lodging' && inTown);
  const copy = town.copies[0]!;
  const entryOf = ({ names, phones, home }: Business): Entry => ({
    name: names[0]!,
    phones: phones.map((phone) => toE164(phone, country)),
    officialUrl: home,
    confirmed: home !== null,
  });
  const perfect = lodgings.map(entryOf);
  const misses = (entries: Entry[], verdicts: { url: string; verdict: string }[] = []) =>
    scoreTown(town, entries, verdicts)
      .filter(({ passed }) => !passed)
      .map(({ measure }) => measure)
      .sort();
  const changed = (lodging: Business, change: Partial<Entry>) =>
    perfect.map((entry, at) => (lodgings[at] === lodging ? { ...entry, ...change } : entry));

  test('the truth has no misses, and an empty directory misses every site', () => {
    expect(misses(perfect)).toEqual([]);
    expect(misses([]).filter((measure) => measure === 'found')).toHaveLength(
      lodgings.filter(({ home }) => home).length,
    );
  });

  test('a copy counts when it is named, confirmed or judged official', () => {
    expect(misses(changed(copy.original, { officialUrl: copy.home }))).toEqual([
      'confirmed',
      'copyNamed',
      'found',
      'right',
      'wrongConfirmed',
    ]);
    expect(misses(perfect, [{ url: `${copy.home}rooms/`, verdict: 'official' }])).toEqual(['copyOfficial']);
  });

  test('a second entry, a shop and a lodging elsewhere each count', () => {
    const withExtra = (business: Business) =>
      misses([...perfect, { ...entryOf(business), officialUrl: null, confirmed: false }]);
    expect(withExtra(copy.original)).toEqual(['twice']);
    expect(withExtra(town.businesses.find(({ kind }) => kind === 'shop')!)).toEqual(['otherBusiness']);
    expect(withExtra(town.businesses.find(({ inTown }) => !inTown)!)).toEqual(['otherTown']);
  });

  test("a provider's front page is not the site under it, and an inner page is not the home page", () => {
    const lodging = lodgings.find((other) => has(other, 'provider-path'))!;
    expect(misses(changed(lodging, { officialUrl: new URL('/', lodging.home!).href }))).toContain('found');
    expect(misses(changed(lodging, { officialUrl: `${lodging.home}rooms.html` }))).toEqual(['notHome']);
    expect(misses(changed(lodging, { officialUrl: `${lodging.home}index.html` }))).toEqual([]);
  });
});
