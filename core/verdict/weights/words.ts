import type { Values } from './signal.ts';

const WORD = /[a-z]{3,}|[\u30a1-\u30fc]{3,}|[\u4e00-\u9fff]{2}/g;
/** Cutting words short stands in for stemming, in any language. */
const LONGEST_STEM = 7;

/** The different words of a folded text. */
export const stemsOf = (folded: string): Set<string> =>
  new Set(folded.match(WORD)?.map((word) => word.slice(0, LONGEST_STEM)));

/** What each word of a page counts for, so that a long page says no more than a short one. */
export const shareOfStem = (stems: Set<string>): number => 10 / Math.sqrt(stems.size + 50);

/** The log odds that a page's words give. A page with none of the known words has 0. */
export function wordOdds(stems: Set<string>, words: Values): number {
  let hundredths = 0;
  for (const stem of stems) if (Object.hasOwn(words, stem)) hundredths += words[stem] ?? 0;
  return (hundredths / 100) * shareOfStem(stems);
}
