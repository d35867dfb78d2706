import type { Language } from '../language.ts';

export const generic: Language = {
  code: 'generic',
  words: (text) => text.normalize('NFKC').match(/\p{L}[\p{L}\p{M}\p{N}]*/gu) ?? [],
  analyze: (word) => ({ root: word.toLowerCase(), type: 'noun' }),
};
