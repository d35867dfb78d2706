import * as v from 'valibot';
import { expect, test } from 'vitest';
import { ProfileSchema } from '../../../core/protocol/profile.ts';
import {
  builtInProfiles,
  hasProfileWord,
  lodgingProfile,
  paperWords,
  searchWords,
} from '../../../core/profiles/profiles.ts';

test.each(builtInProfiles)('$name is valid, and has every list in ten languages', (profile) => {
  expect(v.parse(ProfileSchema, profile)).toEqual(profile);
  for (const language of ['ja', 'tr', 'en', 'zh', 'ko', 'es', 'de', 'fr', 'it', 'pt']) {
    const { plural: _, ...lists } = profile.words[language]!;
    for (const words of Object.values(lists)) expect(words.length).toBeGreaterThan(0);
  }
});

test.each([
  'PANSİYON',
  'SKI INN',
  'ﾍﾟﾝｼｮﾝ',
  'ﾛｯｼﾞ',
  'ロッシ゛',
  'ＨＯＴＥＬ',
  '温泉旅館の宿',
  '海辺の宿',
  'Bodrum Otelleri',
  'Hôtel',
])('%s has a lodging word', (text) => expect(hasProfileWord(text, lodgingProfile)).toBe(true));

test.each(['新宿の宿題', 'dinner', 'ワイン', 'suspension', ''])('"%s" has none', (text) => {
  expect(hasProfileWord(text, lodgingProfile)).toBe(false);
});

test('the published search words are kept as published', () => {
  expect(paperWords(lodgingProfile, 'JP').search.join(' ')).toBe(
    'ホテル ペンション ユースホステル ロッジ ロッヂ 民宿 旅館 宿泊 予約 料金 料理 温泉',
  );
});

test('a country is searched in its own language, or else in English', () => {
  expect(searchWords(lodgingProfile, 'TR')).toContain('pansiyon');
  expect(searchWords(lodgingProfile, 'KE')).toContain('guest house');
});
