import type { japaneseWording } from './japanese-wording.ts';

/** Each phrase is a list of ways to say it, with slots such as `{name}` and `{town}`. */
export type Wording = Record<keyof typeof japaneseWording, string[]>;

export type Slots = Record<string, string | number>;

export const fill = (phrase: string, slots: Slots): string =>
  phrase.replace(/\{(\w+)\}/g, (_, slot: string) => {
    if (!(slot in slots)) throw new Error(`No value for {${slot}} in "${phrase}"`);
    return String(slots[slot]);
  });
