import type { WordType } from '../language.ts';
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

/** Roots by the first letters of their stems, as `kitapNs92`: root, class, changes, cost in tenths. */
export type PackedLexicon = Record<string, string>;

/** The stems that start as this ASCII spelling does, by their own ASCII spelling. */
export type Lexicon = (ascii: string) => ReadonlyMap<string, Stem[]>;

/** Stems of fewer letters share the shelf of every word that starts with them. */
const SHELF_LETTERS = 3;
const PACKED_ROOT = /([^A-Z]+)([A-Z])([a-z]*)(\d+)/g;

const shelfOf = (text: string): string => asciiSpelling(text.slice(0, SHELF_LETTERS));

export function packLexicon(roots: readonly Root[]): PackedLexicon {
  const packed: PackedLexicon = Object.create(null);
  for (const one of roots) {
    const entry = `${one.root}${one.rootClass}${one.changes}${Math.round(one.cost * 10)}`;
    for (const shelf of new Set(stemsOf(one).map((stem) => shelfOf(stem.text))))
      packed[shelf] = (packed[shelf] ?? '') + entry;
  }
  return packed;
}

/** Unpacks a shelf when a word first needs it, so that a short text costs little time and memory. */
export function openLexicon(packed: PackedLexicon): Lexicon {
  const closed = closedStems();
  const shelves = new Map<string, Map<string, Stem[]>>();
  const stemsOn = (shelf: string): Stem[] => [
    ...(closed.get(shelf) ?? []),
    ...unpack(packed[shelf] ?? '', shelf),
  ];
  const shelfAt = (key: string): ReadonlyMap<string, Stem[]> => {
    const known = shelves.get(key);
    if (known) return known;
    const shorter = key.length > 1 ? shelfAt(key.slice(0, -1)) : new Map<string, Stem[]>();
    if (!Object.hasOwn(packed, key) && !closed.has(key)) return shorter;
    const shelf = new Map(shorter);
    for (const stem of stemsOn(key)) append(shelf, asciiSpelling(stem.text), stem);
    shelves.set(key, shelf);
    return shelf;
  };
  return (ascii) => shelfAt(ascii.slice(0, SHELF_LETTERS));
}

function append(stems: Map<string, Stem[]>, key: string, stem: Stem): void {
  stems.set(key, [...(stems.get(key) ?? []), stem]);
}

function unpack(entries: string, shelf: string): Stem[] {
  const stems: Stem[] = [];
  for (const [, root = '', letter, changes = '', tenths] of entries.matchAll(PACKED_ROOT)) {
    const rootClass = letter as RootClass;
    const cost = Number(tenths) / 10;
    const { type } = ROOT_CLASSES[rootClass];
    for (const { text, state, sound } of stemsOf({ root, rootClass, changes })) {
      if (shelfOf(text) === shelf)
        stems.push({ text, root, rootClass, type, cost, place: Place.of(state, sound) });
    }
  }
  return stems;
}

function closedStems(): Map<string, Stem[]> {
  const stems = new Map<string, Stem[]>();
  for (const [words, type, state, cost] of CLOSED_WORDS) {
    for (const word of words.split(' ')) {
      const [text = '', root = text] = word.split(':');
      const place = Place.of(state, spelled(text, harmonyOf(text)).sound);
      append(stems, shelfOf(text), { text, root, rootClass: null, type, cost, place });
    }
  }
  return stems;
}
