import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countryOf } from '../../../core/page/country.ts';
import { pageFromHtml } from '../../../core/page/from-html.ts';
import { findPhones, isPlaceless, parsePhone } from '../../../core/page/phones/phones.ts';

const N = '+81136220142';
const SECOND = '+81136220144';
const BODRUM = '+902523160142';

function voice(html: string, country?: string, url = 'http://inn.example/') {
  const page = pageFromHtml(html, url);
  return findPhones(page, country ?? countryOf(page))
    .filter((phone) => !phone.fax)
    .map((phone) => phone.number);
}

describe('Japan', () => {
  test.each([
    '０１３６ー２２ー０１４２',
    '0136(22)0142',
    '（0136）22-0142',
    '+81 (0)136 22 0142',
    '+81-0136-22-0142',
    '0136.22.0142',
    '0136 - 22 - 0142',
    'TEL0136-22-0142',
    'ＴＥＬ０１３６－２２－０１４２',
    '℡0136-22-0142',
    'TEL.0136220142',
    '0136-22-0142①',
    '0136-22-0142（代）',
    '0136-22-0142 (9:00-18:00)',
    '0136-22-0142～3',
    '〒044-0081 0136-22-0142',
    '北海道虻田郡倶知安町山田1-2-3 0136-22-0142',
    '受付 9:00-18:00 0136-22-0142',
    'ご予約電話番号 0136-22-0142',
    '<b>0136</b>-22-<span>01</span>42',
    'TEL/FAX 0136-22-0142',
    'TEL・FAX兼用 0136-22-0142',
    '電話・ファックス：0136-22-0142',
    'TEL(FAX) 0136-22-0142',
    'TEL 0136-22-0142 FAX 0136-22-0143',
    'TEL 0136-22-0142 / FAX 0136-22-0143',
    'FAX 0136-22-0143 TEL 0136-22-0142',
    '0136-22-0143（FAX） 0136-22-0142',
    '0136-22-0142 (FAX 0136-22-0143)',
    '<dl><dt>FAX<dd>0136-22-0143<dt>電話<dd>0136-22-0142</dl>',
    '<img alt="TEL">0136-22-0142 <img alt="FAX">0136-22-0143',
    '<table><tr><th>宿<th>FAX<th>TEL<tr><td>雪<td>0136-22-0143<td>0136-22-0142</table>',
    '<a href="tel:+81136220142"><img alt="電話"></a>',
    '<img src="tel.gif" alt="TEL 0136-22-0142">',
    '<script type="application/ld+json">{"@type":"Hotel","telephone":"0136-22-0142","faxNumber":"0136-22-0143"}</script>',
  ])('%s is the one voice number', (html) => expect(voice(html, 'JP')).toEqual([N]));

  test.each([...'‐‑‒–—―−ー－ｰ﹘﹣─━⁃˗一・'])('%s serves as a dash between digits', (dash) =>
    expect(voice(`0136${dash}22${dash}0142`, 'JP')).toEqual([N]),
  );

  test.each([
    '0136-22-0142, 0136-22-0144',
    '0136-22-0142・0136-22-0144',
    '0136-22-0142/0136-22-0144',
    '0136-22-0142<br>0136-22-0144',
    '<table><tr><td>0136-22-0142</td><td>0136-22-0144</td></table>',
  ])('%s is two numbers', (html) => expect(voice(html, 'JP')).toEqual([N, SECOND]));

  test.each([
    '<table><tr><th>FAX</th><td>0136-22-0143</td></table>',
    '0136-22-0143（FAX）',
    'FAX: <a href="tel:0136220143">0136-22-0143</a>',
    '22-0142',
    '〒044-0081',
    '2026-01-12',
    '¥12,800',
    '登録番号 T1230136220142',
    '2026.01.12 15:00',
    '第0136220142号',
    '予約番号 0136220142',
    '<table><tr><th>予約番号<td>0136220142</table>',
    '<dl><dt>予約番号<dd>0136220142</dl>',
    '<script>call("0136-22-0142")</script><style>/* 0136-22-0142 */</style><!-- 0136-22-0142 -->',
  ])('%s holds none', (html) => expect(voice(html, 'JP')).toEqual([]));
});

