import brands from '../generated/brands.json';
import { commaList } from '../protocol/profile.ts';
import { foldWords, wordFinder } from '../profiles/word-finder.ts';
import { remember } from '../remember.ts';
import { partsOf } from './names.ts';
import { looseSpelling, toRomaji } from './romaji.ts';

export interface Word {
  /** Folded, with kana in Latin letters. */
  text: string;
  /** From 0 to 1, before its rarity is known. */
  weight: number;
  /** In a script that puts no spaces between words, so it may hold several. */
  unspaced: boolean;
}

/** A name, taken apart for comparing. The words for its kind of business are not among its `words`. */
export interface NameWords {
  words: Word[];
  /** The words, with a space on each side of each. */
  spaced: string;
  joined: string;
  script: string;
  /** What marks one of several houses of a name: "12" in "Apartment 12". */
  numbers: string;
  /** The words of the longest known brand in it. */
  brand: Word[];
  isFlat: boolean;
}

/** "by Hilton", ", an IHG Hotel", "(formerly Oak Hotel)": portals add these, and maps leave them out. */
const TAIL =
  / by (?:the )?\S+(?: collection)?|[,–-] an? .*|[,–-] [^,–-]* (?:collection|hotels)\b.*| an? \S+ (?:\S+ )?hotel$| \(.*?\)|(?<=[^ -~])\(.*?\)/g;
const TAIL_WEIGHT = 0.2;

const RUN = /\p{sc=Han}[\p{sc=Han}々ヶ]*|[ぁ-ゔー]+|\d+|[^\p{sc=Han}ぁ-ゔー\d]+/gu;
const UNSPACED = /[\p{sc=Han}ぁ-ゔ\p{sc=Hangul}\p{sc=Thai}]/u;

const SCRIPTS = Object.entries({
  japanese: /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u,
  korean: /\p{sc=Hangul}/u,
  cyrillic: /\p{sc=Cyrillic}/u,
  greek: /\p{sc=Greek}/u,
  other: /[^\p{sc=Latin}\P{L}]/u,
});

const findBrands = wordFinder([['brand', brands]]);

const findFlats = wordFinder([
  [
    'flat',
    commaList(`apartment, apt, appartement, appart, apartamento, appartamento, ferienwohnung, wohnung, daire, flat, studio,
    loft, duplex, penthouse, condo, bedroom*, 1br, 2br, 3br, near, close to, next to, proche, nahe, 民泊`),
  ],
]);

/** "de", "am" and "the" are short in every language, so length stands in for a list of such words. */
function weightOf(run: string): number {
  if (/\d|^[ivx]{2,}$/.test(run)) return 0.5;
  const letters = UNSPACED.test(run) ? run.length * (/\p{sc=Han}/u.test(run) ? 2 : 1.5) : run.length;
  return letters >= 4 ? 1 : letters >= 3 ? 0.6 : 0.15;
}

function wordsIn(text: string, scale: number): Word[] {
  const runs = partsOf(text).words.flatMap((word) => word.match(RUN) ?? []);
  return runs.flatMap((run) => {
    // "Parkhotel" is also written "Park Hotel".
    const bare = run.replace(/(?<=...)hotels?$|^hotel(?=...)/, '');
    const spelled = /\d/.test(bare) ? bare : looseSpelling(toRomaji(bare));
    return spelled ? { text: spelled, weight: scale * weightOf(bare), unspaced: UNSPACED.test(run) } : [];
  });
}

