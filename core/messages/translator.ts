/** `{name}` stands for a value. A pair of forms is chosen by the value named `count`. */
export type Message = string | { one: string; other: string };
type Table<Key extends string> = Record<Key, Message>;

let chosen = 'en';

export const currentLocale = (): string => chosen;

export function setLocale(locale: string): void {
  chosen = locale;
}

export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(chosen, options);
}

/**
 * Makes the `t` of one table. A locale that lacks one of the English keys fails the type check.
 * A key that is unknown here, such as a code from a newer companion, is shown as it is.
 */
export function translator<Key extends string>(
  tables: { en: Table<Key> } & Record<string, Table<NoInfer<Key>>>,
) {
  return (key: Key, values: Record<string, string | number> = {}, locale = chosen): string => {
    const table = tables[locale] ?? tables.en;
    if (!Object.hasOwn(table, key)) return key;
    const message: Message = table[key];
    const form = typeof message === 'string' ? message : message[values.count === 1 ? 'one' : 'other'];
    return form.replace(/\{(\w+)\}/g, (_, name: string) => (values[name] ?? '').toLocaleString(locale));
  };
}
