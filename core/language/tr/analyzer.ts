import type { WordAnalysis } from '../common/language.ts';
import { lowerCase, withoutCircumflex } from './letters.ts';
import type { Lexicon } from './lexicon.ts';
import { parsesOf, type Parse } from './parses.ts';

const LONGEST_WORD = 60;
const NAME_IN_LOWER_CASE_COST = 5;
/** A URL writes names in lower case too. */
const NAME_IN_ASCII_COST = 2;
/** A capitalised word whose parse costs more than this is taken for a name that the lexicon lacks. */
const UNKNOWN_NAME_COST = 19;
const UNKNOWN_NAME_COST_A_LETTER = 0.9;

/** The parses of a word as it is written. */
export function parsesAsWritten(written: string, lexicon: Lexicon): Parse[] {
  if (written.length > LONGEST_WORD) return [];
  const word = lowerCase(written);
  const isAscii = /^[a-z]+$/i.test(written);
  const parses = parsesOf(withoutCircumflex(word), isAscii, lexicon);
  const nameCost = isAscii ? NAME_IN_ASCII_COST : NAME_IN_LOWER_CASE_COST;
  const capitalised = written[0] !== word[0];
  for (const parse of parses) {
    if (!capitalised && parse.stem.rootClass === 'P') parse.cost += nameCost;
  }
  const limit = capitalised ? UNKNOWN_NAME_COST + UNKNOWN_NAME_COST_A_LETTER * word.length : Infinity;
  return parses.filter((parse) => parse.cost < limit);
}

function cheapest(parses: Parse[]): Parse | undefined {
  let best = parses[0];
  for (const parse of parses) if (parse.cost < best!.cost) best = parse;
  return best;
}

export function analyzeWord(written: string, lexicon: Lexicon): WordAnalysis {
  if (written.endsWith('.') && /^\p{L}+\.$/u.test(written)) return analyzeWord(written.slice(0, -1), lexicon);
  const apostrophe = written.indexOf("'");
  if (apostrophe > 0)
    return analyzeName(written.slice(0, apostrophe), lowerCase(written.slice(apostrophe + 1)), lexicon);
  const parse = cheapest(parsesAsWritten(written, lexicon));
  return parse ? { root: rootAsWritten(parse, written), type: parse.type } : unknown(written);
}

/** What stands before an apostrophe is the root, unless it ends in a possessive: Sağlık Bakanlığı'na. */
function analyzeName(name: string, suffixes: string, lexicon: Lexicon): WordAnalysis {
  const parses = parsesAsWritten(name, lexicon);
  const whole = cheapest(
    parses.filter(({ stem }) => stem.text === stem.root && stem.text.length === name.length),
  );
  const possessed = /[ıiuü]$/.test(lowerCase(name)) && /^(n|yl|$)/.test(suffixes);
  const parse = possessed ? (cheapest(parses.filter(({ type }) => type === 'noun')) ?? whole) : whole;
  if (!parse) return unknown(name);
  return {
    root: rootAsWritten(parse, name),
    type: parse.type === 'abbreviation' ? parse.type : 'noun',
  };
}

function rootAsWritten({ stem: { root } }: Parse, written: string): string {
  if (!/[âîû]/i.test(written)) return root;
  const start = lowerCase(written).slice(0, root.length);
  return withoutCircumflex(start) === root ? start : root;
}

function unknown(written: string): WordAnalysis {
  // Without a Turkish letter an unknown word is probably foreign, and its I is the capital of i.
  const root = /^[\w]+$/.test(written) ? written.toLowerCase() : lowerCase(written);
  if (!/\p{L}/u.test(written)) return { root, type: 'other' };
  return { root, type: /^\p{Lu}{2,4}$|^(\p{L}\.){2,}$/u.test(written) ? 'abbreviation' : 'noun' };
}
