const PLAIN: Record<string, string> = { â: 'a', î: 'i', û: 'u' };
const ASCII: Record<string, string> = { ç: 'c', ğ: 'g', ı: 'i', ö: 'o', ş: 's', ü: 'u' };

/** `toLowerCase` makes İ an i with a second dot, and `toLocaleLowerCase` is many times slower. */
export function lowerCase(word: string): string {
  return (/[Iİ]/.test(word) ? word.replaceAll('I', 'ı').replaceAll('İ', 'i') : word).toLowerCase();
}

/** Writers use and omit the circumflex freely: kâğıt, kağıt. */
export const withoutCircumflex = (word: string): string => word.replace(/[âîû]/g, (letter) => PLAIN[letter]!);

/** A lower-case word as a URL spells it, letter for letter. */
export function asciiSpelling(word: string): string {
  return word.replace(/[çğıöşü]/g, (letter) => ASCII[letter]!);
}

export const isVowel = (letter: string | undefined): boolean => !!letter && 'aeıioöuü'.includes(letter);
