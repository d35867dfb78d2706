import type { Language } from './common/language.ts';

const addOns: Record<string, () => Promise<Language>> = {
  en: async () => (await import('./en/english.ts')).english,
  ja: async () => (await import('./ja/japanese.ts')).japanese,
  tr: async () => (await import('./tr/turkish.ts')).loadTurkish(),
  generic: async () => (await import('./generic/generic.ts')).generic,
};

export const LANGUAGE_CODES = Object.keys(addOns);

const loaded = new Map<string, Promise<Language>>();

/** The language of a tag such as `tr-TR` or `en_US`. */
export function primaryCode(tag: string): string {
  return /^[a-z]*/.exec(tag.trim().toLowerCase())?.[0] ?? '';
}

/** The add-on for a language tag, or the generic one when the language has none. */
export function loadLanguage(tag: string): Promise<Language> {
  const primary = primaryCode(tag);
  const code = LANGUAGE_CODES.includes(primary) ? primary : 'generic';
  const language = loaded.get(code) ?? addOns[code]!();
  loaded.set(code, language);
  return language;
}
