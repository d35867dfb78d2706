import type { WordAnalysis, Language, WordType } from '../common/language.ts';
import { remember } from '../../remember.ts';
import { spacedWords, tidy } from '../common/spelling.ts';
import { rootOf, singular } from './stem.ts';

const CLOSED_WORDS: [WordType, string][] = [
  [
    'pronoun',
    'i me my mine myself you your yours yourself he him his himself she her hers herself it its itself we us our ours ourselves they them their theirs themselves this that these those who whom whose which what',
  ],
  [
    'verb',
    "be am is are was were been being have has had having do does did done can cannot could may might must shall should will would don't doesn't didn't isn't aren't wasn't weren't can't won't",
  ],
  ['exclamation', 'oh ah wow hey hello hi oops hooray alas yes'],
  [
    'other',
    'a an the and or but nor so if as than then because while although though of in on at to for from by with without about into onto over under between among through during before after above below up down out off not no all any each every some both such very too also just only here there when where why how more most always perhaps',
  ],
];

const closedTypes = new Map(
  CLOSED_WORDS.flatMap(([type, words]) => words.split(' ').map((word) => [word, type])),
);

/** There is no lexicon, so an open word's type is told from its ending, and is `noun` by default. */
function typeOf(written: string, word: string, root: string): WordType {
  if (!/\p{L}/u.test(word)) return 'other';
  if (/^[A-Z]{2,4}$/.test(written)) return 'abbreviation';
  if (/(?:ed|ing)$/.test(word) && root !== singular(word)) return 'verb';
  if (/.{3}(?:ous|ful|less|able|ible|ical)$/.test(word)) return 'adjective';
  return /(?:al|ful|ous|ive|ent|ed|ing|ate)ly$/.test(word) ? 'other' : 'noun';
}

function analyze(written: string): WordAnalysis {
  const word = tidy(written)
    .toLowerCase()
    .replace(/'(?:s|d|m|ll|re|ve)?$/, '');
  const closedType = closedTypes.get(word);
  if (closedType) return { root: word, type: closedType };
  const root = /^[a-z]+$/.test(word) ? rootOf(word) : word;
  return { root, type: typeOf(written, word, root) };
}

export const english: Language = { code: 'en', words: spacedWords, analyze: remember(analyze) };
