import * as wanakana from 'wanakana';
import { remember } from '../remember.ts';

export const toHiragana = (text: string): string =>
  text.replace(/[ァ-ヴ]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) - 0x60));

/** wanakana reads シティ as `shitei`, where a hotel writes `shiti` or `city`. */
const LOANWORD_SOUNDS =
  'てぃti でぃdi とぅtu どぅdu ふぁfa ふぃfi ふぇfe ふぉfo うぃi うぇe うぉo ゔぁba ゔぃbi ゔぇbe ゔぉbo ぶぃbi';
const options = {
  customRomajiMapping: Object.fromEntries(
    LOANWORD_SOUNDS.split(' ').map((pair) => [pair.slice(0, 2), pair.slice(2)]),
  ),
};
const romanised = remember(
  (kana) => wanakana.toRomaji(kana.replace(/[ーっ]/g, ''), options).replaceAll("'", ''),
  2000,
);

/** Kana in Latin letters. Kanji stay as they are: their reading cannot be told without a dictionary. */
export const toRomaji = (text: string): string => toHiragana(text).replace(/[ぁ-ゔー]+/g, romanised);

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
