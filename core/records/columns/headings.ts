import { foldToAscii } from '../../page/fold.ts';
import { meansFaxOnly } from '../../page/phones/labels.ts';
import type { Field } from '../../protocol/columns.ts';
import * as words from './heading-words.ts';

/** What a heading says of its column. */
export interface Meaning {
  /** Null when the column is known to be none of ours. */
  field: Field | null;
  /** From 1 for a bare hint to 4 for "Property name". */
  weight: number;
}

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー〒]/u;
const SPACE_IN_UNSPACED = new RegExp(`(?<=${UNSPACED.source}) (?=${UNSPACED.source})`, 'gu');
const LONGEST_HEADING = 60;

/** `施 設 名１` gives `施設名 1`, and `officialUrl` gives `official url`. */
export const foldHeading = (heading: string): string =>
  foldToAscii(heading.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '))
    .replace(/[α-ωά-ώ]/g, (letter) => letter.normalize('NFD').charAt(0))
    .replace(/\d+|[a-z]+/g, ' $& ')
    .replace(/[^\p{L}\p{M}\p{N}〒]+/gu, ' ')
    .replace(SPACE_IN_UNSPACED, '')
    .trim();

/** The same for `Address 1` and `Address 2`. */
export const stemOf = (heading: string): string => foldHeading(heading).replace(/( line)? \d$/, '');

const listOf = (text: string): string[] =>
  text
    .trim()
    .split(/\s+/)
    .map((word) => word.replaceAll('_', ' '));

function patternOf(list: string): RegExp {
  const sources = listOf(list).map((word) =>
    UNSPACED.test(word) ? word.replace('$', '(?= |$)') : `(?<![^ ])${word.replaceAll('*', '[^ ]*')}(?![^ ])`,
  );
  return new RegExp(sources.join('|'));
}

const NOT_OURS = patternOf(words.NOT_OURS);
const OTHER_SUBJECT = patternOf(words.OTHER_SUBJECT);
const OURS = patternOf(words.OURS);
const SECOND_NAME = patternOf(words.SECOND_NAME);
const FIELD_PATTERNS = words.FIELD_WORDS.map(([field, list]) => ({ field, pattern: patternOf(list) }));
const WEAK = new Map(
  words.WEAK_HEADINGS.flatMap(([field, list]) => listOf(list).map((word) => [word, field])),
);

/** A number or a web address is data, whatever words it holds. */
export const looksLikeData = (cell: string): boolean =>
  /\d{3}|:\/\/|^www\.|\w@\w|^[\d\s.,-]+$/.test(cell) || cell.length > LONGEST_HEADING;

/** Undefined for a heading that says nothing. Of a path such as `address.city`, the last part speaks first. */
export function meaningOf(heading: string): Meaning | undefined {
  if (heading.length > 3 * LONGEST_HEADING) return undefined;
  const folded = stemOf(heading);
  if (NOT_OURS.test(folded) || meansFaxOnly(folded)) return { field: null, weight: 1 };
  const last = stemOf(/[^.]+\.?$/.exec(heading)?.[0] ?? '');
  // As in "GEO_X" and "Y coordinate".
  const axis = /^[xy](?= \S+$)|(?<=^\S+ )[xy]$/.exec(last)?.[0] ?? '';
  const weak = WEAK.get(folded) ?? WEAK.get(last) ?? WEAK.get(axis);
  if (weak) return { field: weak, weight: 1 };
  const byLast = fieldIn(last);
  const field = byLast && byLast !== 'name' ? byLast : fieldIn(folded);
  const isOurs = OURS.test(folded);
  // "Postal code", "Country code" and "Licence status" are what they seem.
  const mayBeCode = field === 'postcode' || field === 'country' || field === 'closed';
  if (!mayBeCode && OTHER_SUBJECT.test(folded)) return { field: null, weight: 1 };
  // "Hotel" alone heads the names, and "Hotel area" does not.
  if (!field) return isOurs && folded.replace(OURS, '') === '' ? { field: 'name', weight: 2 } : undefined;
  if (field === 'name' && SECOND_NAME.test(folded.replace(/\bde (?=.)/, '')))
    return { field: 'alias', weight: 2 };
  const isBare = FIELD_PATTERNS.some(({ pattern }) => folded.replace(pattern, '') === '');
  return { field, weight: isOurs ? 4 : isBare ? 3 : 2 };
}

const fieldIn = (folded: string): Field | undefined =>
  // "Postal address" is an address.
  /postal add?res|adresse postale|direccion postal/.test(folded)
    ? 'address'
    : FIELD_PATTERNS.find(({ pattern }) => pattern.test(folded))?.field;
