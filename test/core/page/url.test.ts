import fc from 'fast-check';
import { expect, test } from 'vitest';
import { foldText, foldToAscii } from '../../../core/page/fold.ts';
import { cleanUrl, linkCleaner, parseTypedUrl, unwrapRedirect, urlKey } from '../../../core/page/url.ts';

const at = (path: string) => `http://inn.example${path}`;

test.each(['/r;jsessionid=A1', '/r?PHPSESSID=b2', '/r?utm_source=x&gclid=y', '/r#map'])('%s is /r', (path) =>
  expect(cleanUrl(at(path))).toBe(at('/r')),
);

test('parameters that choose a page are kept, in any order', () => {
  expect(urlKey(at('/r?id=1'))).not.toBe(urlKey(at('/r?id=2')));
  expect(urlKey(at('/r?b=1&a=2'))).toBe(urlKey(at('/r?a=2&b=1')));
});

test('a home page has one key, and is fetched as linked', () => {
  const forms = ['/%7Einn/', '/~inn/', '/~inn/index.html'].map(at);
  expect(new Set(forms.map(urlKey)).size).toBe(1);
  expect(forms.map((form) => cleanUrl(form))).toEqual(forms);
});

test.each([
  ['http://旅館.example', 'http://xn--zfvv75i.example/'],
  ['http://%E6%97%85%E9%A4%A8.example', 'http://xn--zfvv75i.example/'],
  ['HTTP://Inn.Example.:80/a/../b', at('/b')],
  ...['/50%off', '/%97%B7%8A%D9/', '/?p=7%2F', '/?a=1&copy=2'].map((path) => [at(path), at(path)]),
])('%s is fetched as %s', (written, fetched) => expect(cleanUrl(written!)).toBe(fetched));

test('cleaning twice changes nothing, and neither does keying a cleaned address', () => {
  const piece = fc.constantFrom(
    '/',
    '..',
    '.',
    'a',
    '%',
    '%7e',
    '%2F',
    '?',
    '&',
    '=',
    'utm_x=1',
    ';sid=1',
    '#',
    ' ',
    '宿',
    'index.html',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 10 }), (pieces) => {
      const written = at(`/${pieces.join('')}`);
      const cleaned = cleanUrl(written)!;
      expect(cleanUrl(cleaned)).toBe(cleaned);
      expect(urlKey(cleaned)).toBe(urlKey(written));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each([
  ['inn.example', at('/')],
  ['inn.example:8080/a', 'http://inn.example:8080/a'],
  ['127.0.0.1:8080', 'http://127.0.0.1:8080/'],
  ['see leaflet', null],
  ['1.5', null],
  ['mail@inn.example', null],
  ['javascript:void(0)', null],
  ['ｈｔｔｐｓ：／／ｉｎｎ．ｅｘａｍｐｌｅ／ｅｎ／', 'https://inn.example/en/'],
  ['ｙｕｋｉーｉｎｎ。ｅｘａｍｐｌｅ', 'http://yuki-inn.example/'],
  ['inn.example/Ａ', 'http://inn.example/%EF%BC%A1'],
])('typed %s gives %s', (typed, url) => expect(parseTypedUrl(typed)).toBe(url));

test.each([
  ['http://portal.example/out?url=http%3A%2F%2Finn.example%2F', at('/')],
  ['http://portal.example/jump.cgi?http://inn.example/', at('/')],
  ['http://portal.example/go/http://inn.example/a', at('/a')],
  ['http://social.example/share?url=http%3A%2F%2Finn.example%2F', null],
  ['http://portal.example/hotel?return_url=http%3A%2F%2Finn.example%2F', null],
  ['http://portal.example/hotel?utm=http%3A%2F%2Finn.example%2F', null],
])('%s leads to %s', (wrapper, target) => expect(unwrapRedirect(wrapper)).toBe(target));

test.each([
  ['ﾍﾟﾝｼｮﾝ', 'ペンション'],
  ['ロッシ゛', 'ロッジ'],
  ['ＨＯＴＥＬ', 'hotel'],
  ['PANSİYON', 'pansiyon'],
  ['SKI INN', 'ski inn'],
  ['Bodrum´da', "bodrum'da"],
])('%s folds to %s', (text, folded) => expect(foldText(text)).toBe(folded));

test('a name folds to the letters of a host', () => expect(foldToAscii('Işık Köşkü')).toBe('isik kosku'));

test('a link that looks plain is cleaned as the URL parser would clean it', () => {
  const origin = fc.constantFrom(
    '',
    '',
    'http://b.example',
    'http://127.0.0.1',
    'https://1.2.3.04',
    'http://',
  );
  const piece = fc.constantFrom(...'/ / / a . .. b.example B 0x1 1 - ~ ? xn-- :80 :8080 :99999'.split(' '));
  const base = fc.constantFrom(at('/a/b.html'), at('/a;sid=1/b?c=/d'), 'http://u:p@Inn.example.:80', '');
  fc.assert(
    fc.property(origin, fc.array(piece, { maxLength: 6 }), base, (start, pieces, from) => {
      const href = start + pieces.join('');
      // A fragment changes no result, and keeps a link from looking plain.
      expect(linkCleaner(from)(href)).toBe(cleanUrl(`${href}#`, from));
    }),
    { seed: 1, numRuns: 3000 },
  );
});
