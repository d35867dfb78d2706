import { expect, it } from 'vitest';
import { translator } from '../../core/messages/translator.ts';
import { searchTextOf } from '../../extension/background/search-text.ts';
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

it.each([
  ['旅館 月見屋', '〒044-0099 北海道虻田郡雪代町湯本3-12', '旅館 月見屋 雪代町'],
  ['雪代町民宿', '北海道雪代町旭7-3', '雪代町民宿'],
  ['Yuki Inn', '18-4 Yamada, Yukishiro, Hokkaido 044-0099, Japan', 'Yuki Inn Yukishiro Hokkaido Japan'],
  ['Işık Otel', 'Kumbahçe Mah. Deniz Sok. No:14 Bodrum/Muğla', 'Işık Otel Bodrum Muğla'],
  [null, null, 'The title'],
])('the search for %s at %s', (name, address, text) => {
  expect(searchTextOf({ name, address }, 'The title')).toBe(text);
});

it('makes a link of nothing but a web address', () => {
  expect(['javascript:void(0)', 'data:text/html,x', 'http://', 'inn.example'].filter(isWebAddress)).toEqual(
    [],
  );
  expect(shortAddress('https://isp.example/~inn/')).toBe('isp.example/~inn');
});
