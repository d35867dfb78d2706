import type { PackedLexicon } from './lexicon.ts';

/**
 * The word list is under GPL-3, so it is a file of its own in every build and never part of a script.
 * The companion's build points this import at its copy; the extension has `extension/lexicon-file.ts` instead.
 */
export async function readLexicon(): Promise<PackedLexicon> {
  return (await import('../../generated/turkish-lexicon.json', { with: { type: 'json' } })).default;
}
