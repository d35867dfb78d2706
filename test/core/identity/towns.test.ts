import { expect, test } from 'vitest';
import { nameWithTown, townFinder, townOf } from '../../../core/identity/towns.ts';

test.each([
  ['北海道虻田郡雪代町字山田12', '雪代町'],
  ['〒044-0081 長野県下高井郡雪見温泉村豊郷9', '雪見温泉村'],
  ['雪市町黒川1-2', '雪市町'],
  ['Liman Mah. Kale Cad. No:4/2 48400 Akyalı / Muğla', 'Akyalı'],
  ['Liman Mah. Kale Cad. No: 4, Akyalı', 'Akyalı'],
  ['Seestraße 4, 79822 Bad Tannsee', 'Bad Tannsee'],
  ['1250 Mountain Road, Snow Falls, VT 05672', 'Snow Falls'],
  ['4 Lake Road, Fellside LA22 9BT', 'Fellside'],
  ['〒044-0081 北海道虻田郡倶知安町山田1-2', '倶知安町'],
  ['倶知安町北1条西2丁目', '倶知安町'],
  ['長野県大町市平1', '大町市'],
  ['群馬県吾妻郡草津町草津1', '草津町'],
  ['Çarşı Mah. Atatürk Cad. No:12, 48400 Bodrum/Muğla', 'Bodrum'],
  ['Çarşı Mah. 12. Sok. No:3/A Bodrum / Muğla, Türkiye', 'Bodrum'],
  ['Çarşı Mah. Atatürk Cad. No:12 Bodrum', 'Bodrum'],
  ['Çarşı Mah. Atatürk Cad. No:12, Bodrum 48400 Muğla', 'Bodrum'],
  ['Çarşı Mah. Atatürk Cad. No:12 Bodrum Muğla', 'Bodrum'],
  ['12 High Street, Keswick, Cumbria', 'Keswick'],
  ['4 Mill Lane, Stowe, VT 05672', 'Stowe'],
  ['4 Mill Lane', null],
  ['Kale Cad. No: 4', null],
])('the town of %s', (address, town) => {
  expect(townOf(address)).toBe(town);
});

test('a town is found in titles and paths, but not inside another word', () => {
  const namesTown = townFinder(['雪代町', 'Kaş', 'Bad Tannsee']);
  const texts = ['雪代の宿', "KAŞ'ta oteller", '/kas-otelleri/', '/bad-tannsee', 'Kastamonu'];
  expect(texts.map(namesTown)).toEqual([true, true, true, true, false]);
});

test.each([
  ['旅館 月見屋', '〒044-0099 北海道虻田郡雪代町湯本3-12', '旅館 月見屋 雪代町'],
  ['雪代町民宿', '北海道雪代町旭7-3', '雪代町民宿'],
  ['Yuki Inn', '18-4 Yamada, Yukishiro, Hokkaido 044-0099, Japan', 'Yuki Inn Yukishiro'],
  ['Işık Otel', 'Kumbahçe Mah. Deniz Sok. No:14 Bodrum/Muğla', 'Işık Otel Bodrum'],
  ['Yuki Inn', null, 'Yuki Inn'],
])('the search for %s at %s', (name, address, text) => {
  expect(nameWithTown(name, address)).toBe(text);
});