describe('Turkey', () => {
  test.each([
    '0 (252) 316 01 42',
    '+90 (0252) 316 01 42',
    '0090 252 316 01 42',
    '0252 316 01 42-43',
    '(252) 316 01 42',
    '0 252 316 0142',
    'Tel & Faks: 0252 316 01 42',
    'Tel No: 2523160142',
    'Atatürk Cad. No:12 0252 316 01 42',
    'Telefon: 0252 316 01 42 Faks: 0252 316 01 43',
  ])('%s is the one voice number', (html) => expect(voice(html, 'TR')).toEqual([BODRUM]));

  test('two numbers with only a space between', () =>
    expect(voice('0252 316 01 42 0252 316 01 44', 'TR')).toEqual([BODRUM, '+902523160144']));

  test.each(['Belge No: 2022-48-0142', 'Vergi No: 2523160142', '2.523.160.142 TL'])('%s holds none', (html) =>
    expect(voice(html, 'TR')).toEqual([]),
  );
});

test.each([
  ['444 0 142', 'TR', '+904440142'],
  ['0850 000 01 42', 'TR', '+908500000142'],
  ['0120-000-142', 'JP', '+81120000142'],
  ['0570-000-142', 'JP', '+81570000142'],
])('%s has no area', (html, country, number) => {
  expect(voice(html, country)).toEqual([number]);
  expect(isPlaceless(number)).toBe(true);
});

test.each([
  ['<html lang="en"><p>1-2 Yamada, Kutchan, Hokkaido</p><p>0136-22-0142</p>', 'inn.example', N],
  ['<html lang="en"><p>雪の宿へようこそ 0136-22-0142</p>', 'inn.example', N],
  ['<html lang="en"><p>Gümbet Mah. 12, Bodrum</p><p>Tel: 0252 316 01 42</p>', 'inn.example', BODRUM],
  ['<p>12 Elm St, Dover, NH 03820</p><p>603.555.0142</p>', 'inn.example', '+16035550142'],
  ['<p>1-800-555-0142 and the rooms with a view</p>', 'inn.example', '+18005550142'],
  ['<p>Call 020 7946 0142</p>', 'inn.example.co.uk', '+442079460142'],
  ['<html lang="de"><p>Telefon 030 / 23125142 Telefax 030 / 23125143</p>', 'inn.example', '+493023125142'],
  ['<html lang="fr"><p>Tél. 01.99.00.01.42</p>', 'inn.example', '+33199000142'],
  ['<html lang="es"><p>Teléfono: 912 345 142</p>', 'inn.example', '+34912345142'],
  [
    '<html lang="en"><p>Via Roma 1, 50100 Firenze, Italy</p><p>055 1230142</p>',
    'inn.example',
    '+390551230142',
  ],
  [
    '<p>Kenya awaits, and the rooms with our view</p><p>Phone: 0712000142</p>',
    'inn.example',
    '+254712000142',
  ],
  ['<p>서울 호텔 전화 02-312-0142</p>', 'inn.example', '+8223120142'],
])('the country comes from the page: %s', (html, host, number) =>
  expect(voice(html, undefined, `http://${host}/`)).toEqual([number]),
);

test('a field known to hold a phone may have lost its leading zero', () => {
  expect(parsePhone('136220142', 'JP')).toBe(N);
  expect(parsePhone('1.36E+08', 'JP')).toBeNull();
});

test('any spelling of a number, amid other words, gives that number', () => {
  const wide = (text: string) => text.replace(/\d/g, (digit) => '０１２３４５６７８９'[Number(digit)]!);
  const spelling = fc.record({
    last: fc.stringMatching(/^\d{4}$/),
    dash: fc.constantFrom('-', 'ー', '−', ' ', '.', '‐'),
    isWide: fc.boolean(),
    before: fc.constantFrom('', 'TEL', '電話：', 'お問い合わせは', '☎'),
    after: fc.constantFrom('', 'まで', '（代）', ' 9:00から', '。'),
  });
  fc.assert(
    fc.property(spelling, ({ last, dash, isWide, before, after }) => {
      const digits = ['0136', '22', last].join(dash);
      expect(voice(before + (isWide ? wide(digits) : digits) + after, 'JP')).toEqual([`+8113622${last}`]);
    }),
    { seed: 1 },
  );
});
