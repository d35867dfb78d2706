import { remember } from '../remember.ts';

// Stored look-up keys depend on this table. Romanisers spell loanwords otherwise: シティ is `siti` here, `shitei` in wanakana.
const rows: Record<string, string> = {
  '': 'あいうえお',
  k: 'かきくけこ',
  g: 'がぎぐげご',
  s: 'さしすせそ',
  z: 'ざじずぜぞ',
  t: 'たちつてと',
  d: 'だぢづでど',
  n: 'なにぬねの',
  h: 'はひふへほ',
  b: 'ばびぶべぼ',
  p: 'ぱぴぷぺぽ',
  m: 'まみむめも',
  y: 'や ゆ よ',
  r: 'らりるれろ',
  w: 'わ   を',
};

const syllables = new Map<string, string>([
  ...Object.entries(rows).flatMap(([consonant, kana]) =>
    Array.from(kana, (letter, at): [string, string] => [letter, consonant + 'aiueo'[at]]),
  ),
  ...Object.entries({ ん: 'n', っ: '', ー: '', ゔ: 'bu', ぢ: 'zi', づ: 'zu' }),
  // A small kana takes the place of the vowel before it.
  ...Object.entries({ ゃ: '<ya', ゅ: '<yu', ょ: '<yo', ぁ: '<a', ぃ: '<i', ぅ: '<u', ぇ: '<e', ぉ: '<o' }),
]);

export const toHiragana = (text: string): string =>
  text.replace(/[ァ-ヴ]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) - 0x60));

/** Kana in Latin letters. Kanji stay as they are: their reading cannot be told without a dictionary. */
export const toRomaji = (text: string): string =>
  toHiragana(text)
    .replace(/[ぁ-ゔー]/g, (letter) => syllables.get(letter) ?? '')
    .replace(/[aiueo]?</g, '');

/** Removes what the ways of writing one sound in Latin letters disagree on: shi and si, ou and o, ü and ue. */
export const looseSpelling = remember(
  (latin): string =>
    latin
      .replace(/sh|sy/g, 's')
      .replace(/ch|ts|ty/g, 't')
      .replace(/j|zy/g, 'z')
      .replace(/f/g, 'h')
      .replace(/l/g, 'r')
      .replace(/v/g, 'b')
      .replace(/m(?=[bp])/g, 'n')
      .replace(/([aou])e|(o)u/g, '$1$2')
      .replace(/(.)\1+/g, '$1'),
  2000,
);
