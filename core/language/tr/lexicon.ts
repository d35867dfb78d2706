import type { WordType } from '../common/language.ts';
import { CLOSED_WORDS } from './closed-words.ts';
import { asciiSpelling } from './letters.ts';
import { harmonyOf, spelled } from './sounds.ts';
import { ROOT_CLASSES, stemsOf, type Root, type RootClass } from './stems.ts';
import { GrammarNode } from './suffixes.ts';

export interface Stem {
  text: string;
  root: string;
  /** Null for a closed word. */
  rootClass: RootClass | null;
  type: WordType;
  cost: number;
  node: GrammarNode;
}

/**
 * Buckets of stems in ASCII spelling, by their first three letters. A bucket is searched as the sorted text
 * that it is, so nothing is parsed until a word needs it. On the bucket `kit`, ` ab=kitapNs92` gives the stem
 * kitab, its root, class and changes, and its cost in tenths. A root spelled like its stem is left out, and
 * a closed word has no entry beyond its stem.
 */
export type PackedLexicon = Record<string, string>;

/** The stems that a word in ASCII spelling may start with. */
export type Lexicon = (ascii: string) => Stem[];

const BUCKET_LETTERS = 3;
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
    const bucket = stem.slice(0, BUCKET_LETTERS);
    packed[bucket] = `${packed[bucket] ?? ''} ${stem.slice(BUCKET_LETTERS)}=${entries.get(stem)}`;
  }
  return packed;
}

/** A node of the trie that grows over the buckets as words are looked up. */
interface TrieNode {
  stems: Stem[];
  /** One bit for each letter, a to z, with which no stem goes on from here. */
  deadEnds: number;
  letters: string;
  children: TrieNode[];
}

const NO_STEMS: Stem[] = [];

export function openLexicon(packed: PackedLexicon): Lexicon {
  const trie: TrieNode = { stems: NO_STEMS, deadEnds: 0, letters: '', children: [] };
  return (ascii) => {
    const found: Stem[] = [];
    let branch: TrieNode | undefined = trie;
    for (let at = 0; branch && at < ascii.length; at++) {
      const child: number = branch.letters.indexOf(ascii[at]!);
      branch = child >= 0 ? branch.children[child] : grow(branch, ascii, at, packed);
      for (const stem of branch?.stems ?? NO_STEMS) found.push(stem);
    }
    return found;
  };
}

function grow(parent: TrieNode, ascii: string, at: number, packed: PackedLexicon): TrieNode | undefined {
  const letter = ascii.charCodeAt(at) - 97;
  if (letter < 0 || letter > 25 || parent.deadEnds & (1 << letter)) return undefined;
  const start = ascii.slice(0, at + 1);
  const bucket = packed[start.slice(0, BUCKET_LETTERS)] ?? '';
  const mark = ` ${start.slice(BUCKET_LETTERS)}`;
  const first = bucket.indexOf(mark);
  if (first < 0 && start.length >= BUCKET_LETTERS) {
    parent.deadEnds |= 1 << letter;
    return undefined;
  }
  const [rest = ''] = bucket.slice(first + mark.length).split(' ', 1);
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
    const node = GrammarNode.of(state, spelled(text, harmonyOf(text)).sound);
    stems.push({ text, root, rootClass: null, type, cost, node });
  }
  for (const entry of entries.matchAll(PACKED_ROOT)) {
    const [root, rootClass, cost] = [entry[1] || ascii, entry[2] as RootClass, Number(entry[4]) / 10];
    const { type } = ROOT_CLASSES[rootClass];
    for (const { text, state, sound } of stemsOf({ root, rootClass, changes: entry[3]! })) {
      if (asciiSpelling(text) === ascii)
        stems.push({ text, root, rootClass, type, cost, node: GrammarNode.of(state, sound) });
    }
  }
  return stems;
}
