import { LOCALES, type Locale } from '../../core/messages/locales.ts';
import { setLocale } from '../../core/messages/translator.ts';

/** A language under its own name, as a language menu shows it: `ja` is 日本語. */
export const localeName = (locale: Locale): string =>
  new Intl.DisplayNames(locale, { type: 'language' }).of(locale) ?? locale;

/** `auto` takes the browser's language, or English when Noren does not speak it. */
export function chooseLocale(choice: Locale | 'auto', browserLanguage: string): void {
  const wanted = choice === 'auto' ? browserLanguage.slice(0, 2).toLowerCase() : choice;
  setLocale(LOCALES.find((locale) => locale === wanted) ?? 'en');
}
