import packed from '../../generated/turkish-lexicon.json';
import type { Language } from '../common/language.ts';
import { remember } from '../../remember.ts';
import { spacedWords, tidy } from '../common/spelling.ts';
import { analyzeWord } from './analyzer.ts';
import { openLexicon } from './lexicon.ts';

const lexicon = openLexicon(packed);

export const turkish: Language = {
  code: 'tr',
  words: spacedWords,
  analyze: remember((word) => analyzeWord(tidy(word), lexicon)),
};
