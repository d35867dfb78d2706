import { hash32 } from '../hash.ts';

export const STRATEGIES = ['focused', 'best-first', 'breadth-first'] as const;
export type Strategy = (typeof STRATEGIES)[number];

/** What a crawl knows about links before its first fetch. Plain JSON. */
export interface FocusPlan {
  goal: 'topic' | 'business';
  /** Starting weights of the link model, as [feature, weight]. */
  weights: [number, number][];
}

export interface TrainingPage {
  url: string;
  title: string;
  className: string;
}

const weightsOf = (words: readonly string[]): [number, number][] =>
  words.map((word) => [hash32(word.toLowerCase()) & 0xffff, 1]);

/** For a crawl after some classes of a model. `examples` are the model's pages of every class. */
export function planForTopic(classes: readonly string[], _examples: readonly TrainingPage[]): FocusPlan {
  return { goal: 'topic', weights: weightsOf(classes) };
}

/** For a crawl after a kind of business, from its profile's search and title words in every language. */
export function planForBusiness(words: readonly string[]): FocusPlan {
  return { goal: 'business', weights: weightsOf(words) };
}
