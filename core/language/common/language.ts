export const WORD_TYPES = [
  'noun',
  'verb',
  'abbreviation',
  'adjective',
  'pronoun',
  'exclamation',
  'other',
] as const;

/** Proper nouns are nouns. Adverbs, conjunctions, particles and numbers are `other`. */
export type WordType = (typeof WORD_TYPES)[number];

export interface WordAnalysis {
  /** In lower case. A word that cannot be analysed is its own root. */
  readonly root: string;
  readonly type: WordType;
}

export interface Language {
  readonly code: string;
  /** Splits text into words, in order. Give each to `analyze` as it is: its case may tell a name from a word. */
  words(text: string): string[];
  /** Takes any word, also one from a URL, where accents are missing. Recent answers are cached. */
  analyze(word: string): WordAnalysis;
}