export const wordsOfName = remember((name): NameWords => {
  const folded = foldWords(name).replace(/(?<!\p{L})\p{L}'(?=\p{L})/gu, '');
  const head = folded.replace(TAIL, ' ');
  const words = [...wordsIn(head, 1), ...wordsIn(folded.match(TAIL)?.join(' ') ?? '', TAIL_WEIGHT)];
  const texts = words.map(({ text }) => text);
  const [brand] = findBrands(head).sort((a, b) => b.word.length - a.word.length);
  return {
    words,
    spaced: ` ${texts.join(' ')} `,
    joined: texts.join(''),
    script: SCRIPTS.find(([, letters]) => letters.test(name))?.[0] ?? 'latin',
    numbers: head.match(/\d+/g)?.join() ?? '',
    brand: brand ? wordsIn(brand.word, 1) : [],
    isFlat: findFlats(head).length > 0,
  };
});

/** Whether a name has a word just as it is. */
export const hasWord = ({ spaced, joined }: NameWords, { text, unspaced }: Word): boolean =>
  unspaced ? joined.includes(text) : spaced.includes(` ${text} `);

/** How much of a word a name has, from 0 to 1, allowing for spelling and for where the spaces fall. */
export function shareIn(name: NameWords, word: Word, own: NameWords): number {
  if (hasWord(name, word)) return 1;
  const { text } = word;
  if (/\d/.test(text)) return 0;
  if (name.words.some((other) => isRespelling(text, other.text))) return 1;
  // "Sun Route" and "Sunroute", from either side.
  if (isRunOf(text, name)) return 1;
  if (name.words.some((other) => other.text.includes(text) && isRunOf(other.text, own))) return 1;
  if (name.words.some((other) => other.unspaced && text.length >= 3 && other.text.includes(text))) return 1;
  if (!word.unspaced) return 0;
  const inside = name.words.filter((other) => other.weight >= 0.6 && text.includes(other.text));
  return Math.min(1, inside.reduce((total, other) => total + other.text.length, 0) / text.length);
}

/** Whether some words of the name, one after another, spell the text. */
function isRunOf(text: string, { words }: NameWords): boolean {
  return words.some((_, first) => {
    let run = '';
    for (let at = first; run.length < text.length && text.startsWith(run) && at < words.length; at++)
      run += words[at]?.text;
    return run === text;
  });
}

/** One letter more or less in a word of some length, or one changed in a long one: "Elysée" and "Elysées". */
function isRespelling(a: string, b: string): boolean {
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  const extra = long.length - short.length;
  if (extra > 1 || long.length < (extra ? 6 : 8)) return false;
  let at = 0;
  while (at < short.length && short[at] === long[at]) at++;
  return short.slice(at + 1 - extra) === long.slice(at + 1);
}

const ACCENTED = /[\u00c0-\u024f]/;

/** Some portals print a space for each accented letter. "H tel R gencia" is mended from "Hotel Regencia". */
export function withAccentsOf(model: string, name: string): string {
  const mayBeDamaged = !/[^ -~]/.test(name) && (/[ ?][a-z]/.test(name) || ACCENTED.test(model));
  if (!mayBeDamaged) return name;
  const words = ['Hôtel', ...(model.match(/[A-Za-z\u00c0-\u024f]{4,}/g) ?? [])];
  const pieces = name.toLowerCase().split(/[^a-z]+/);
  return words
    .filter((word) => isMadeOf(foldWords(word), pieces))
    .reduce((text, word) => text.replace(damaged(word), word), name);
}

/** A quick test, since building a pattern for every word of every neighbour is slow. */
function isMadeOf(word: string, pieces: string[]): boolean {
  const inside = pieces.filter((piece) => `${word}s`.includes(piece));
  return !inside.includes(word) && inside.join('').length * 2 >= word.length;
}

/** Finds a word whose accented letters, or letters that could bear an accent, have become gaps. */
const damaged = remember((word) => {
  const letters = Array.from(word, (letter, at) => {
    const isEnd = at === 0 || at === word.length - 1;
    if (ACCENTED.test(letter)) return `(?:${foldWords(letter)}${isEnd ? '' : '|[ ?]'})?`;
    return !isEnd && /[aeioucgs]/.test(letter) ? `[${letter} ?]` : letter;
  });
  return new RegExp(`\\b${letters.join('')}(?=s?\\b)`, 'i');
}, 2000);
