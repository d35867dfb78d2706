import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LANGUAGE_CODES, loadLanguage } from '../../../core/language/languages.ts';

async function rootsOf(code: string, text: string) {
  const language = await loadLanguage(code);
  return language.words(text).map((word) => language.analyze(word).root);
}

test('every folder is a listed and documented add-on', () => {
  const folders = readdirSync('core/language', { withFileTypes: true }).filter(
    (entry) => entry.isDirectory() && entry.name !== 'common',
  );
  expect(folders.map(({ name }) => name).sort()).toEqual(LANGUAGE_CODES.toSorted());
  for (const code of LANGUAGE_CODES)
    expect(readFileSync('docs/adding-a-language.md', 'utf8')).toContain(`\`${code}\``);
});

test.each([
  ['tr-TR', 'tr'],
  ['EN_us', 'en'],
  ['de', 'generic'],
  ['', 'generic'],
  ['constructor', 'generic'],
])('the tag "%s" loads %s', async (tag, code) => expect((await loadLanguage(tag)).code).toBe(code));

test.each([
  ['ja', 'ﾍﾟﾝｼｮﾝ ﾛｯｼﾞ ＨＯＴＥＬ', 'ペンション ロッジ hotel'],
  ['ja', 'ロッシ゛', 'ロッジ'],
  ['ja', '温泉旅館の宿', '温泉 旅館 の 宿'],
  ['ja', '新宿の宿題', '新宿 の 宿題'],
  ['ja', '魚を食べました。食べる', '魚 を 食 食'],
  ['ja', 'リゾートホテル', 'リゾート ホテル'],
  ['en', "The hotel's rooms, cities and classes", 'the hotel room city and class'],
  ['en', 'booked booking stopped hoping studied children', 'book book stop hope study child'],
  ['en', 'dinner news morning university', 'dinner news morning university'],
  ['de', 'Schöne Gästezimmer', 'schöne gästezimmer'],
  ['fr', 'L’hôtel', 'hôtel'],
  ['ru', 'Гостиница у моря', 'гостиница у моря'],
  ['hi', 'होटल में कमरे', 'होटल में कमरे'],
  ['zh', '我们的酒店', '我们 的 酒店'],
  ['th', 'ห้องพักสะอาด', 'ห้อง พัก สะอาด'],
])('%s: %s', async (code, text, roots) => expect((await rootsOf(code, text)).join(' ')).toBe(roots));

test.each([
  ['ja', '旅館', 'noun'],
  ['ja', 'の', 'other'],
  ['ja', '美しい', 'adjective'],
  ['ja', '泊まる', 'verb'],
  ['en', 'the', 'other'],
  ['en', 'they', 'pronoun'],
  ['en', 'booked', 'verb'],
  ['en', 'NASA', 'abbreviation'],
])('%s: %s is of type %s', async (code, word, type) =>
  expect((await loadLanguage(code)).analyze(word).type).toBe(type),
);

test('a long run without spaces loses nothing', async () => {
  const text = '温泉旅館宿泊施設'.repeat(500);
  expect((await rootsOf('ja', text)).join('')).toBe(text);
});

test.each(LANGUAGE_CODES)('%s gives every word of any text a root', async (code) => {
  const language = await loadLanguage(code);
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 60 }), (text) => {
      for (const word of language.words(text)) expect(language.analyze(word).root).toMatch(/^\S+$/);
    }),
    { seed: 1 },
  );
});
