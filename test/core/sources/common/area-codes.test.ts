import fc from 'fast-check';
import { getCountries, getExampleNumber } from 'libphonenumber-js/max';
import examples from 'libphonenumber-js/mobile/examples';
import { expect, test } from 'vitest';
import { parseAreaCode } from '../../../../core/sources/common/area-codes.ts';

test.each([
  ['JP', '0136', '+81136', '0136'],
  ['JP', '136', '+81136', '0136'],
  ['JP', '０１３６ー２２', '+8113622', '0136-22'],
  ['JP', '+81 136', '+81136', '0136'],
  ['TR', '(0252) 316', '+90252316', '0252 316'],
  ['IT', '0471', '+390471', '0471'],
  ['US', '1-415', '+1415', '415'],
  ['RU', '8 862', '+7862', '8 862'],
])('%s %s', (country, typed, prefix, national) => {
  expect(parseAreaCode(typed, country)).toMatchObject({ prefix, national });
});

test.each(['abc', '', '0', '000', '+90 252', '0136x'])('"%s" is refused', (typed) => {
  expect(() => parseAreaCode(typed, 'JP')).toThrow(/is not an area code in JP/);
});

test("the start of any country's number gives a start of its E.164 form", () => {
  const starts = fc.property(fc.constantFrom(...getCountries()), (country) => {
    const phone = getExampleNumber(country, examples)!;
    const typed = phone.nationalNumber.slice(0, 3);
    expect(parseAreaCode(typed, country).prefix).toBe(`+${phone.countryCallingCode}${typed}`);
  });
  fc.assert(starts, { seed: 1, numRuns: 300 });
});
