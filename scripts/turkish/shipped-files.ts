import { resolve } from 'node:path';

/** The word list with its licence, as every build holds them. */
export const WORD_LIST_FILES = Object.entries({
  'lexicon.json': 'core/generated/turkish-lexicon.json',
  'NOTICE.txt': 'scripts/turkish/NOTICE.txt',
  'GPL-3.0.txt': 'scripts/turkish/GPL-3.0.txt',
}).map(([name, source]) => ({ absoluteSrc: resolve(source), relativeDest: `turkish-words/${name}` }));
