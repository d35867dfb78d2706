import { isSupportedCountry, parsePhoneNumberFromString } from 'libphonenumber-js/max';
import { remember } from '../../remember.ts';
import { foldWidth } from '../fold.ts';

export interface ValidNumber {
  /** E.164. */
  number: string;
  /** A toll-free or national number: it has no area, and may serve a whole chain. */
  placeless: boolean;
  /** The digit groups in which its country writes it. */
  nationalGroups: string[];
}

const PLACED_TYPES = new Set(['FIXED_LINE', 'MOBILE', 'FIXED_LINE_OR_MOBILE', 'VOIP']);

/** Validating is slow and footers repeat. */
const validate = remember((key): ValidNumber | null => {
  const [country = '', digits = ''] = key.split(':');
  const parsed = parsePhoneNumberFromString(digits, isSupportedCountry(country) ? country : undefined);
  const type = parsed?.getType();
  if (!parsed || !type) return null;
  return {
    number: parsed.number,
    placeless: !PLACED_TYPES.has(type) || parsed.number.startsWith('+90850'),
    nationalGroups: parsed.formatNational().match(/\d+/g) ?? [],
  };
}, 10_000);

/** `digits` may start with `+`. */
export const readNumber = (digits: string, country: string | null): ValidNumber | null =>
  validate(`${country}:${digits}`);

/** Brings digits and what stands between them to ASCII. */
export function foldPhoneText(text: string): string {
  // Circled and raised digits are footnote marks, which NFKC would fuse with the number.
  const unmarked = text.replace(/[\u2460-\u24ff\u2776-\u2793¹²³\u2070-\u2079]/g, ' * ');
  return foldWidth(unmarked.replace(/[\u00ad\u200b-\u200f\u202a-\u202e\u2060]/g, ''))
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) & 15))
    .replace(/(?<=[\d)] ?)[\u2010-\u2015\u2212\u30fc\u2500\u2501\u2043\u02d7一・·](?= ?[\d(])/g, '-');
}

export const countryOfNumber = (number: string): string | null =>
  parsePhoneNumberFromString(number)?.country ?? null;

/** `+81136220142` as `0136-22-0142`. */
export const nationalForm = (number: string): string =>
  parsePhoneNumberFromString(number)?.formatNational() ?? number;
