import { detached } from '../remember.ts';

const SLOT_BITS = 12;
const LONGEST_KEPT = 40;

/**
 * Memoises `compute` for the names of tags or of attributes, found by their place in the markup. A page has
 * thousands, few of them different, and this makes no string of one that it has just met.
 */
export function nameTable<Value>(
  compute: (lowerCaseName: string) => Value,
): (html: string, start: number, end: number) => Value {
  const slots = Array<{ codes: number[]; value: Value } | null>(2 ** SLOT_BITS).fill(null);
  return (html, start, end) => {
    const length = end - start;
    const ends = (html.charCodeAt(start) << 16) | html.charCodeAt(end - 1);
    const middle = (html.charCodeAt((start + end) >> 1) << 8) | (length << 24);
    const slot = Math.imul(ends ^ middle, 0x9e3779b1) >>> (32 - SLOT_BITS);
    const known = slots[slot];
    if (known?.codes.length === length) {
      let at = 0;
      while (at < length && known.codes[at] === html.charCodeAt(start + at)) at++;
      if (at === length) return known.value;
    }
    const name = html.slice(start, end);
    const value = compute(detached(name.toLowerCase()));
    if (length <= LONGEST_KEPT)
      slots[slot] = { codes: name.split('').map((unit) => unit.charCodeAt(0)), value };
    return value;
  };
}
