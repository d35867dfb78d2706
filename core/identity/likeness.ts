import { isPlaceless } from '../page/phones/phones.ts';
import type { Position } from '../protocol/verdict.ts';
import { remember } from '../remember.ts';
import { addressKey } from './addresses.ts';
import { annexDiffers, kindsDiffer, nameKey, namesMatch, namesOverlap } from './names.ts';
import { foldWords } from '../profiles/word-finder.ts';
import type { Identity } from './identity.ts';
import { jaccard, present } from '../lists.ts';

export const keyOfName = remember(nameKey);
export const keyOfAddress = remember(addressKey);
const reachOf = remember((phone) => (isPlaceless(phone) ? 'national' : 'local'));
export const hasArea = (phone: string): boolean => reachOf(phone) === 'local';

/** A name with only its case, width and punctuation taken away. */
export const plainName = remember((name) => foldWords(name).replace(/[^\p{L}\p{N}]+/gu, ''));

export const namesOf = ({ name, aliases }: Pick<Identity, 'name' | 'aliases'>): string[] =>
  present([name, ...aliases]);

/** Names in different scripts may be one name, translated. */
export const isLatin = (text: string): boolean => !/[^\p{sc=Latin}\P{L}]/u.test(text);

export type NameLikeness = 'same' | 'similar' | 'unknown' | 'different';

/** A chain's hotel is written both with and without its town in the middle. */
function hasWordsOf(long: string, short: string): boolean {
  const words = short
    .split(/[\s・]+/)
    .map(plainName)
    .filter(Boolean);
  return (
    words.length >= 2 && keyOfName(short).length >= 4 && words.every((word) => plainName(long).includes(word))
  );
}

const likenessOfPair = remember((pair): NameLikeness => {
  const [a = '', b = ''] = pair.split('\n');
  if (plainName(a) === plainName(b) || namesMatch(a, b)) return 'same';
  // "Deniz Otel" and "Deniz Pansiyon" are two businesses.
  if (keyOfName(a) === keyOfName(b) || annexDiffers(a, b)) return 'different';
  if (namesOverlap(a, b) || hasWordsOf(a, b) || hasWordsOf(b, a))
    return kindsDiffer(a, b) ? 'different' : 'similar';
  return isLatin(a) === isLatin(b) ? 'different' : 'unknown';
});

/** The closest likeness between two sets of names. A translation counts only if no names can be compared. */
export function compareNames(a: string[], b: string[]): NameLikeness {
  const found = a.flatMap((one) => b.map((other) => likenessOfPair(`${one}\n${other}`)));
  return (
    (['same', 'similar', 'different'] as const).find((likeness) => found.includes(likeness)) ?? 'unknown'
  );
}

export const areAlike = (a: string[], b: string[]): boolean =>
  ['same', 'similar'].includes(compareNames(a, b));

export type PlaceLikeness = 'same' | 'unknown' | 'different';

const pairsOf = (text: string): string[] => Array.from(text.slice(1), (_, at) => text.slice(at, at + 2));

/** The last word of a Turkish address's quarter, which its key leaves out. */
const quarterOf = remember(
  (address) => /([\p{L}\d]+)\.? (?:mah|mh)(?:allesi)?\b/u.exec(foldWords(address))?.[1] ?? '',
);

function compareAddress(a: string, b: string): PlaceLikeness {
  const [quarter, otherQuarter] = [quarterOf(a), quarterOf(b)];
  const quartersDiffer =
    quarter && otherQuarter && !quarter.endsWith(otherQuarter) && !otherQuarter.endsWith(quarter);
  const [one, other] = [keyOfAddress(a), keyOfAddress(b)];
  const [numbers, otherNumbers] = [one, other].map((key) => key.match(/\d+/g)?.join('-'));
  if (!numbers || !otherNumbers || isLatin(one) !== isLatin(other)) return 'unknown';
  if (numbers !== otherNumbers)
    return one.startsWith(`${other}-`) || other.startsWith(`${one}-`) ? 'unknown' : 'different';
  if (Math.min(one.length, other.length) >= 5 && (one.endsWith(other) || other.endsWith(one)))
    return quartersDiffer ? 'unknown' : 'same';
  return jaccard(pairsOf(one), pairsOf(other)) >= 0.45 ? 'unknown' : 'different';
}

const NEAR_METRES = 150;
const FAR_METRES = 3000;

export function metresBetween(a: Position, b: Position): number {
  return 111_200 * Math.hypot(a.lat - b.lat, (a.lon - b.lon) * Math.cos((a.lat * Math.PI) / 180));
}

export function compareAddresses(a: string[], b: string[]): PlaceLikeness {
  return closest(a.flatMap((one) => b.map((other) => compareAddress(one, other))));
}

export function comparePositions(a: Position[], b: Position[]): PlaceLikeness {
  const distances = a.flatMap((one) => b.map((other) => metresBetween(one, other)));
  return closest(
    distances.map((metres) =>
      metres <= NEAR_METRES ? 'same' : metres >= FAR_METRES ? 'different' : 'unknown',
    ),
  );
}

function closest(found: PlaceLikeness[]): PlaceLikeness {
  if (found.includes('same')) return 'same';
  return found.length > 0 && !found.includes('unknown') ? 'different' : 'unknown';
}
