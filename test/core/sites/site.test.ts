import fc from 'fast-check';
import { expect, test } from 'vitest';
import { domainOf, pathOf, pathsOf, siteOf } from '../../../core/sites/site.ts';

test.each([
  ['https://www.inn.example/ja/spa.html', 'inn.example', 'inn.example'],
  ['http://en.inn.example./', 'inn.example', 'inn.example'],
  ['http://isp.example/%7Einn/index.html', 'isp.example/~inn', 'isp.example/~inn'],
  ['http://isp.example/users/lodge/a.html', 'isp.example/users/lodge', 'isp.example/users/lodge'],
  ['http://a.sitebuilder.example/', 'a.sitebuilder.example', 'sitebuilder.example'],
  ['http://inn.jimdofree.com/', 'inn.jimdofree.com', 'inn.jimdofree.com'],
  ['http://inn.or.example/', 'inn.or.example', 'inn.or.example'],
  ['https://sites.google.com/view/inn/rooms', 'sites.google.com/view/inn', 'sites.google.com/view/inn'],
  ['http://127.0.0.1:8080/a', '127.0.0.1:8080', '127.0.0.1:8080'],
  ['', '', ''],
])('%s is in the site %s of the domain %s', (url, site, domain) => {
  expect([siteOf(url), domainOf(url)]).toEqual([site, domain]);
});

test("an address's paths start at its site and include its own", () => {
  fc.assert(
    fc.property(fc.webUrl({ withQueryParameters: true }), (url) => {
      expect(pathsOf(url)[0]).toBe(siteOf(url));
      expect(pathsOf(url)).toContain(pathOf(url));
    }),
    { seed: 1 },
  );
});

test("an address's site and domain do not depend on how its scheme is spelled", () => {
  const host = fc.constantFrom(
    'www.inn.example',
    'inn.example.:8080',
    'sites.google.com',
    'a.github.io',
    'x:y',
  );
  const piece = fc.constantFrom(...'/ / users/ Users ~inn %7Einn view a.html .. ?id=1 ;x \\'.split(' '));
  fc.assert(
    fc.property(host, fc.array(piece, { maxLength: 6 }), (name, pieces) => {
      // Only the lower-case one takes the short cut for plain addresses.
      const [plain, parsed] = ['http', 'HTTP'].map((scheme) => `${scheme}://${name}/${pieces.join('')}`);
      expect([siteOf(plain!), domainOf(plain!)]).toEqual([siteOf(parsed!), domainOf(parsed!)]);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
