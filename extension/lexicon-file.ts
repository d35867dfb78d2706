import type { PackedLexicon } from '../core/language/tr/lexicon.ts';

/** Built in place of `core/language/tr/lexicon-file.ts`, since the word list ships as a file of its own, under its licence. */
export async function readLexicon(): Promise<PackedLexicon> {
  return (await fetch('/turkish-words/lexicon.json')).json();
}
