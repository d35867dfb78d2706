import { describe, expect, test } from 'vitest';
import { directoryOf, link, type Pages } from './town.ts';

// Pages with almost no markup or wording of their own, so that only the shape of the web can tell them apart.

const NAMES = [
  'Işık Otel',
  'Mavi Pansiyon',
  'Zeytin Dalı',
  'Deniz Apart',
  'Kaya Motel',
  'Güneş Otel',
  'Ada Pansiyon',
  'Defne Konukevi',
];
const inns = NAMES.map((name, at) => ({
  name,
  phone: `0252 316 01 4${at}`,
  address: `Çarşı Mah. Liman Cad. No:${at + 10} Bodrum/Muğla`,
  home: at < 6 ? `http://site${at}.example/` : null,
}));
type Inn = (typeof inns)[number];

const bare = (title: string, body: string) =>
  `<html><title>${title}</title><body><h1>${title}</h1>${body}</body></html>`;
const details = ({ address, phone }: Inn) =>
  `<p>Konaklama: oda kahvaltı, çift kişilik odalar.</p><p>${address}</p><p>Tel: ${phone}</p>`;
const each = (some: Inn[], page: (inn: Inn, at: number) => [string, string]): Pages =>
  Object.fromEntries(some.map(page));

const ownSites = each(inns.slice(0, 6), (inn) => [
  inn.home ?? '',
  bare(inn.name, `<p>${inn.name} sizleri bekliyor.</p>${details(inn)}`),
]);
const list = (host: string) => ({
  [`http://${host}/`]: bare(
    'Bodrum otelleri',
    `<ul>${inns.map(({ name, home, phone }) => `<li>${home ? link(home, name) : name} ${phone}</li>`).join('')}</ul>`,
  ),
});
const truth = inns.map(({ name, home }) => [name, home, home !== null]).sort();

describe.each([
  ['folders', (at: number) => `http://agent.example/otel/h${at}/`],
  ['top folders', (at: number) => `http://agent.example/h${at}/`],
  ['files', (at: number) => `http://agent.example/h${at}.html`],
  ['a query', (at: number) => `http://agent.example/?id=${at}`],
  ['subdomains', (at: number) => `http://h${at}.agent.example/`],
])('an agent with a page for each lodging in %s', (_, urlOf) => {
  test.each([undefined, '0850 000 01 42', '0212 500 00 00'])('is never named, printing %s', async (phone) => {
    const pages = each(inns, (inn, at) => [
      urlOf(at),
      bare(inn.name, details({ ...inn, phone: phone ?? inn.phone })),
    ]);
    const town = directoryOf(ownSites, list('board.example'), list('guide.example'), pages);
    expect(town.answers().sort()).toEqual(truth);
    for (const url of Object.keys(pages))
      expect((await town.check(url, pages)).verdict, url).toBe('third-party');
  });

  test('nor when a farm pushes it', () => {
    const pages = each(inns, (inn, at) => [
      urlOf(at),
      bare(inn.name, `<p>En uygun fiyatla yerinizi ayırtın. Tesis merkeze yakındır.</p>${details(inn)}`),
    ]);
    const rows = inns.map(({ name, phone }, at) => `<li>${link(urlOf(at), name)} ${phone}</li>`).join('');
    const farm = [0, 1, 2, 3, 4].map((at) => ({
      [`http://farm${at}.example/`]: bare('En iyi oteller', `<ul>${rows}</ul>`),
    }));
    expect(
      directoryOf(ownSites, list('board.example'), list('guide.example'), pages, ...farm)
        .answers()
        .sort(),
    ).toEqual(truth);
  });
});

test.each([
  ['its name', (inn: Inn) => link(inn.home ?? '', inn.name)],
  ['a label', (inn: Inn) => link(inn.home ?? '', 'Web sitesi')],
  ['its address', (inn: Inn) => link(inn.home ?? '', inn.home ?? '')],
  ['a wrapper', (inn: Inn) => link(`/out?url=${encodeURIComponent(inn.home ?? '')}`, 'Siteye git')],
  ['an image', (inn: Inn) => link(inn.home ?? '', '<img src="banner.png">')],
])('guides with a page for each lodging confirm it by a link on %s', (_, linkTo) => {
  const guide = (host: string) =>
    each(inns, (inn, at) => [
      `http://${host}/yer/${at}.html`,
      bare(`${inn.name} - Bodrum Rehberi`, details(inn) + (inn.home ? linkTo(inn) : '')),
    ]);
  expect(directoryOf(ownSites, guide('a.example'), guide('b.example')).answers().sort()).toEqual(truth);
});

test.each([1, 3])('a farm that lists every lodging, but links only to %i copies, moves nothing', (count) => {
  const copyOf = (at: number) => `http://resmi${at}.example/`;
  const copies = each(inns.slice(0, count), (inn, at) => [copyOf(at), ownSites[inn.home ?? ''] ?? '']);
  const rows = inns
    .map(({ name, phone }, at) => `<li>${at < count ? link(copyOf(at), name) : name} ${phone}</li>`)
    .join('');
  const farm = [0, 1, 2, 3, 4, 5].map((at) => ({
    [`http://farm${at}.example/`]: bare('En iyi oteller', `<ul>${rows}</ul>`),
  }));
  const sites = directoryOf(ownSites, list('board.example'), list('guide.example'), copies, ...farm)
    .entries()
    .map(({ officialUrl }) => officialUrl);
  expect(sites.filter((url) => url?.includes('resmi'))).toEqual([]);
  expect(sites.filter(Boolean)).toHaveLength(6);
});
