import { isVowel } from './letters.ts';

/** The high vowel that a suffix takes. It also settles the low one: a after ı and u, e after i and ü. */
export type Harmony = 'ı' | 'i' | 'u' | 'ü';

/**
 * How a stem ends. A stem that changes before a vowel has two spellings: `closed` (kitap, burun) takes no
 * vowel, and `open` (kitab, burn) must have one.
 */
export type Ending = 'vowel' | 'consonant' | 'closed' | 'open';

/** All that a suffix needs to know about what it follows. */
export interface Sound {
  harmony: Harmony;
  ending: Ending;
  voiceless: boolean;
}

export interface Spelling {
  text: string;
  sound: Sound;
}

const HARMONY: Record<string, Harmony> = { a: 'ı', ı: 'ı', e: 'i', i: 'i', o: 'u', u: 'u', ö: 'ü', ü: 'ü' };
const VOICELESS = 'çfhkpsşt';
const FRONTED: Record<Harmony, Harmony> = { ı: 'i', i: 'i', u: 'ü', ü: 'ü' };

export const fronted = (harmony: Harmony): Harmony => FRONTED[harmony];

export function harmonyOf(text: string): Harmony {
  for (let at = text.length - 1; at >= 0; at--) if (isVowel(text[at])) return HARMONY[text[at]!]!;
  return 'i';
}

export function spelled(text: string, harmony: Harmony, ending?: Ending): Spelling {
  const last = text.at(-1) ?? '';
  const natural = isVowel(last) ? 'vowel' : 'consonant';
  return { text, sound: { harmony, ending: ending ?? natural, voiceless: VOICELESS.includes(last) } };
}

/**
 * The spellings of a suffix after a sound. In a template A is a or e, H is ı, i, u or ü, D is d or t, C is c
 * or ç, and a last K is k or ğ. A first letter in brackets appears only where it parts two vowels or two
 * consonants.
 */
export function spellSuffix(template: string, after: Sound): Spelling[] {
  const hasBuffer = template[0] === '(';
  const keepsBuffer = hasBuffer && (template[1] === 'H') !== (after.ending === 'vowel');
  let { harmony, voiceless } = after;
  let text = '';
  for (const symbol of (keepsBuffer ? template[1] : '') + template.slice(hasBuffer ? 3 : 0)) {
    const letter = spellLetter(symbol, harmony, voiceless);
    text += letter;
    harmony = HARMONY[letter] ?? harmony;
    voiceless = VOICELESS.includes(letter);
  }
  const startsWithVowel = isVowel(text[0]);
  if (startsWithVowel ? after.ending === 'closed' || after.ending === 'vowel' : after.ending === 'open')
    return [];
  if (!text.endsWith('K')) return [spelled(text, harmony)];
  const start = text.slice(0, -1);
  return [spelled(`${start}k`, harmony, 'closed'), spelled(`${start}ğ`, harmony, 'open')];
}

function spellLetter(letter: string, harmony: Harmony, voiceless: boolean): string {
  if (letter === 'A') return harmony === 'ı' || harmony === 'u' ? 'a' : 'e';
  if (letter === 'H') return harmony;
  if (letter === 'D') return voiceless ? 't' : 'd';
  if (letter === 'C') return voiceless ? 'ç' : 'c';
  return letter;
}
