import type { Dice } from './dice.ts';
import type { Encoding, Naming, Phone, Place } from './truth.ts';
import type { Wording } from './wording.ts';

export type NameKind = 'lodging' | 'wordless' | 'shop';

/** How one country names, numbers and addresses things. */
export interface Locale {
  language: string;
  places: Place[];
  legacyEncodings: Encoding[];
  /** Pairs of brand and its Latin form. */
  chains: [string, string][];
  /** Words that any business may put in its host name. */
  hostWords: string[];
  mobilePrefixes: string[];
  callCentrePrefixes: string[];
  /** The first is the plainest. */
  phoneSpellings: ((phone: Phone) => string)[];
  name(dice: Dice, kind: NameKind): Naming;
  addresses(dice: Dice, place: Place): string[];
  price(dice: Dice): string;
  wording: Wording;
}

/** Splits `written:latin` pairs. */
export const pairs = (text: string): [string, string][] =>
  text.split(/\s+/).map((pair) => pair.split(':') as [string, string]);

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
