import { expect, test } from 'vitest';
import { addressKey, findAddresses } from '../../../core/identity/addresses.ts';

test.each([
  [
    '〒０４４－００８１ 北海道虻田郡倶知安町山田１２－３ TEL 0136-22-0142',
    '北海道虻田郡倶知安町山田12-3',
    '044-0081',
  ],
  ['住所\t倶知安町北1条西2丁目5番地', '倶知安町北1条西2丁目5番地', null],
  [
    'Işık Otel Kumbahçe Mah. Liman Cad. No:12, 48400 Bodrum Tel: 0252 316 01 42',
    'Kumbahçe Mah. Liman Cad. No:12, 48400 Bodrum',
    '48400',
  ],
  ['Find us at 40 Mill Lane, Stowe, VT 05672 | Phone', '40 Mill Lane, Stowe, VT 05672', '05672'],
  ['Lärchenweg 4, 82467 Bergdorf', 'Lärchenweg 4, 82467 Bergdorf', '82467'],
  ['Via dei Larici 12, 38030 Monte', 'Via dei Larici 12, 38030 Monte', '38030'],
])('%s', (line, text, postalCode) => {
  expect(findAddresses([line])).toEqual([{ text, postalCode, line: 0 }]);
});

test.each([
  '倶知安町から車で10分',
  '札幌市の中心部より2時間',
  '© 2014 Mill Lane Inn. All rights reserved',
  'E-mail address: a1@inn.example',
])('there is no address in %s', (line) => expect(findAddresses([line], 'JP')).toEqual([]));

test.each([
  ['〒044-0081 北海道虻田郡倶知安町字山田12-3', '倶知安町山田１２番地３'],
  ['長野県白馬村北城二丁目3番4号', '白馬村北城2-3-4 ゆきビル'],
  ['Kumbahçe Mahallesi, Liman Caddesi No: 12, Bodrum', 'Liman Cd. No.12 BODRUM'],
  ['40 Mill Lane, Stowe', '40 Mill Ln., Stowe, VT 05672'],
])('%s and %s have one key', (a, b) => {
  expect(addressKey(a)).toBe(addressKey(b));
});

test.each([
  ['倶知安町山田12-3', '倶知安町山田1-23'],
  ['Liman Cad. No:12', 'Liman Sok. No:12'],
  ['Liman Cad. No:12', 'Liman Cad. No:121'],
])('%s and %s have two', (a, b) => {
  expect(addressKey(a)).not.toBe(addressKey(b));
});
