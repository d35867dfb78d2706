import type { Reason } from '../protocol/verdict.ts';
import { directoryWording } from './directory.ts';
import { exchangeWording } from './exchange.ts';
import { pageWording } from './page.ts';
import type { Locale, Wording } from './wording.ts';

const wording: Wording = { ...pageWording, ...directoryWording, ...exchangeWording };

export function describeReason({ code, values = {} }: Reason, locale: Locale = 'en'): string {
  const sentence = wording[code]?.[locale] ?? code;
  return sentence.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name] ?? ''));
}
