import fc from 'fast-check';
import { expect, test } from 'vitest';
import { copyrightHolder, titleParts } from '../../../core/identity/name-cleaning.ts';
import { nameKey, nameMatchesUrl, namesMatch } from '../../../core/identity/names.ts';

test.each([
  ['Işık Otel', 'HOTEL ISIK'],
  ['ILICA PANSİYON', 'Ilıca Pansiyonu'],
  ['SKI INN', 'ski inn'],
  ['ﾍﾟﾝｼｮﾝ ゆき', 'ペンションユキ'],
  ['ロッヂ白樺', 'ロッジ 白樺'],
  ['ロッシ゛白樺', 'ロッジ白樺'],
  ['旅館 雪あかり', '雪あかり'],
  ['The Larch Inn', 'Larch Inn'],
])('%s is %s, under one key', (a, b) => {
  expect(namesMatch(a, b)).toBe(true);
  expect(nameKey(a)).toBe(nameKey(b));
});

test('kana match their reading', () => {
  expect(namesMatch('ペンションしらかば', 'Pension Shirakaba')).toBe(true);
});

test.each([
  ['Hotel Yuki', 'Pension Yuki'],
  ['Hotel Yuki', 'Hotel Yukimi'],
  ['Deniz Otel', 'Deniz Restoran'],
  ['Verda Otel Bodrum', 'Verda Otel Datça'],
  ['', ''],
])('%s is not %s', (a, b) => {
  expect(namesMatch(a, b)).toBe(false);
});

test('matching does not depend on the order', () => {
  const name = fc.array(fc.constantFrom('Hotel', 'Yuki', 'ゆき', 'ペンション', '白樺', 'Işık', ' '), {
    maxLength: 4,
  });
  const property = fc.property(name, name, (a, b) => {
    expect(namesMatch(a.join(' '), b.join(' '))).toBe(namesMatch(b.join(' '), a.join(' ')));
  });
  fc.assert(property, { seed: 2 });
});

test.each([
  ['Işık', 'http://isik-otel.example/', 1],
  ['ペンションふじみ', 'http://www.p-fujimi.example/', 1],
  ['ロッジゆき', 'http://isp.example/%7Eyuki/', 1],
  ['Hotel Müller', 'http://hotel-mueller.example/', 1],
  ['Larch Inn', 'http://portal.example/hotel/larch-inn', 0],
  ['Hotel Aoba', 'http://hotels.example/', 0],
  ['Hotel Aoba', '', 0],
])('%s against %s gives %d', (name, url, score) => {
  expect(nameMatchesUrl(name, url)).toBe(score);
});

test.each([
  ['【公式】ホテル青葉｜倶知安', ['ホテル青葉', '倶知安']],
  ['Welcome to the Larch Inn *** - Official Site', ['the Larch Inn']],
  ["Işık Otel'e Hoş Geldiniz", ['Işık Otel']],
  ['雪の宿「あかり」', ['あかり']],
])('the title %s has the parts %j', (title, parts) => {
  expect(titleParts(title)).toEqual(parts);
});

test.each([
  ['Copyright (C) 2004-2026 Pension Yuki All Rights Reserved.', 'Pension Yuki'],
  ['Işık Otel © 2026. Tüm hakları saklıdır.', 'Işık Otel'],
  ['© 2026 All rights reserved. Larch Inn', 'Larch Inn'],
  ['Rooms from 2026', null],
])('the holder in %s is %s', (line, holder) => {
  expect(copyrightHolder(line)).toBe(holder);
});
