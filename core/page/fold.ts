const BEYOND_ASCII = /[^ -~\t\n]/;
const COMBINING: Record<string, string> = { '\u309b': '\u3099', '\u309c': '\u309a' };

/** NFKC, less its habit of turning a spacing mark (゛, ゜, ´) into a space and an accent. */
export function foldWidth(text: string): string {
  if (!BEYOND_ASCII.test(text)) return text;
  return text.replace(/[\u309b\u309c´’‘ʼ]/g, (mark) => COMBINING[mark] ?? "'").normalize('NFKC');
}

/** Folds width and case. `İ` and `I` both give `i`: only the Turkish add-on knows when `I` is `ı`. */
export function foldText(text: string): string {
  return foldWidth(text).replaceAll('İ', 'i').toLowerCase();
}

const PLAIN_LETTERS: Record<string, string> = { ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', đ: 'd', ł: 'l' };

/** Also drops Latin accents, as a host name would: `Işık` gives `isik`. Other scripts stay. */
export function foldToAscii(text: string): string {
  if (!BEYOND_ASCII.test(text)) return text.toLowerCase();
  return foldText(text).replace(
    /[\u00df-\u024f\u1e00-\u1eff]/g,
    (letter) => PLAIN_LETTERS[letter] ?? letter.normalize('NFD').charAt(0),
  );
}
