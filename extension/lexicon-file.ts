import type { PackedLexicon } from '../core/language/tr/lexicon.ts';

/** Built in place of `core/language/tr/lexicon-file.ts`, since a service worker cannot `import()`. */
export async function readLexicon(): Promise<PackedLexicon> {
  return (await fetch('/turkish-words/lexicon.json')).json();
}
