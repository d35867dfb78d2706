import type { WordType } from '../common/language.ts';
import { CLOSED_WORDS } from './closed-words.ts';
import { asciiSpelling } from './letters.ts';
import { harmonyOf, spelled } from './sounds.ts';
import { ROOT_CLASSES, stemsOf, type Root, type RootClass } from './stems.ts';
import { Place } from './suffixes.ts';

export interface Stem {
  text: string;
  root: string;
  /** Null for a closed word. */
  rootClass: RootClass | null;
  type: WordType;
  cost: number;
  place: Place;
}

/**
 * Shelves of stems in ASCII spelling, by their first three letters. A shelf is searched as the sorted text
 * that it is, so nothing is parsed until a word needs it. On the shelf `kit`, ` ab=kitapNs92` gives the stem
 * kitab, its root, class and changes, and its cost in tenths. A root spelled like its stem is left out, and
 * a closed word has no entry beyond its stem.
 */
export type PackedLexicon = Record<string, string>;

/** The stems that a word in ASCII spelling may start with. */
export type Lexicon = (ascii: string) => Stem[];

const SHELF_LETTERS = 3;
const PACKED_ROOT = /([^A-Z]*)([A-Z])([a-z]*)(\d+)/g;

const closedStems = CLOSED_WORDS.flatMap(([words, type, state, cost]) =>
  words.split(' ').map((word) => {
    const [text = '', root = text] = word.split(':');
    return { text, root, type, state, cost, ascii: asciiSpelling(text) };
  }),
);

const closedSpellings = new Set(closedStems.map(({ ascii }) => ascii));

export function packLexicon(roots: readonly Root[]): PackedLexicon {
  const entries = new Map([...closedSpellings].map((ascii) => [ascii, '']));
  for (const one of roots) {
    for (const stem of new Set(stemsOf(one).map(({ text }) => asciiSpelling(text)))) {
      const entry = `${one.root === stem ? '' : one.root}${one.rootClass}${one.changes}${Math.round(one.cost * 10)}`;
      entries.set(stem, (entries.get(stem) ?? '') + entry);
    }
  }
  const packed: PackedLexicon = {};
  for (const stem of [...entries.keys()].sort()) {
    const shelf = stem.slice(0, SHELF_LETTERS);
    packed[shelf] = `${packed[shelf] ?? ''} ${stem.slice(SHELF_LETTERS)}=${entries.get(stem)}`;
  }
  return packed;
}

/** A node of the trie that grows over the shelves as words are looked up. */
interface Branch {
  stems: Stem[];
  /** One bit for each letter, a to z, with which no stem goes on from here. */
  deadEnds: number;
  letters: string;
  children: Branch[];
}

const NO_STEMS: Stem[] = [];

export function openLexicon(packed: PackedLexicon): Lexicon {
  const trunk: Branch = { stems: NO_STEMS, deadEnds: 0, letters: '', children: [] };
  return (ascii) => {
    const found: Stem[] = [];
    let branch: Branch | undefined = trunk;
    for (let at = 0; branch && at < ascii.length; at++) {
      const child: number = branch.letters.indexOf(ascii[at]!);
      branch = child >= 0 ? branch.children[child] : grow(branch, ascii, at, packed);
      for (const stem of branch?.stems ?? NO_STEMS) found.push(stem);
    }
    return found;
  };
}

function grow(parent: Branch, ascii: string, at: number, packed: PackedLexicon): Branch | undefined {
  const letter = ascii.charCodeAt(at) - 97;
  if (letter < 0 || letter > 25 || parent.deadEnds & (1 << letter)) return undefined;
  const start = ascii.slice(0, at + 1);
  const shelf = packed[start.slice(0, SHELF_LETTERS)] ?? '';
  const mark = ` ${start.slice(SHELF_LETTERS)}`;
  const first = shelf.indexOf(mark);
  if (first < 0 && start.length >= SHELF_LETTERS) {
    parent.deadEnds |= 1 << letter;
    return undefined;
  }
  const [rest = ''] = shelf.slice(first + mark.length).split(' ', 1);
  const stems = rest.startsWith('=') ? unpack(start, rest.slice(1)) : NO_STEMS;
  const branch = { stems, deadEnds: 0, letters: '', children: [] };
  parent.letters += ascii[at];
  parent.children.push(branch);
  return branch;
}

function unpack(ascii: string, entries: string): Stem[] {
  const stems: Stem[] = [];
  const closed = closedSpellings.has(ascii) ? closedStems.filter((stem) => stem.ascii === ascii) : [];
  for (const { text, root, type, state, cost } of closed) {
    const place = Place.of(state, spelled(text, harmonyOf(text)).sound);
    stems.push({ text, root, rootClass: null, type, cost, place });
  }
  for (const entry of entries.matchAll(PACKED_ROOT)) {
    const [root, rootClass, cost] = [entry[1] || ascii, entry[2] as RootClass, Number(entry[4]) / 10];
    const { type } = ROOT_CLASSES[rootClass];
    for (const { text, state, sound } of stemsOf({ root, rootClass, changes: entry[3]! })) {
      if (asciiSpelling(text) === ascii)
        stems.push({ text, root, rootClass, type, cost, place: Place.of(state, sound) });
    }
  }
  return stems;
}
