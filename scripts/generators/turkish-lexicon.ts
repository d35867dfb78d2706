import { packLexicon, type PackedLexicon } from '../../core/language/tr/lexicon.ts';
import { readEntries } from '../turkish/dictionary.ts';
import { readPriors, weighRoots } from '../turkish/priors.ts';

/** The dictionary's roots, each weighed by how common it is. */
export function generate(): PackedLexicon {
  return packLexicon(weighRoots(readEntries(), readPriors()));
}
