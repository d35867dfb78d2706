import type { WordAnalysis, Language } from '../common/language.ts';
import { remember } from '../../remember.ts';
import { segment } from '../common/segment.ts';
import { spacedWords, tidy } from '../common/spelling.ts';

/** Thai, Lao, Tibetan, Myanmar, Khmer, kana and Han are written without spaces. */
const UNSPACED = /[\u0e00-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff]/;
/** The elided articles and pronouns of French, Italian and Catalan: l'hôtel, dell'albergo. */
const ELISION = /^(?:[cdjlmnst]|qu|un|(?:a|da|de|ne|su)ll)'/;

const splitRun = remember(segment);

function words(text: string): string[] {
  const runs = spacedWords(text);
  return UNSPACED.test(text) ? runs.flatMap((run) => (UNSPACED.test(run) ? splitRun(run) : run)) : runs;
}

function analyze(written: string): WordAnalysis {
  const root = tidy(written).replaceAll('İ', 'i').toLowerCase().replace(ELISION, '');
  return { root, type: /\p{L}/u.test(root) ? 'noun' : 'other' };
}

export const generic: Language = { code: 'generic', words, analyze: remember(analyze) };
