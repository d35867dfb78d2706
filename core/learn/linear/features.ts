import { hash32 } from '../../hash.ts';
import type { ModelSettings } from '../../protocol/model.ts';
import { isContentWord, type ReadZone, type Reading, type Term } from '../reading.ts';
import { KeyIndex } from './key-index.ts';

export const T = ((globalThis as any).T ??= {
  root: 1,
  gram: 1,
  fn: 0.3,
  tag: 0.5,
  url: 0.5,
  lo: 3,
  hi: 5,
  wide: 2,
  C: 1,
  bias: 0.3,
  bal: 0,
  idf: 1,
  tol: 0.1,
  minDf: 1,
  nb: 0,
});

/**
 * A feature's key is a hash whose low bits name its group. Each group is normalised by itself, so that the
 * few words of a title or an address are not drowned by the body.
 */
export const GROUP = { root: 0, gram: 1, functionWord: 2, tag: 3, url: 4, bias: 5 } as const;
const GROUP_BITS = 7;

/** The length of each group's part of a page's vector, by cross-validation on training data. */
export const groupLengths = (): number[] => [T.root, T.gram, T.fn, T.tag, T.url, T.bias];

export const groupOf = (key: number): number => key & GROUP_BITS;
const keyOf = (hash: number, group: number): number => (hash & ~GROUP_BITS) | group;

export const rootKey = (term: Term): number =>
  keyOf(hash32(term.root), isContentWord(term) ? GROUP.root : GROUP.functionWord);

export interface Features {
  keys: Int32Array;
  /** Sublinear term frequencies. */
  values: Float32Array;
}

export function featuresOf(reading: Reading, settings: ModelSettings): Features {
  const characters = reading.reduce((sum, { text }) => sum + text.length, 0);
  const index = new KeyIndex(characters);
  const counts: number[] = [];
  const count = (key: number, amount: number): void => {
    const row = index.add(key);
    if (row === counts.length) counts.push(amount);
    else counts[row]! += amount;
  };
  count(keyOf(0, GROUP.bias), 1);
  for (const zone of reading) {
    if (zone.weight === 0) continue;
    for (const term of zone.terms) {
      count(rootKey(term), term.count * zone.weight);
      if (zone.kind === 'tag') count(keyOf(hash32(term.root), GROUP.tag), term.count * zone.weight);
    }
    const group = zone.kind === 'url' ? GROUP.url : GROUP.gram;
    forEachGram(gramText(zone, settings), group, zone.weight, count);
  }
  const values = new Float32Array(counts.length);
  for (let at = 0; at < values.length; at++)
    values[at] = counts[at]! <= 1 ? counts[at]! : 1 + Math.log(counts[at]!);
  return { keys: index.keys.slice(), values };
}

/** Words that the user's filters leave out must not come back as n-grams. */
function gramText({ text, terms }: ReadZone, { minLength, wordTypes }: ModelSettings): string {
  const isFiltered = minLength > 1 || wordTypes.length > 0;
  return isFiltered ? terms.map(({ word, count }) => `${word} `.repeat(count)).join('') : text;
}

const SPACE = 32;
const FIRST_WIDE_CHARACTER = 0x2e80;

/**
 * Visits the character n-grams within each space-padded word. They catch what roots miss: compounds,
 * misspellings, names, and house style. An East Asian character counts as two.
 */
export function forEachGram(
  text: string,
  group: number,
  weight: number,
  visit: (key: number, weight: number) => void,
): void {
  const folded = ` ${text.normalize('NFKC').replaceAll('İ', 'i').toLowerCase()} `;
  const { lo, hi, wide } = T;
  for (let start = 0; start < folded.length; start++) {
    let hash = 0x811c9dc5;
    let width = 0;
    for (let at = start; at < folded.length; at++) {
      const code = plainCode(folded.charCodeAt(at));
      width += code >= FIRST_WIDE_CHARACTER ? wide : 1;
      if (width > hi) break;
      hash = Math.imul(hash ^ code, 0x01000193);
      if (width >= lo) visit(keyOf(hash ^ (hash << 15) ^ (hash >>> 13), group), weight);
      if (code === SPACE && at > start) break;
    }
  }
}

/** All white space is one, and so are all digits: "CS 414" says what "CS 537" does. */
function plainCode(code: number): number {
  if (code <= SPACE) return SPACE;
  return code >= 48 && code <= 57 && !T.digits ? 48 : code;
}
