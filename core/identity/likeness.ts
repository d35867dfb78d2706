import { present, sum } from '../lists.ts';
import { foldWords } from '../profiles/word-finder.ts';
import { remember } from '../remember.ts';
import type { Identity } from './identity.ts';
import { shareIn, withAccentsOf, wordsOfName, type NameWords } from './name-words.ts';
import { annexDiffers, kindsDiffer, nameKey, namesMatch, partsOf } from './names.ts';
import { rarityOf, type WordCounts } from './rarity.ts';

export const keyOfName = remember(nameKey);

/** A name with only its case, width and punctuation taken away. */
export const plainName = remember((name) => foldWords(name).replace(/[^\p{L}\p{N}]+/gu, ''));

export const namesOf = ({ name, aliases }: Pick<Identity, 'name' | 'aliases'>): string[] =>
  present([name, ...aliases]);

export const isLatin = (text: string): boolean => !/[^\p{sc=Latin}\P{L}]/u.test(text);

/** `similar` names differ in words that one of them adds. `unknown` ones may be one name, translated. */
export type NameLikeness = 'same' | 'similar' | 'unknown' | 'different';

/** How two names compare. The numbers run from 0 to 1, and count each word by its rarity. */
export interface NameComparison {
  likeness: NameLikeness;
  /** The share of one name that the other has, for the name of which it has more, and for that of which less. */
  within: number;
  whole: number;
  /** The weight of the shared words. One rare word makes it 1. */
  shared: number;
  /** Whether the word that each begins with is in the other. */
  lead: number;
  /** "Deniz Otel" and "Deniz Pansiyon"; a hotel and a flat that is named after it. */
  otherKind: boolean;
  /** A house and its annex; two brands of one chain. */
  otherHouse: boolean;
  otherScript: boolean;
}

export function compareName(first: string, second: string, counts: WordCounts = {}): NameComparison {
  const [a, b] = [withAccentsOf(second, first), withAccentsOf(first, second)];
  const [one, other] = [wordsOfName(a), wordsOfName(b)];
  const [ofOne, ofOther] = [coverage(one, other, counts), coverage(other, one, counts)];
  const isEqual = plainName(a) === plainName(b) || namesMatch(a, b);
  const otherScript = one.script !== other.script && !isEqual;
  const otherKind = !isEqual && (kindsDiffer(a, b) || isFlatBeside(one, b) || isFlatBeside(other, a));
  const otherHouse =
    !isEqual &&
    ((!otherScript && annexDiffers(a, b)) ||
      differ(one.numbers, other.numbers) ||
      lacksBrandOf(one, other) ||
      lacksBrandOf(other, one));
  const likenessOf = (): NameLikeness => {
    if (isEqual) return 'same';
    const isNested = ofOne.isInside || ofOther.isInside;
    if (!isNested) return otherScript ? 'unknown' : 'different';
    if (otherKind || otherHouse) return 'different';
    return ofOne.isInside && ofOther.isInside ? 'same' : 'similar';
  };
  return {
    likeness: likenessOf(),
    within: isEqual ? 1 : Math.max(ofOne.share, ofOther.share),
    whole: isEqual ? 1 : Math.min(ofOne.share, ofOther.share),
    shared: Math.min(1, Math.max(ofOne.weight, ofOther.weight)),
    lead: isEqual ? 1 : (ofOne.lead + ofOther.lead) / 2,
    otherKind,
    otherHouse,
    otherScript,
  };
}

const differ = (a: string, b: string): boolean => a !== '' && b !== '' && a !== b;

/** "Ibis Gare du Nord" is not "Ibis Budget Gare du Nord". A name with no brand may be either. */
const lacksBrandOf = (name: NameWords, other: NameWords): boolean =>
  name.brand.length > 0 && other.brand.some((word) => shareIn(name, word, other) < 1);

/** A name with no word for its kind is mostly a hotel's, so only another flat's name fits a flat's. */
const isFlatBeside = ({ isFlat }: NameWords, name: string): boolean =>
  isFlat && !wordsOfName(name).isFlat && !partsOf(name).kinds.includes('apart');

/** Lighter words, such as "de" or a brand's tail, may come and go. */
const TELLING = 0.5;

/** How much of a name another has. */
function coverage(
  name: NameWords,
  other: NameWords,
  counts: WordCounts,
): { share: number; weight: number; lead: number; isInside: boolean } {
  const words = name.words.map((word) => ({
    isTelling: word.weight >= TELLING,
    weight: word.weight * rarityOf(word, counts),
    rarity: rarityOf(word, counts),
    found: shareIn(other, word, name),
  }));
  const telling = words.filter(({ isTelling }) => isTelling);
  const needed = telling.length > 0 ? telling : words;
  const weight = sum(words.map((word) => word.weight * word.found));
  return {
    share: weight / (sum(words.map((word) => word.weight)) || 1),
    weight,
    lead: needed[0] ? needed[0].found * Math.sqrt(needed[0].rarity) : 0,
    isInside: needed.length > 0 && needed.every(({ found }) => found === 1),
  };
}

const likenessOfPair = remember((pair) => {
  const [a = '', b = ''] = pair.split('\n');
  return compareName(a, b).likeness;
});

/** The closest first. A translation counts only if no names can be compared. */
export const BY_CLOSENESS = ['same', 'similar', 'different', 'unknown'] as const;

/** The closest likeness between two sets of names. */
export function compareNames(a: string[], b: string[]): NameLikeness {
  const found = a.flatMap((one) => b.map((other) => likenessOfPair(`${one}\n${other}`)));
  return BY_CLOSENESS.find((likeness) => found.includes(likeness)) ?? 'unknown';
}

export const areAlike = (a: string[], b: string[]): boolean =>
  ['same', 'similar'].includes(compareNames(a, b));
