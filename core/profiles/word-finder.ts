import { foldToAscii } from '../page/fold.ts';
import { trieOf } from './trie.ts';

export interface WordMatch<Role> {
  role: Role;
  /** The list's entry, folded. */
  word: string;
  start: number;
  end: number;
}

/** Finds listed words in text that `foldWords` has folded. */
export type WordFinder<Role> = (folded: string) => WordMatch<Role>[];

interface Entry<Role> {
  role: Role;
  word: string;
  anyEnding: boolean;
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
  const { next, isEnd, values } = trieOf(entriesOf(lists));
  return (text) => {
    const matches: WordMatch<Role>[] = [];
    let inWord = false;
    for (let start = 0; start < text.length; start++) {
      const first = text.charCodeAt(start);
      const wasInWord = inWord;
      inWord = isSpaced(first);
      if ((inWord && wasInWord) || first === 32) continue;

      let node = next(0, first);
      for (
        let end = start + 1;
        node !== 0;
        node = end < text.length ? next(node, text.charCodeAt(end++)) : 0
      ) {
        if (!isEnd(node)) continue;
        for (const { role, word, anyEnding } of values.get(node)!) {
          if (anyEnding) matches.push({ role, word, start, end: endOfWord(text, end) });
          else if (standsAlone(text, start, end)) matches.push({ role, word, start, end });
        }
      }
    }
    return matches;
  };
}

function entriesOf<Role>(lists: Iterable<[Role, readonly string[]]>): Map<string, Entry<Role>[]> {
  const byWord = new Map<string, Entry<Role>[]>();
  for (const [role, words] of lists) {
    for (const listed of words) {
      const [word, anyEnding] = [foldWords(listed.replace(/\*$/, '')), listed.endsWith('*')];
      const entries = byWord.get(word) ?? [];
      const known = entries.find((entry) => entry.role === role);
      if (known) known.anyEnding ||= anyEnding;
      else byWord.set(word, [...entries, { role, word, anyEnding }]);
    }
  }
  return byWord;
}

function endOfWord(text: string, from: number): number {
  let end = from;
  while (end < text.length && isSpaced(text.charCodeAt(end))) end++;
  return end;
}

/** Keeps `inn` out of `dinner`, `宿` out of `新宿`, `の宿` out of `の宿題` and `イン` out of `ワイン`. */
function standsAlone(text: string, start: number, end: number): boolean {
  // Reading past either end would cost the function its optimised code.
  const before = start > 0 ? text.charCodeAt(start - 1) : 0;
  const last = text.charCodeAt(end - 1);
  const after = end < text.length ? text.charCodeAt(end) : 0;
  if (isSpaced(last)) return !isSpaced(after);
  if (end - start > 2) return true;
  if (isKatakana(last)) return !isKatakana(before) && !isKatakana(after);
  if (end - start === 1) return !(isHan(last) && (isHan(before) || isHan(after)));
  return !(text[start] === 'の' && isHan(after));
}
