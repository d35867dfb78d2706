import { expect, test } from 'vitest';
import { detectLanguage } from '../../../core/language/detect.ts';

const SENTENCES = {
  tr: 'Otelimiz denize çok yakın ve her odada balkon bulunmaktadır.',
  en: 'Our hotel is close to the sea, and every room has a balcony.',
  ja: '当館は海の近くにあり、全室にバルコニーがございます。',
  de: 'Unser Hotel liegt nah am Meer, und die Zimmer sind mit Balkon für Sie eingerichtet.',
  fr: 'Notre hôtel est près de la mer et les chambres ont un balcon pour vous.',
  es: 'El hotel está cerca del mar y las habitaciones son para dos personas con balcón.',
  ru: 'Наша гостиница находится у моря.',
  ko: '저희 호텔은 바다 근처에 있습니다.',
  zh: '我们的酒店靠近大海，每个房间都有阳台，欢迎各位客人光临。',
};

test.each(Object.entries(SENTENCES))('%s is told from the text, whatever the page says', (code, text) => {
  for (const declared of ['', 'en-US', 'tr', code]) expect(detectLanguage(text, declared)).toBe(code);
});

test.each([
  ['Lotus', 'tr-TR', 'tr'],
  ['Lotus', '', 'und'],
  ['', '', 'und'],
  ['温泉旅館', '', 'ja'],
  ['温泉酒店', 'zh-CN', 'zh'],
  ['Наш готель біля моря', 'uk', 'uk'],
  ['A szálloda a tenger mellett van, minden szobához erkély tartozik.', 'hu', 'hu'],
  ['Otelimiz denize cok yakin ve odalari icin her sey dahil', '', 'tr'],
])('"%s" declared as "%s" is %s', (text, declared, code) =>
  expect(detectLanguage(text, declared)).toBe(code),
);

test('a menu in another language does not decide', () => {
  const menu = 'Home About the hotel Rooms and rates Contact us '.repeat(10);
  expect(detectLanguage(menu + `${SENTENCES.tr} `.repeat(60), 'en')).toBe('tr');
  expect(detectLanguage(menu + SENTENCES.ja.repeat(30), 'en')).toBe('ja');
  expect(detectLanguage(`日本語 ${`${SENTENCES.en} `.repeat(5)}`, 'ja')).toBe('en');
});
