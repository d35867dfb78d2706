import { detached } from '../remember.ts';

const SLOTS = 1024;
const LONGEST_KEPT = 40;

/**
 * Memoises `compute` for the names of tags or of attributes, found by their place in the markup. A page has
 * thousands, few of them different, and this makes no string of one that it has just met.
 */
export function nameTable<Value>(
  compute: (lowerCaseName: string) => Value,
): (html: string, start: number, end: number) => Value {
  const slots = Array<{ codes: number[]; value: Value } | null>(SLOTS).fill(null);
  return (html, start, end) => {
    const length = end - start;
    const slot = (length * 131 + html.charCodeAt(start) * 29 + html.charCodeAt(end - 1)) % SLOTS;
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
