// Reads the roots of nlptoolkit-dictionary, whose lines are a word and its flags: `kitap CL_ISIM IS_SD`.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { CLOSED_WORDS } from '../../core/language/tr/closed-words.ts';
import { withoutCircumflex } from '../../core/language/tr/letters.ts';
import { CHANGES, type RootClass } from '../../core/language/tr/stems.ts';

export interface Entry {
  root: string;
  rootClass: RootClass;
  changes: string;
  /** The classes that the word may have when it bears no suffix. */
  alsoAdjective: boolean;
  alsoAdverb: boolean;
  /** The suffix that made the word from another, if any: `mA` for açıklama. */
  lastSuffix: string;
}

const NOUN_CHANGES: [flag: RegExp, change: string][] = [
  [/^IS_(SD|KG|UDOD)$/, CHANGES.softens],
  [/^IS_(UD|UDOD)$/, CHANGES.dropsVowel],
  [/^IS_ST$/, CHANGES.doubles],
  [/^IS_UU$/, CHANGES.takesFrontVowels],
  [/^IS_UUU$/, CHANGES.takesEitherVowels],
  [/^IS_(SDD|UDD|STT|SU)$/, CHANGES.mayStay],
  [/^IS_(BILEŞ|B_SD|B_SI|B_UD)$/, CHANGES.compound],
  [/^IS_SU$/, CHANGES.takesY],
];
const VERB_CHANGES: [flag: RegExp, change: string][] = [
  [/^F_SD$/, CHANGES.softens],
  [/^F_UD$/, CHANGES.dropsVowel + CHANGES.mayStay],
];

export function dictionaryLines(file: string): string[][] {
  const path = createRequire(import.meta.url).resolve(`nlptoolkit-dictionary/${file}`);
  return readFileSync(path, 'utf8')
    .split(/\r?\n/)
    .map((line) => withoutCircumflex(line).split(' '));
}

export function readEntries(): Entry[] {
  const parts = new Map(dictionaryLines('turkish_morphological_lexicon.txt') as [string, string][]);
  const flagsByWord = new Map<string, string[]>();
  for (const [word = '', ...flags] of dictionaryLines('turkish_dictionary.txt')) {
    if (/^[a-zçğıöşü]{2,}$/.test(word) && !isMiscasedName(word, flags))
      flagsByWord.set(word, [...(flagsByWord.get(word) ?? []), ...flags]);
  }
  const closed = new Set(CLOSED_WORDS.flatMap(([words]) => words.split(' ')));
  return [...flagsByWord].flatMap(([root, flags]) =>
    classesOf(flags, closed.has(root)).map((rootClass) => ({
      root,
      rootClass,
      changes: changesOf(root, flags, rootClass),
      alsoAdjective: rootClass === 'N' && flags.some((flag) => flag.endsWith('ADJ')),
      alsoAdverb: (rootClass === 'N' || rootClass === 'A') && flags.includes('IS_ADVERB'),
      lastSuffix: isVerbInItsOwnRight(root, flags)
        ? ''
        : (/\+([^+]+)$/.exec(parts.get(root) ?? '')?.[1] ?? ''),
    })),
  );
}

/** A word may be a verb and one thing more. */
function classesOf(flags: string[], isClosedWord: boolean): RootClass[] {
  const verb: RootClass[] = flags.includes('CL_FIIL') ? ['V'] : [];
  const has = (pattern: RegExp): boolean => flags.some((flag) => pattern.test(flag));
  if (has(/^CL_ISI/)) return [...verb, 'N'];
  if (has(/ADJ$|^IS_DUP$/)) return [...verb, 'A'];
  if (isClosedWord) return verb;
  if (has(/^IS_KIS$/)) return [...verb, 'K'];
  if (has(/^IS_INTERJ$/)) return [...verb, 'E'];
  if (has(/^IS_(ADVERB|CONJ|POSTP)$/)) return [...verb, 'D'];
  return has(/^IS_OA$/) ? [...verb, 'P'] : verb;
}

function changesOf(root: string, flags: string[], rootClass: RootClass): string {
  const rules = rootClass === 'V' ? VERB_CHANGES : NOUN_CHANGES;
  const changes = rules
    .map(([pattern, change]) => (flags.some((flag) => pattern.test(flag)) ? change : ''))
    .join('');
  // The dictionary also flags compounds that end in no possessive.
  return /[ıiuü]$/.test(root) ? changes : changes.replace(CHANGES.compound, '');
}

/** The dictionary gives a conjugation class to bulun (be present), but none to a mere passive such as yazıl. */
function isVerbInItsOwnRight(root: string, flags: string[]): boolean {
  return /[ln]$/.test(root) && flags.some((flag) => /^F\d/.test(flag));
}

/** Foreign names were put in lower case by the Turkish rule, which gave ınstagram and ıbm. */
function isMiscasedName(word: string, flags: string[]): boolean {
  const isOnlyName = flags.every((flag) => flag === 'IS_OA' || flag === 'IS_KIS');
  return isOnlyName && word.startsWith('ı') && /^ı[bcdfmnpt]|[eioöü]/.test(word);
}
