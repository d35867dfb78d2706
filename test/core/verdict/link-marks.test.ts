import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Candidate } from '../../../core/protocol/establishment.ts';
import type { LabelSummary } from '../../../core/protocol/label.ts';
import { isSearchResults, resultTarget } from '../../../core/sites/search-links.ts';
import { siteOf } from '../../../core/sites/site.ts';
import { markLinks } from '../../../core/verdict/link-marks.ts';
import { entryNamed, storeOf } from '../../support/entries.ts';

const RESULTS = 'https://www.google.co.jp/search?q=yuki';
const base64 = (text: string) => Buffer.from(text).toString('base64url');
const escaped = encodeURIComponent;
const bingAd = (url: string) => `https://www.bing.com/aclick?ld=e8&u=${base64(escaped(url))}&rlid=1`;

const WRAPPERS: ((url: string) => string)[] = [
  (url) => `https://www.google.co.jp/url?sa=t&url=${escaped(url)}&usg=x`,
  (url) => `https://www.google.com/url?q=${escaped(url)}`,
  (url) => `https://www.googleadservices.com/pagead/aclk?sa=L&ai=x&adurl=${escaped(url)}`,
  (url) => `https://www.bing.com/ck/a?!&&p=1&u=a1${base64(url)}&ntb=1`,
  bingAd,
  (url) => bingAd(`https://ad.doubleclick.net/searchads/link/click?lid=1&ds_dest_url=${escaped(url)}`),
  (url) => `https://duckduckgo.com/l/?uddg=${escaped(url)}&rut=1`,
  (url) => `https://duckduckgo.com/y.js?ad_domain=yuki.example&u3=${escaped(bingAd(url))}`,
  (url) => `https://r.search.yahoo.com/_ylt=A/RV=2/RE=1/RO=10/RU=${escaped(url)}/RK=2/RS=x-`,
  (url) => `https://search.brave.com/a/redirect?click_url=${escaped(url)}&placement_id=1`,
];

describe('a result’s target', () => {
  it('comes out of each engine’s wrapper', () => {
    const paths = fc.array(fc.stringMatching(/^[a-z0-9~_-]{1,9}$/), { maxLength: 4 });
    const property = fc.property(paths, (steps) => {
      const url = `https://yuki.example/${steps.join('/')}?room=1&nights=2`;
      for (const wrap of WRAPPERS) expect(resultTarget({ href: wrap(url) }, RESULTS)).toBe(url);
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it.each<[string, string | undefined, string | null]>([
    ['https://www.google.com/goto?url=CAESsealed', 'https://yuki.example › rooms', 'https://yuki.example/'],
    [
      'https://www.google.com/aclk?sa=l&ai=x&adurl=',
      'https://yuki.example/,https://t.example/',
      'https://yuki.example/',
    ],
    [bingAd('https://tracker.example/c/1'), 'yuki.example', 'http://yuki.example/'],
    ['https://www.google.com/goto?url=CAESsealed', undefined, null],
    ['https://www.bing.com/ck/a?u=a1%%%', undefined, null],
    ['https://www.google.com/url?q=javascript:alert(1)', undefined, null],
    ['https://www.google.co.jp/search?q=https://yuki.example/', undefined, null],
    [
      'https://copy.example/?url=https://yuki.example/',
      'yuki.example',
      'https://copy.example/?url=https://yuki.example/',
    ],
  ])('of %s, shown as %s, is %s', (href, shown, target) =>
    expect(resultTarget({ href, shown }, RESULTS)).toBe(target),
  );

  it('is sought only on results', () => {
    const results = [RESULTS, 'https://duckduckgo.com/?q=a', 'https://search.yahoo.co.jp/search?p=a'];
    const others = ['https://www.google.com/maps', 'https://yuki.example/?p=12', 'about:blank'];
    expect([...results, ...others].filter(isSearchResults)).toEqual(results);
  });
});

describe('marks', () => {
  const candidate = (url: string, role: Candidate['role'], more = {}): Candidate => ({
    site: siteOf(url),
    url,
    role,
    linkedFrom: [],
    ...more,
  });
  const listed = (name: string, url: string) =>
    entryNamed(name, { officialUrl: url, candidates: [candidate(url, 'official', { unread: true })] });
  const entries = [
    entryNamed('Hotel Yuki', {
      officialUrl: 'https://yuki.example/',
      confirmed: true,
      candidates: [
        candidate('https://yuki.example/', 'official'),
        candidate('https://yuki-deals.example/', 'copy'),
        candidate('https://yuki-too.example/', 'rival'),
      ],
    }),
    listed('Kumo Inn', 'https://isp.example/~kumo/'),
    listed('Hotel Sora', 'https://hotel-sora.city-hotels.example/'),
  ];
  const EXPECTED = {
    'https://www.yuki.example/rooms': 'confirmed',
    'https://isp.example/~kumo/access.html': 'listed',
    'https://isp.example/~other/': null,
    'https://yuki-deals.example/': 'third-party',
    'https://yuki-too.example/': null,
    'https://hotel-sora.city-hotels.example/': null,
    'https://www.booking.com/hotel/jp/yuki.html': 'third-party',
    'https://www.guestreservations.com/yuki/booking': 'third-party',
    'https://en.wikipedia.org/wiki/Yuki': null,
  };
  const links = Object.keys(EXPECTED).map((href) => ({ href }));

  it('tell official sites, portals and resellers apart on results', async () => {
    expect(await markLinks(links, RESULTS, storeOf(entries))).toEqual(Object.values(EXPECTED));
  });

  it('are for confirmed sites alone on other pages, and not through a stranger’s redirect', async () => {
    const wrapped = ['blog', 'copy'].map((host) => ({
      href: `https://${host}.example/out?url=https://yuki.example/`,
    }));
    const marks = await markLinks([...links, ...wrapped], 'https://blog.example/', storeOf(entries));
    expect(marks).toEqual(['confirmed', ...links.slice(1).map(() => null), 'confirmed', null]);
  });

  it('follow the user’s label', async () => {
    const label: LabelSummary = {
      id: '1',
      model: 'lodging',
      className: 'third-party',
      scope: 'site',
      url: 'https://yuki.example/',
      title: 'Hotel Yuki',
      changedAt: 1,
      removed: false,
    };
    expect(await markLinks(links.slice(0, 1), RESULTS, storeOf(entries, [label]))).toEqual(['third-party']);
  });
});
