import { hash32 } from '../../hash.ts';
import type { ModelSettings } from '../../protocol/model.ts';
import { isContentWord, isDense, type TokenisedZone, type PageTerms, type Term } from '../common/terms.ts';
import { gramHashes } from './grams.ts';
import { KeyIndex } from './key-index.ts';

/**
 * A feature's key is a hash whose low bits name its group. Each group is normalised by itself, so that the
 * few words of a title or an address are not drowned by the body.
 */
export const GROUP = { root: 0, gram: 1, functionWord: 2, tag: 3, url: 4, bias: 5, noun: 6 } as const;
const GROUP_MASK = 7;

/** The length of each group's part of a page's vector, chosen by cross-validation on training data. */
export const GROUP_LENGTHS = [1, 1, 0.2, 0.5, 0.5, 0.3, 1];

export const groupOf = (key: number): number => key & GROUP_MASK;
/** The group overwrites the hash's low bits, so multiplying first mixes them into the rest. */
export const keyOf = (hash: number, group: number): number =>
  (Math.imul(hash, 0x9e3779b1) & ~GROUP_MASK) | group;

/** With no rival class to cancel them out, n-grams and common verbs would make all pages alike. */
export const isUsed = (key: number, classCount: number): boolean =>
  (groupOf(key) === GROUP.noun) === (classCount === 1);

/** The group that holds a model's whole words. */
export const wordGroup = (classCount: number): number => (classCount === 1 ? GROUP.noun : GROUP.root);

export interface Features {
  keys: Int32Array;
  /** Sublinear term frequencies. */
  values: Float32Array;
}

/** Reused from page to page: allocating it anew would take as long as filling it. */
const index = new KeyIndex();
let counts = new Float32Array(1024);

function count(key: number, amount: number): number {
  const row = index.add(key);
  if (row === counts.length) {
    const earlier = counts;
    (counts = new Float32Array(row * 2)).set(earlier);
  }
  counts[row]! += amount;
  return row;
}

export function featuresOf(terms: PageTerms, settings: ModelSettings): Features {
  counts.fill(0, 0, index.size);
  index.clear();
  const nounWeights = new Map<number, number>();
  count(keyOf(0, GROUP.bias), 1);
  for (const zone of terms) {
    if (zone.weight === 0) continue;
    for (const term of zone.terms) {
      const hash = hash32(term.root);
      const amount = term.count * zone.weight;
      count(keyOf(hash, isContentWord(term) ? GROUP.root : GROUP.functionWord), amount);
      if (zone.kind === 'tag') count(keyOf(hash, GROUP.tag), amount);
      if (isNoun(term)) nounWeights.set(count(keyOf(hash, GROUP.noun), amount), likelyRarity(term.root));
    }
    countGrams(gramText(zone, settings), zone.kind === 'url' ? GROUP.url : GROUP.gram, zone.weight);
  }
  const values = counts.slice(0, index.size);
  for (let row = 0; row < values.length; row++)
    if (values[row]! > 1) values[row] = 1 + Math.log(values[row]!);
  for (const [row, weight] of nounWeights) values[row]! *= weight;
  return { keys: index.keys.slice(), values };
}

function countGrams(text: string, group: number, weight: number): void {
  const hashes = gramHashes(text);
  for (let at = 0; at < hashes.length; at++) count(keyOf(hashes[at]!, group), weight);
}

const isNoun = ({ type }: Term): boolean => type === 'noun' || type === 'abbreviation';

/** Pages of one class cannot show which words are common everywhere, but those tend to be short. */
const likelyRarity = (root: string): number => Math.min(root.length * (isDense(root) ? 2.5 : 1), 8);

/** Words that the user's filters leave out must not come back as n-grams. */
function gramText({ text, terms }: TokenisedZone, { minLength, wordTypes }: ModelSettings): string {
  const isFiltered = minLength > 1 || wordTypes.length > 0;
  return isFiltered ? terms.map((term) => `${term.word} `.repeat(term.count)).join('') : text;
}
