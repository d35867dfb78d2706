/** Most text is plain Latin letters and punctuation, which normalising would not change. */
const MAY_NEED_TIDYING = /[^\0-\xa9\xab\xbb\xbf-\u0131\u015e\u015f\u2013\u2014\u201c\u201d]|`/;

/** Folds widths and ligatures, joins accents to letters, drops soft hyphens, and makes every apostrophe `'`. */
export function tidy(text: string): string {
  if (!MAY_NEED_TIDYING.test(text)) return text;
  // NFKC would turn ´, ゛ and ゜ into a space and an accent, and ™ into letters, so they go first.
  return text
    .replace(/[’‘´`ʼ′]/g, "'")
    .replace(/[\xad\u200b\u2060\ufeff™]/g, '')
    .replace(/[゛゜]/g, (mark) => (mark === '゛' ? '\u3099' : '\u309a'))
    .normalize('NFKC')
    .replaceAll('i\u0307', 'i');
}

const LATIN = 'A-Za-zÀ-ÖØ-öø-ɏ';
const BEYOND_LATIN = /[\u0250-\u1fff\u2c00-\uffff]/;
// A number keeps its suffix (2015'te), so that the suffix does not pass for a word.
const wordPattern = (letters: string, flags: string): RegExp =>
  new RegExp(`[${letters}\\d]+(?:'[${letters}]+)*`, flags);
const LATIN_WORD = wordPattern(LATIN, 'g');
const ANY_WORD = wordPattern('\\p{L}\\p{M}', 'gu');

/** Words of a language that parts them with spaces. An apostrophe inside a word belongs to it. */
export function spacedWords(text: string): string[] {
  const tidied = tidy(text);
  // Unicode classes take three times as long as ranges.
  return tidied.match(BEYOND_LATIN.test(tidied) ? ANY_WORD : LATIN_WORD) ?? [];
}
