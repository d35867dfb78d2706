import type { WordType } from '../common/language.ts';
import type { State } from './grammar.ts';
import { isVowel } from './letters.ts';
import { fronted, harmonyOf, spelled, type Spelling } from './sounds.ts';

export const ROOT_CLASSES = {
  N: { type: 'noun', state: 'nominal' },
  /** A name. */
  P: { type: 'noun', state: 'nominal' },
  A: { type: 'adjective', state: 'nominal' },
  V: { type: 'verb', state: 'verb' },
  K: { type: 'abbreviation', state: 'end' },
  E: { type: 'exclamation', state: 'end' },
  /** An adverb. */
  D: { type: 'other', state: 'predicate' },
} as const satisfies Record<string, { type: WordType; state: State }>;

export type RootClass = keyof typeof ROOT_CLASSES;

/** What a root does when it takes a suffix, by the letter that marks it in the lexicon. */
export const CHANGES = {
  /** kitap, kitabı */
  softens: 's',
  /** burun, burnu */
  dropsVowel: 'd',
  /** hak, hakkı */
  doubles: 't',
  /** saat, saati */
  takesFrontVowels: 'f',
  /** Either harmony, by meaning: solda (on the left), solde (on the note G). */
  takesEitherVowels: 'e',
  /** The plain spelling also occurs before a vowel: metin gives metni and metini. */
  mayStay: 'm',
  /** Ends in a possessive: zeytinyağı, zeytinyağına */
  compound: 'c',
  /** su, suyu */
  takesY: 'y',
} as const;

export interface Root {
  root: string;
  rootClass: RootClass;
  /** Letters from `CHANGES`. */
  changes: string;
  /** About -ln of the root's share of running words. */
  cost: number;
}

export interface StemSpelling extends Spelling {
  state: State;
}

const SOFT: Record<string, string> = { p: 'b', ç: 'c', t: 'd', k: 'ğ', g: 'ğ' };
const HARD: Record<string, string> = { b: 'p', c: 'ç', d: 't', ğ: 'k' };

/** Every way in which a root is spelled at the start of a word. */
export function stemsOf({ root, rootClass, changes }: Omit<Root, 'cost'>): StemSpelling[] {
  if (changes.includes(CHANGES.takesEitherVowels)) {
    const rest = changes.replace(CHANGES.takesEitherVowels, '');
    const both = [rest, rest.replace(CHANGES.takesFrontVowels, '')];
    return both.flatMap((one) => stemsOf({ root, rootClass, changes: one }));
  }
  const { state } = ROOT_CLASSES[rootClass];
  const harmony = changes.includes(CHANGES.takesFrontVowels) ? fronted(harmonyOf(root)) : harmonyOf(root);
  const plain = { ...spelled(root, harmony), state };
  const start = root.slice(0, -1);
  if (changes.includes(CHANGES.compound)) {
    const bare = start.replace(/(?<=[aeıioöuü])s$/, '').replace(/[bcdğ]$/, (letter) => HARD[letter]!);
    const bares = [...new Set([bare, start])].map((text) => spelled(text, harmony));
    return [
      plain,
      { ...plain, state: 'possessedThird' },
      ...bares.map((one) => ({ ...one, state: 'compound' as const })),
    ];
  }
  if (rootClass === 'V' && isVowel(root.at(-1))) {
    return [plain, { ...spelled(start, harmonyOf(start), 'open'), state: 'clippedVerb' }];
  }
  const changed = beforeVowel(root, changes);
  if (changed === root) return [plain];
  const kept = changes.includes(CHANGES.mayStay) ? plain : { ...spelled(root, harmony, 'closed'), state };
  return [kept, { ...spelled(changed, harmony, 'open'), state }];
}

function beforeVowel(root: string, changes: string): string {
  let start = root.slice(0, -1);
  let last = root.slice(-1);
  if (changes.includes(CHANGES.softens)) last = root.endsWith('nk') ? 'g' : (SOFT[last] ?? last);
  if (changes.includes(CHANGES.dropsVowel)) start = start.slice(0, -1);
  if (changes.includes(CHANGES.doubles)) start += last;
  return start + last + (changes.includes(CHANGES.takesY) ? 'y' : '');
}
