import type { Locale } from '../../core/reasons/wording.ts';

/** Each language under its own name, as a language menu shows it. */
export const LOCALE_NAMES: Record<Locale, string> = { en: 'English', ja: '日本語', tr: 'Türkçe' };

/** `{name}` stands for a value. A pair of forms is chosen by the value named `count`. */
type Message = string | { one: string; other: string };
export type Messages = Record<string, Record<Locale, Message>>;
export type Translate<Key> = (key: Key, values?: Record<string, string | number>) => string;

let locale: Locale = 'en';

export function currentLocale(): Locale {
  return locale;
}

/** `auto` takes the browser's language, or English when Noren does not speak it. */
export function chooseLocale(choice: Locale | 'auto', browserLanguage: string): void {
  const wanted = choice === 'auto' ? browserLanguage.slice(0, 2).toLowerCase() : choice;
  locale = wanted in LOCALE_NAMES ? (wanted as Locale) : 'en';
}

/** Makes a screen's `t`. A key that is misspelt, or lacks a language, fails the type check. */
export function translator<Table extends Messages>(messages: Table): Translate<keyof Table> {
  return (key, values = {}) => {
    const message: Message = (messages[key] as Messages[string])[locale];
    const form = typeof message === 'string' ? message : message[values.count === 1 ? 'one' : 'other'];
    return form.replace(/\{(\w+)\}/g, (_, name: string) => {
      const value = values[name] ?? '';
      return typeof value === 'number' ? formatNumber(value) : value;
    });
  };
}

export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(locale, options);
}
