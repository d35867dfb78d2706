import { hash32 } from '../../hash.ts';
import type { ModelSettings } from '../../protocol/model.ts';
import { isContentWord, type ReadZone, type Reading, type Term } from '../reading.ts';
import { KeyIndex } from './key-index.ts';

/**
 * A feature's key is a hash whose low bits name its group. Each group is normalised by itself, so that the
 * few words of a title or an address are not drowned by the body.
 */
export const GROUP = { root: 0, gram: 1, functionWord: 2, tag: 3, url: 4, bias: 5 } as const;
const GROUP_BITS = 7;

/** The length of each group's part of a page's vector, by cross-validation on training data. */
export const GROUP_LENGTHS = [1, 1, 0.2, 0.5, 0.5, 0.3];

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
/** A letter is 3 wide and an East Asian character 4, which gives n-grams of 2 to 4 and of 1 to 3. */
const WIDTH = { letter: 3, wide: 4, least: 4, most: 12 };

/**
 * Visits the character n-grams within each space-padded word. They catch what roots miss: compounds,
 * misspellings, names, and house style.
 */
export function forEachGram(
  text: string,
  group: number,
  weight: number,
  visit: (key: number, weight: number) => void,
): void {
  const folded = ` ${text.normalize('NFKC').replaceAll('İ', 'i').toLowerCase()} `;
  for (let start = 0; start < folded.length; start++) {
    let hash = 0x811c9dc5;
    let width = 0;
    for (let at = start; at < folded.length; at++) {
      const code = Math.max(SPACE, folded.charCodeAt(at));
      width += code >= FIRST_WIDE_CHARACTER ? WIDTH.wide : WIDTH.letter;
      if (width > WIDTH.most) break;
      hash = Math.imul(hash ^ code, 0x01000193);
      if (width >= WIDTH.least) visit(keyOf(hash ^ (hash << 15), group), weight);
      if (code === SPACE && at > start) break;
    }
  }
}
