import { expect, test } from 'vitest';
import { decodeText } from '../../companion/decode.ts';

const bytes = (...parts: (string | Buffer)[]) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const hex = (digits: string) => Buffer.from(digits.replaceAll(' ', ''), 'hex');
const SJIS = hex('97B78AD9 82D6 82E6 82A4 82B1 82BB');
const EUC = hex('CEB9B4DB A4D8 A4E8 A4A6 A4B3 A4BD');
const WELCOME = '旅館へようこそ';
const meta = (label: string) => `<meta charset="${label}">`;

test.each([
  ['Shift_JIS, undeclared', bytes('<p>', SJIS), undefined, WELCOME],
  ['EUC-JP, undeclared', bytes('<p>', EUC), undefined, WELCOME],
  ['two kanji of Shift_JIS', hex('97B78AD9'), undefined, '旅館'],
  ['two kanji of EUC-JP', hex('CEB9B4DB'), undefined, '旅館'],
  ['ISO-2022-JP', bytes('\x1b$BN94[\x1b(B'), undefined, '旅館'],
  ['Turkish, undeclared', bytes('<p>', hex('49FEFD6B'), ' Otel'), undefined, 'Işık'],
  ['Turkish as iso-8859-9', hex('49FEFD6B'), 'text/html; charset=iso-8859-9', 'Işık'],
  [
    'French as iso-8859-1',
    Buffer.from("L'hôtel d'été \x80", 'latin1'),
    'text/html; charset=iso-8859-1',
    'été €',
  ],
  [
    'Icelandic as iso-8859-1',
    Buffer.from('Hótel við sjó á Íslandi', 'latin1'),
    'text/html; charset=iso-8859-1',
    'við',
  ],
  ['a wrong meta on UTF-8', bytes(meta('Shift_JIS'), WELCOME), undefined, WELCOME],
  ['a right header, a wrong meta', bytes(meta('Shift_JIS'), EUC), 'text/html; charset=euc-jp', WELCOME],
  ['Shift_JIS with one broken byte', bytes(meta('sjis'), SJIS, hex('FF')), undefined, WELCOME],
  ['undeclared, after a long script', bytes('x'.repeat(100_000), SJIS), undefined, WELCOME],
  ['ISO-8859-2, which is not windows-1250', bytes(meta('iso-8859-2'), hex('B9')), undefined, 'š'],
  ['UTF-16 with a mark', hex('FEFF 65C5 9928'), 'text/html; charset=utf-8', '旅館'],
  ['an unknown label', bytes(meta('utf-8'), WELCOME), 'text/html; charset=utf-88', WELCOME],
  ['UTF-8 with one broken byte', bytes(meta('utf-8'), WELCOME, hex('FF')), undefined, WELCOME],
  ['vendor characters', bytes(meta('Shift_JIS'), hex('8740FBFC')), undefined, '①髙'],
  ['UTF-16 with no mark', Buffer.from('name,phone\n旅館,1', 'utf16le'), undefined, '旅館'],
])('%s', (_, body, contentType, text) => expect(decodeText(body, contentType)).toContain(text));

test('a byte order mark wins, and is no part of the text', () =>
  expect(decodeText(bytes(hex('EFBBBF'), WELCOME), 'text/html; charset=euc-jp')).toBe(WELCOME));

test.each([
  [meta('x-sjis'), '8740', '①'],
  [meta('cp932'), '8740', '①'],
  [`<!--${meta('koi8-r')}${'x'.repeat(9000)}-->${meta('euc-jp')}`, 'BDC9', '宿'],
])('odd declaration %#', (html, digits, text) =>
  expect(decodeText(bytes(html, hex(digits)))).toBe(html + text),
);
