import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseRobots, robotsMatcher } from '../../../companion/net/robots.ts';
import { directivesOf } from '../../../companion/crawl/visits/directives.ts';
import { emptyPage } from '../../../core/page/empty.ts';

const allows = (file: string | Buffer, path: string) =>
  robotsMatcher(parseRobots(Buffer.from(file)))(`http://inn.example${path}`);
const bytes = (text: string) => Buffer.from(text, 'latin1');

describe('robots.txt', () => {
  test.each<[string, string | Buffer, string, boolean]>([
    ['a BOM', '\ufeffUser-agent: *\nDisallow: /a', '/a', false],
    ['CR line ends', 'User-agent: *\rDisallow: /a\r', '/a', false],
    [
      'a Shift_JIS comment',
      bytes('# \x97\xb7\x8a\xd9\x85\nUser-agent: *\nDisallow: /a # \x97\xb7'),
      '/a',
      false,
    ],
    ['a Shift_JIS path', bytes('User-agent: *\nDisallow: /\x97\xb7\x8a\xa0'), '/%97%B7%8A%A0/', false],
    ['a UTF-8 path', 'User-agent: *\nDisallow: /旅館', '/%e6%97%85%e9%a4%a8/a', false],
    ['an HTML error page', '<html><body><h1>Not found</h1></body></html>', '/a', true],
    [
      'the first of two own groups',
      'User-agent: noren\nDisallow: /a\nUser-agent: NOREN\nDisallow: /b',
      '/a',
      false,
    ],
    [
      'the second of two own groups',
      'User-agent: noren\nDisallow: /a\nUser-agent: NOREN/2\nDisallow: /b',
      '/b',
      false,
    ],
    ['a longer name', 'User-agent: Norenbot\nDisallow: /', '/a', true],
    ['a tie', 'User-agent: *\nDisallow: /c\nAllow: /c', '/c', true],
    ['the longest match', 'User-agent: *\nAllow: /a\nDisallow: /a/b', '/a/b/c', false],
    ['an escaped URL', 'User-agent: *\nDisallow: /~inn/', '/%7Einn/', false],
    ['an escaped rule', 'User-agent: *\nDisallow: /%7einn/', '/~inn/', false],
    ['an escaped slash', 'User-agent: *\nDisallow: /a/b', '/a%2Fb', true],
    ['brackets', 'User-agent: *\nDisallow: /*?f[]=', '/list?f[]=1', false],
    ['a literal star', 'User-agent: *\nDisallow: /a%2Ab', '/a*b', false],
    ['an end mark', 'User-agent: *\nDisallow: /*.php$', '/a.php?x', true],
    [
      'a Sitemap line in a group',
      'User-agent: Noren\nSitemap: /s.xml\nUser-agent: other\nDisallow: /',
      '/a',
      false,
    ],
    ['an own group with no rules', 'User-agent: *\nDisallow: /\nUser-agent: Noren', '/a', true],
    ['the file itself', 'User-agent: *\nDisallow: /', '/robots.txt', true],
  ])('%s', (_, file, path, isAllowed) => expect(allows(file, path)).toBe(isAllowed));

  test.each([
    ['2.5', 2500],
    ['abc', 0],
    ['-1', 0],
    ['86400', 86_400_000],
  ])('Crawl-delay: %s', (value, ms) => {
    expect(parseRobots(Buffer.from(`User-agent: *\nCrawl-delay: ${value}`)).delayMs).toBe(ms);
  });

  test('a path is barred by its own spelling', () => {
    const paths = fc
      .string({ unit: 'grapheme' })
      .map((text) => new URL(`http://inn.example/x${text.replace(/[*$#\\/]/g, '')}`));
    fc.assert(
      fc.property(
        paths,
        ({ pathname, search }) => !allows(`User-agent: *\nDisallow: ${pathname}${search}`, pathname + search),
      ),
      { seed: 1 },
    );
  });
});

test.each<[Record<string, string>, string, boolean, boolean]>([
  [{ robots: 'NOINDEX, follow' }, '', true, false],
  [{ robots: 'none' }, '', true, true],
  [{ robots: 'max-image-preview:none' }, '', false, false],
  [{ robots: 'all', noren: 'nofollow' }, '', false, true],
  [{ robots: 'follow' }, 'noarchive\nnofollow', false, true],
  [{}, 'otherbot: noindex, nofollow', false, false],
  [{}, 'otherbot: noindex\nNoren: nofollow', false, true],
  [{}, 'max-snippet: 20, nofollow', false, true],
])('meta %o with X-Robots-Tag %j', (meta, header, noindex, nofollow) => {
  expect(directivesOf({ ...emptyPage(''), meta }, { 'x-robots-tag': header })).toEqual({ noindex, nofollow });
});
