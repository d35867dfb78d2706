import { jaccard, overlaps } from '../lists.ts';
import { foldWords } from '../profiles/word-finder.ts';
import { remember } from '../remember.ts';
import { addressKey } from './addresses.ts';
import { isLatin, plainName } from './likeness.ts';
import { townOf } from './towns.ts';

export const keyOfAddress = remember(addressKey);

export type AddressLikeness = 'same' | 'unknown' | 'different';

/** The closest likeness between two sets of addresses. */
export function compareAddresses(a: string[], b: string[]): AddressLikeness {
  const found = a.flatMap((one) => b.map((other) => compareAddress(one, other)));
  if (found.includes('same')) return 'same';
  return found.length > 0 && !found.includes('unknown') ? 'different' : 'unknown';
}

const pairsOf = (text: string): string[] => Array.from(text.slice(1), (_, at) => text.slice(at, at + 2));
const lettersOf = (key: string): string => key.replace(/[\d-]/g, '');

function compareAddress(a: string, b: string): AddressLikeness {
  if (townsDiffer(a, b)) return 'different';
  const [one, other] = [keyOfAddress(a), keyOfAddress(b)];
  const [numbers, otherNumbers] = [one, other].map((key) => key.match(/\d+/g)?.join('-'));
  if (!numbers || !otherNumbers || isLatin(one) !== isLatin(other)) return 'unknown';
  if (numbers !== otherNumbers)
    return one.startsWith(`${other}-`) || other.startsWith(`${one}-`) ? 'unknown' : 'different';
  // Some write the number before the street, and some after it.
  const isSameStreet = one.endsWith(other) || other.endsWith(one) || lettersOf(one) === lettersOf(other);
  if (isSameStreet && Math.min(one.length, other.length) >= 5)
    return quartersDiffer(a, b) ? 'unknown' : 'same';
  return jaccard(pairsOf(one), pairsOf(other)) >= 0.45 ? 'unknown' : 'different';
}

/** A Japanese block number reads alike in both scripts: 山田18番4号 is "18-4 Yamada". */
export function shareBlockNumber(a: string, b: string): boolean {
  const [latin, japanese] = isLatin(a) ? [a, b] : [b, a];
  const block = isLatin(latin) && !isLatin(japanese) && /\d+(?:-\d+)+$/.exec(keyOfAddress(japanese))?.[0];
  return latin.split(/[^\d-]+/).some((number) => number === block);
}

/** The last word of a Turkish address's quarter, which its key leaves out. */
const quarterOf = remember(
  (address) => /([\p{L}\d]+)\.? (?:mah|mh)(?:allesi)?\b/u.exec(foldWords(address))?.[1] ?? '',
);

function quartersDiffer(a: string, b: string): boolean {
  const [one, other] = [quarterOf(a), quarterOf(b)];
  return !one.endsWith(other) && !other.endsWith(one);
}

/** The town of an address in Latin letters, whose key stops at the house number. Empty when it shows none. */
export const townInAddress = remember((address) =>
  isLatin(address) ? plainName(townOf(address) ?? '') : '',
);

const postalCodesIn = (address: string): string[] => address.match(/(?<=.{6})\b\d{4,6}\b/g) ?? [];

/** Many towns have a "12 Main Street". "1010 Wien" and "1010 Vienna" are one town. */
function townsDiffer(a: string, b: string): boolean {
  const [one, other] = [townInAddress(a), townInAddress(b)];
  if (!one || !other || plainName(a).includes(other) || plainName(b).includes(one)) return false;
  return !overlaps(postalCodesIn(a), postalCodesIn(b));
}
