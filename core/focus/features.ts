import { hash32 } from '../hash.ts';
import { foldToAscii } from '../page/fold.ts';

export const KINDS = {
  /** A word of the link's text. */
  anchor: 1,
  /** A word on the link's line. */
  nearby: 2,
  /** A word of the heading above the link, or of its page's title. */
  heading: 3,
  /** A word of the URL's last part. */
  name: 4,
  /** A word of the URL's folders or host. */
  folder: 5,
  /** A fact of form that means the same on any site, such as the URL's depth. */
  shape: 6,
  /** A set of links that tend to be alike: those of one list, one folder or one URL pattern. */
  group: 7,
  /** Where the link was found, such as "in a menu" or "down from an index page". */
  context: 8,
} as const;

export type Kind = (typeof KINDS)[keyof typeof KINDS];

/** A kind and a 20-bit hash in one small integer. */
export type Feature = number;

const HASH_BITS = 20;
const HASH_MASK = 2 ** HASH_BITS - 1;

const featureOf = (kind: Kind, hash: number): Feature =>
  (kind << HASH_BITS) | ((hash ^ (hash >>> HASH_BITS)) & HASH_MASK);
export const namedFeature = (kind: Kind, name: string): Feature => featureOf(kind, hash32(name));
export const kindOf = (feature: Feature): Kind => (feature >>> HASH_BITS) as Kind;
/** The same word, seen in another place. */
export const asKind = (kind: Kind, feature: Feature): Feature => (kind << HASH_BITS) | (feature & HASH_MASK);

/** Cutting a word short stands in for stemming in any language: course, courses; otel, oteller. */
const WORD_LETTERS = 5;
const LONGEST_TEXT = 160;
const TOKEN = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+|[\u0370-\u0dff]+|[\u0e00-\u1dff\u3041-\ud7a3]+/g;

/**
 * The hashes of a text's first words. A number counts by its length, and text without spaces by its pairs
 * of characters: that takes no dictionary, and a link's text is too short to repay one.
 */
function wordHashes(text: string, most: number): number[] {
  const start = text.slice(0, LONGEST_TEXT);
  const hashes = new Set<number>();
  for (const token of (/[^ -~]/.test(start) ? foldToAscii(start) : start).match(TOKEN) ?? []) {
    const first = token.charCodeAt(0);
    if (first <= 0x39) hashes.add(hash32(`#${token.length}`));
    else if (first < 0xe00) hashes.add(hash32(stemOf(token)));
    else
      for (let at = 0; at < Math.max(1, token.length - 1); at++) hashes.add(hash32(token.slice(at, at + 2)));
    if (hashes.size >= most) break;
  }
  return [...hashes].slice(0, most);
}

function stemOf(word: string): string {
  const start = word.slice(0, WORD_LETTERS).toLowerCase();
  return start.length > 3 && start.endsWith('s') ? start.slice(0, -1) : start;
}

export const wordFeatures = (kind: Kind, text: string, most: number): Feature[] =>
  wordHashes(text, most).map((hash) => featureOf(kind, hash));

const FIRST_DIGIT = 48;

/** Four ASCII characters a feature, so that it crosses threads, JSON and SQLite as it is. */
export function packFeatures(features: readonly Feature[]): string {
  const codes: number[] = [];
  for (const feature of features) {
    for (let shift = 18; shift >= 0; shift -= 6) codes.push(FIRST_DIGIT + ((feature >>> shift) & 63));
  }
  return String.fromCharCode(...codes);
}

export function unpackFeatures(packed: string, from: number): Feature[] {
  const features: Feature[] = [];
  for (let at = from; at + 4 <= packed.length; at += 4) {
    let feature = 0;
    for (let digit = 0; digit < 4; digit++)
      feature = (feature << 6) | (packed.charCodeAt(at + digit) - FIRST_DIGIT);
    features.push(feature);
  }
  return features;
}
