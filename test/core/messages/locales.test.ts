import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { describeReason } from '../../../core/messages/describe-reason.ts';
import { LOCALES } from '../../../core/messages/locales.ts';
import type { Message } from '../../../core/messages/translator.ts';

/** Such as `{ 'popupText.title': ['{name}'] }`. The form for one may spell its number out. */
async function placeholdersOf(locale: string, file: string) {
  const tables: Record<string, Record<string, Message>> = await import(
    `../../../core/messages/${locale}/${file.replace('.ts', '')}.ts`
  );
  const found: Record<string, Set<string>> = {};
  for (const [name, table] of Object.entries(tables))
    for (const [key, message] of Object.entries(table))
      found[`${name}.${key}`] = new Set(JSON.stringify(message).match(/\{\w+\}/g));
  return found;
}

describe.each(LOCALES.filter((locale) => locale !== 'en'))('%s', (locale) => {
  it.each(readdirSync('core/messages/en'))('has the English keys and placeholders in %s', async (file) => {
    expect(await placeholdersOf(locale, file)).toEqual(await placeholdersOf('en', file));
  });
});

it.each(['from-a-newer-version', 'constructor'])('shows the unknown reason %s by its code', (code) => {
  expect(describeReason({ code }, 'ja')).toBe(code);
});
