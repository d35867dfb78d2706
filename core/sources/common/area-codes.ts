import { getCountryCallingCode, parsePhoneNumberFromString, type CountryCode } from 'libphonenumber-js/max';
import { UserError } from '../../errors.ts';
import { collectProblem } from '../../messages/english.ts';
import { foldWidth } from '../../page/fold.ts';
import { nationalForm } from '../../page/phones/read-number.ts';

/** An area code, or a longer start of a region's numbers. */
export interface AreaCode {
  /** `+8113622` */
  prefix: string;
  /** `0136-22` */
  national: string;
  /** `+81 136 22` */
  international: string;
  /** The area code alone: `0136`. */
  area: string;
}

const LONGEST_NUMBER = 12;

export const callingCodeOf = (country: string): string => getCountryCallingCode(country as CountryCode);

export const languageOf = (country: string | null): string =>
  new Intl.Locale(country ? `und-${country}` : 'en').maximize().language;

const withoutBrackets = (formatted: string): string => formatted.replace(/[()]/g, '');

/** A number as it is written at home, which is the form that search engines have seen. */
export const searchedForm = (phone: string): string => withoutBrackets(nationalForm(phone));

function* endings(): Generator<string> {
  for (let start = 20; start < 120; start++) {
    for (let length = 1; length <= LONGEST_NUMBER; length++) {
      yield `${String(start).slice(-2)}2345678901`.slice(0, length);
    }
  }
  yield '';
}

/** Of a code that is written with its country's, as `+81 261` is. */
export function countryOfAreaCode(typed: string): string | null {
  const start = foldWidth(typed)
    .trim()
    .replace(/(?!^\+)\D/g, '');
  for (const ending of start.startsWith('+') ? endings() : []) {
    const phone = parsePhoneNumberFromString(start + ending);
    if (phone?.country && phone.isValid()) return phone.country;
  }
  return null;
}

/**
 * Countries differ in what they dial before an area code, and in whether it is part of the number. So the
 * code is completed to a valid number, which is formatted, and the made-up ending is cut off again.
 */
export function parseAreaCode(typed: string, country: string): AreaCode {
  const text = foldWidth(typed).trim();
  const start = /\p{L}/u.test(text.replaceAll('ー', '')) ? '' : text.replace(/(?!^\+)\D/g, '');
  for (const ending of /[1-9]/.test(start) ? endings() : []) {
    const phone = parsePhoneNumberFromString(start + ending, country as CountryCode);
    if (!phone?.isValid() || phone.countryCallingCode !== callingCodeOf(country)) continue;
    const kept = phone.nationalNumber.slice(0, phone.nationalNumber.length - ending.length);
    const dialledFirst = start
      .slice(0, -kept.length)
      .replace(new RegExp(`^(\\+|00)${phone.countryCallingCode}`), '');
    if (kept === '' || !start.endsWith(kept) || !/^(0|1|8|06)?$/.test(dialledFirst)) continue;
    const cut = (formatted: string): string =>
      withoutBrackets(formatted).replace(new RegExp(`(\\D*\\d){${ending.length}}$`), '');
    const national = cut(phone.formatNational());
    return {
      prefix: cut(phone.number),
      national,
      international: cut(phone.formatInternational()),
      area: /^(8 |06 )?\d+/.exec(national)?.[0] ?? national,
    };
  }
  throw new UserError(collectProblem('notAnAreaCode', { text: typed, country }));
}
