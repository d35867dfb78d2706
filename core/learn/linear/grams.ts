const SPACE = 32;
const FIRST_WIDE_CHARACTER = 0x2e80;
/** A letter counts 3 and an East Asian character 4: n-grams span 2 to 4 letters, or 1 to 3 such characters. */
const LETTER_WIDTH = 3;
const WIDE_WIDTH = 4;
const LEAST_WIDTH = 4;
const MOST_WIDTH = 12;
const MOST_AT_ONE_PLACE = 3;

let buffer = new Int32Array(0);

/**
 * Hashes the character n-grams within each space-padded word. They catch what roots miss: compounds,
 * misspellings, names and house style. The result is good until the next call.
 */
export function gramHashes(text: string): Int32Array {
  const folded = ` ${text.normalize('NFKC').replaceAll('İ', 'i').toLowerCase()} `;
  if (buffer.length < folded.length * MOST_AT_ONE_PLACE)
    buffer = new Int32Array(folded.length * MOST_AT_ONE_PLACE * 2);
  const hashes = buffer;
  let count = 0;
  for (let start = 0; start < folded.length; start++) {
    let hash = 0x811c9dc5;
    let width = 0;
    for (let at = start; at < folded.length; at++) {
      const code = Math.max(SPACE, folded.charCodeAt(at));
      width += code >= FIRST_WIDE_CHARACTER ? WIDE_WIDTH : LETTER_WIDTH;
      if (width > MOST_WIDTH) break;
      hash = Math.imul(hash ^ code, 0x01000193);
      if (width >= LEAST_WIDTH) hashes[count++] = hash;
      if (code === SPACE && at > start) break;
    }
  }
  return hashes.subarray(0, count);
}
