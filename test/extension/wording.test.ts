import { expect, it } from 'vitest';
import { translator } from '../../core/messages/translator.ts';
import { isWebAddress, shortAddress } from '../../extension/ui/format.ts';
import { chooseLocale } from '../../extension/ui/i18n.ts';

const t = translator({
  en: { pages: { one: '{count} page', other: '{count} pages' } },
  ja: { pages: '{count}ページ' },
  tr: { pages: '{count} sayfa' },
});

it.each([
  ['auto', 'ja-JP', 1200, '1,200ページ'],
  ['auto', 'de', 1, '1 page'],
  ['en', 'ja', 2, '2 pages'],
  ['tr', 'en-GB', 1200, '1.200 sayfa'],
] as const)('the choice %s in a browser set to %s', (choice, browserLanguage, count, text) => {
  chooseLocale(choice, browserLanguage);
  expect(t('pages', { count })).toBe(text);
});

it('makes a link of nothing but a web address', () => {
  expect(['javascript:void(0)', 'data:text/html,x', 'http://', 'inn.example'].filter(isWebAddress)).toEqual(
    [],
  );
  expect(shortAddress('https://isp.example/~inn/')).toBe('isp.example/~inn');
});
