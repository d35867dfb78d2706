import { foldToAscii } from '../page/fold.ts';

export interface WordMatch<Role> {
  role: Role;
  /** The list's entry, folded. */
  word: string;
  start: number;
  end: number;
}

/** Finds listed words in text that `foldWords` has folded. */
export type WordFinder<Role> = (folded: string) => WordMatch<Role>[];

interface TrieNode<Role> {
  next: Map<number, TrieNode<Role>>;
  entries: { role: Role; word: string; anyEnding: boolean }[];
}

export const foldWords = (text: string): string => foldToAscii(text);

/** Latin, Greek and Cyrillic letters: the scripts that put spaces between words. */
const isSpaced = (code: number): boolean => (code >= 97 && code <= 122) || (code >= 0xc0 && code < 0x530);
const isHan = (code: number): boolean => code >= 0x3400 && code <= 0x9fff;
const isKatakana = (code: number): boolean => code >= 0x30a1 && code <= 0x30fc && code !== 0x30fb;

/** One pass over the text however many words there are, which a regular expression does not manage. */
export function wordFinder<Role extends string>(
  lists: Iterable<[Role, readonly string[]]>,
): WordFinder<Role> {
  const root: TrieNode<Role> = { next: new Map(), entries: [] };
  for (const [role, words] of lists) for (const word of words) insert(root, role, word);
  // Most positions start no word, and an array says so sooner than a map.
  const starts = new Uint8Array(0x10000);
  for (const code of root.next.keys()) starts[code] = 1;
  return (text) => {
    const matches: WordMatch<Role>[] = [];
    let inWord = false;
    for (let start = 0; start < text.length; start++) {
      const first = text.charCodeAt(start);
      const wasInWord = inWord;
      inWord = isSpaced(first);
      if ((inWord && wasInWord) || starts[first] === 0) continue;

      let node = root.next.get(first);
      for (let end = start + 1; node; node = node.next.get(text.charCodeAt(end++))) {
        if (node.entries.length === 0) continue;
        for (const { role, word, anyEnding } of node.entries) {
          if (anyEnding) matches.push({ role, word, start, end: endOfWord(text, end) });
          else if (standsAlone(text, start, end)) matches.push({ role, word, start, end });
        }
      }
    }
    return matches;
  };
}

function insert<Role>(root: TrieNode<Role>, role: Role, listed: string): void {
  const word = foldWords(listed.replace(/\*$/, ''));
  let node = root;
  for (let at = 0; at < word.length; at++) {
    const child = node.next.get(word.charCodeAt(at)) ?? { next: new Map(), entries: [] };
    node.next.set(word.charCodeAt(at), child);
    node = child;
  }
  const anyEnding = listed.endsWith('*');
  const known = node.entries.find((entry) => entry.role === role);
  if (known) known.anyEnding ||= anyEnding;
  else node.entries.push({ role, word, anyEnding });
}

function endOfWord(text: string, from: number): number {
  let end = from;
  while (isSpaced(text.charCodeAt(end))) end++;
  return end;
}

/** Keeps `inn` out of `dinner`, `宿` out of `新宿`, `の宿` out of `の宿題` and `イン` out of `ワイン`. */
function standsAlone(text: string, start: number, end: number): boolean {
  const [before, last, after] = [text.charCodeAt(start - 1), text.charCodeAt(end - 1), text.charCodeAt(end)];
  if (isSpaced(last)) return !isSpaced(after);
  if (end - start > 2) return true;
  if (isKatakana(last)) return !isKatakana(before) && !isKatakana(after);
  if (end - start === 1) return !(isHan(last) && (isHan(before) || isHan(after)));
  return !(text[start] === 'の' && isHan(after));
}
