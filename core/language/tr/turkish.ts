import type { Language } from '../common/language.ts';
import { remember } from '../../remember.ts';
import { spacedWords, tidy } from '../common/spelling.ts';
import { analyzeWord } from './analyzer.ts';
import { readLexicon } from './lexicon-file.ts';
import { openLexicon } from './lexicon.ts';

export async function loadTurkish(): Promise<Language> {
  const lexicon = openLexicon(await readLexicon());
  return { code: 'tr', words: spacedWords, analyze: remember((word) => analyzeWord(tidy(word), lexicon)) };
}
