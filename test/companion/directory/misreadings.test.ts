import { describe, expect, test } from 'vitest';
import { compareAddresses } from '../../../core/identity/address-likeness.ts';
import {
  directoryOf,
  e164,
  html,
  inn,
  link,
  listedTwice,
  listSite,
  NEIGHBOURS,
  ownSite,
  portal,
  summarise,
  tableRow,
  type Inn,
} from './town.ts';

const yuki = inn('ペンション雪あかり', 142, 'http://k7.example/');
const kaede = inn('ホテル楓の森', 153, 'http://k8.example/');

const onePageSite = ({ name, address, phone, home }: Inn, { above = '', below = '' }) => ({
  [home]: html(
    name,
    `<h1>${name}</h1><p>${name}へのご宿泊をお待ちしております。</p>${above}<p>${address}<br>${phone}</p>${below}`,
  ),
});

describe('a number', () => {
  test("under a link to a friend's inn stays the page's own", () => {
    const site = onePageSite(yuki, { above: `<p>リンク: ${link(kaede.home, kaede.name)}</p>` });
    const town = directoryOf(listedTwice(), site, ownSite(kaede));
    expect(
      town
        .entries()
        .map(({ name, phones }) => [name, phones])
        .sort(),
    ).toEqual(
      [
        [yuki.name, [e164(yuki)]],
        [kaede.name, [e164(kaede)]],
      ].sort(),
    );
  });

  test('that many inns print is not the number of one whose own is an image', () => {
    const below = '<p>TEL 0136-21-0000</p>';
    const others = NEIGHBOURS.map((each) => onePageSite(each, { below }));
    const lists = Object.fromEntries(
      Object.entries(listedTwice({ ...yuki, home: '' })).filter(([url]) => url.endsWith('/stay/')),
    );
    const town = directoryOf(lists, ...others, onePageSite({ ...yuki, phone: '' }, { below }));
    expect(town.entries()).toMatchObject([{ officialUrl: yuki.home, phones: [e164(yuki)] }]);
    expect(town.all()).toHaveLength(NEIGHBOURS.length + 1);
  });

  test.each(['事務局 TEL 0136-21-0000', 'TEL 0136-21-0000'])('under a list makes no lodging: %s', (line) => {
    const items = NEIGHBOURS.map(({ home, name }) => `<li>${link(home, name)}</li>`).join('');
    const list = {
      'http://union.example/': html('旅館組合', `<h1>加盟宿</h1><ul>${items}</ul><p>${line}</p>`),
    };
    const town = directoryOf(listedTwice(), list);
    expect(
      town
        .all()
        .map(({ phones }) => phones)
        .sort(),
    ).toEqual(NEIGHBOURS.map((each) => [e164(each)]));
  });
});

test('a list that says it is mixed lends no trade to a name that tells none', () => {
  const rows = [...NEIGHBOURS, inn('星の里', 170, '')].map(tableRow).join('');
  const list = { 'http://union.example/members/': html('会員一覧（宿泊・飲食）', `<table>${rows}</table>`) };
  expect(directoryOf(listedTwice(), list).entries()).toEqual([]);
});

test('a page that links a name to a site is not a site of that name', () => {
  const copy = { ...yuki, phone: '050-3000-1234', home: 'http://yukiakari-official.example/' };
  const body = `<p>${link(copy.home, `${yuki.name} 公式サイト`)} TEL ${copy.phone} 皆様のお越しをお待ちしております。</p>`;
  const farms = [1, 2, 3, 4, 5].map((at) => ({ [`http://top${at}.example/`]: html(yuki.name, body) }));
  const town = directoryOf(listedTwice(yuki), ownSite(yuki), ownSite(copy), ...farms);
  expect(town.answers()).toEqual([[yuki.name, yuki.home, true]]);
  expect(town.entries()[0]?.candidates.filter(({ site }) => site.startsWith('top'))).toEqual([]);
});

test("a portal's brand is no lodging, though it sounds like one", () => {
  const plain = inn('北斗亭', 160, '');
  const pages = Object.entries(portal('yadomaru.example', [...NEIGHBOURS, plain])).map(([url], at) => {
    const { name, address } = NEIGHBOURS[at] ?? plain;
    return [url, html(name, `<p>${link('/', '宿まる')}</p><h1>${name}</h1><p>${address}</p>`, '© 宿まる')];
  });
  const town = directoryOf(listedTwice(plain), Object.fromEntries(pages));
  expect(town.answers()).toEqual([[plain.name, null, false]]);
});

test("a chain's front page is not the site of its hotel with an untitled front page", () => {
  const hotels = ['駅前', '温泉', '高原'].map((place, at) =>
    inn(`ホテルルミナ雪見${place}`, 181 + at, `http://lumina.example/y${at}/`),
  );
  const [first] = hotels as [Inn];
  const front = html(
    'Lumina Hotels',
    `<ul>${hotels.map(({ home, name }) => `<li>${link(home, name)}`).join('')}</ul>`,
  );
  const town = directoryOf(listedTwice(...hotels), ...hotels.map((each) => ownSite(each)), {
    'http://lumina.example/': front,
    [first.home]: html(
      'トップページ',
      `${link('rooms.html', '客室')} ${link('access.html', 'アクセス')}`,
      '© Lumina Hotels',
    ),
  });
  expect(
    town
      .entries()
      .map(({ officialUrl }) => officialUrl)
      .sort(),
  ).toEqual(hotels.map(({ home }) => home));
});

describe('two lodgings stay two', () => {
  const bothListed = (one: Inn, other: Inn) =>
    directoryOf(
      listedTwice(),
      {
        'http://third.example/a/':
          listSite('third.example', [one, ...NEIGHBOURS])['http://third.example/stay/'] ?? '',
      },
      listSite('third.example', [other, ...NEIGHBOURS]),
      ownSite(one, { voice: '当館' }),
      ownSite(other, { voice: '当館' }),
    );

  test.each(['ホテル楓の森', 'ペンション雪あかり高原'])('with one number and one template: %s', (name) => {
    const sister = { ...yuki, name, home: 'http://k9.example/' };
    expect(bothListed(yuki, sister).answers()).toEqual(
      expect.arrayContaining([
        [yuki.name, yuki.home, false],
        [name, sister.home, false],
      ]),
    );
  });

  test('at one street number in different quarters', () => {
    const at = (quarter: string) => [`${quarter} Mah. Gül Sok. No:49, Bodrum`];
    expect(compareAddresses(at('Yeni'), at('Kumbahçe'))).not.toBe('same');
    expect(compareAddresses(at('Yeni'), ['Gül Sokak No:49'])).toBe('same');
  });
});

test("a guide's quoting of a site does not make the site's linkers a ring", () => {
  const pages = NEIGHBOURS.map(({ name, address, phone, home }, at) => ({
    [`http://quotes.example/p/${at}/`]: html(
      `${name} - 雪見ガイド`,
      `<h1>${name}</h1><p>${name}では皆様のご宿泊をお待ちしております。${name}では全室から山を眺められます。</p><p>${address} ${phone}</p>${link(home, 'ホームページ')}`,
    ),
  }));
  const entries = directoryOf(listedTwice(), ...pages).all();
  expect(entries.map(({ confirmed }) => confirmed)).toEqual(NEIGHBOURS.map(() => true));
});

test("a blog of one post is no rival to the lodging's site", () => {
  const town = directoryOf(listedTwice({ ...yuki, home: '' }), ownSite(yuki), {
    'http://diary.example/': html('旅日記', link('/post/1.html', `${yuki.name}に泊まりました`)),
    'http://diary.example/post/1.html': html(
      `${yuki.name}に泊まりました - 旅日記`,
      `<p>先週行ってきました。${link(yuki.home, 'こちら')} TEL ${yuki.phone}</p>`,
    ),
  });
  expect(town.answers()).toEqual([[yuki.name, yuki.home, false]]);
});

describe('an untitled page', () => {
  const friend = `<p>リンク: ${link(kaede.home, kaede.name)}</p>`;

  test('is about the name that it opens with, so its copy is caught', async () => {
    const copy = html(
      'トップページ',
      `<center>${yuki.name}</center>${friend}<p>${link('rooms.html', '客室')} ご宿泊をお待ちしております。</p><p>${yuki.address}<br>TEL 0136-23-9999</p>`,
    );
    const town = directoryOf(listedTwice(yuki), ownSite(yuki));
    expect(await town.check('http://late.example/', copy)).toMatchObject({
      verdict: 'third-party',
      name: yuki.name,
    });
  });

  test('that announces recommendations is no lodging of its own', async () => {
    const page = html('おすすめの宿', `<h1>雪見町のおすすめホテル</h1>${friend}`);
    expect((await directoryOf().check('http://top1.example/', page)).verdict).toBe('list');
  });
});

test("a guide's menu entry above a lodging's details does not take them", () => {
  const body = `<h1>${yuki.name}</h1><p>${link('/shops/', '雪見町の飲食店・お店')}</p><p>${yuki.address}</p><p>TEL ${yuki.phone} ${link(yuki.home, 'こちら')}</p>`;
  expect(
    summarise('http://guide.example/spot/7.html', html(`${yuki.name} | 雪見ガイド`, body)),
  ).toMatchObject({
    rows: [],
    phones: [e164(yuki)],
  });
});

test('a site titled in Latin letters keeps the name and number under its heading', () => {
  const lodge = inn('楓の里山荘', 171, 'http://kaedenosato-sanso.example/');
  const body = `<h1>${lodge.name}</h1><p>ご宿泊のご予約はお電話で承ります。</p><p>TEL ${lodge.phone}</p>${link('./', 'トップ')}`;
  const town = directoryOf(listedTwice({ ...lodge, home: '' }), {
    [lodge.home]: html('SANSO KAEDENOSATO', body),
  });
  expect(town.entries()).toMatchObject([{ officialUrl: lodge.home, phones: [e164(lodge)] }]);
});

test("a site's label does not reach a neighbour with the same tagline", async () => {
  const page = ({ name }: Inn) =>
    html(`${name} | 雪と温泉のふるさと`, `<h1>${name}</h1><p>ご宿泊をお待ちしております。</p>`);
  const label = {
    id: 'a',
    url: 'http://isp.example/k7/',
    title: `${yuki.name} | 雪と温泉のふるさと`,
    model: 'lodging',
    className: 'official',
    scope: 'site',
    removed: false,
    changedAt: 1,
  } as const;
  const confirmed = async (url: string, about: Inn) =>
    (await directoryOf().check(url, page(about), [label])).confirmed;
  expect([
    await confirmed('http://isp.example/k7/spa.html', yuki),
    await confirmed('http://isp.example/k8/', kaede),
  ]).toEqual([true, false]);
});

test.each(['ホテル周辺のお店', '宿の近くのお店', 'Shops', 'Yeme İçme'])(
  'the heading "%s" is no lodging',
  (heading) => {
    const menu = `<nav>${link('/a/', '宿泊')} ${link('/b/', '泊まる')} ${link('/c/', '温泉')}</nav>`;
    const shop = '<h3>そば処風車</h3><p>北海道虻田郡倶知安町南1-2</p><p>TEL 0136-22-0701</p>';
    const page = html(`${heading} | 雪代町観光協会`, `${menu}<h1>${heading}</h1>${shop}`);
    expect(directoryOf({ 'http://board.example/shops/': page }).all()).toEqual([]);
  },
);

test("a shops page's heading is no lodging", () => {
  const menu = `${link('/', 'Liman Gezi Rehberi')} ${link('/stay/', 'Konaklama')} ${link('/oteller/', 'Odalar')}`;
  const body = `${menu}<h1>Yeme İçme</h1><p>Otellere yakın, kahvaltı için. Tel: 0252 316 01 42</p>`;
  const shops = html('Yeme İçme | Liman Gezi Rehberi', body, '© Liman Gezi Rehberi');
  expect(directoryOf({ 'http://rehber.example/shops/': shops }).all()).toEqual([]);
});

describe("a guide's page about a name that tells no trade", () => {
  const namesListed = (prose: string) => {
    const menu = `<div>${link('/stay/', '雪代町のホテル・旅館・民宿')}</div><div>${link('/shops/', '食べる')}</div>`;
    const contact = `<dl><dt>北斗亭<dd>${yuki.address}<dd>TEL ${yuki.phone}<dd>${link(yuki.home, 'ホームページ')}</dl>`;
    const page = html(
      '北斗亭 | 雪代町観光協会',
      `${menu}<h1>北斗亭</h1><p>${prose}</p>${contact}`,
      '© 雪代町観光協会',
    );
    return directoryOf({ 'http://board.example/spot/7.html': page })
      .all()
      .map(({ name }) => name);
  };
  const nearby = '温泉のホテルや旅館に近く、ご宿泊の方にも人気です。';

  test('lists it for a fact about a stay', () =>
    expect(namesListed(`${nearby}1泊2食付き、チェックインは15時から。`)).toEqual(['北斗亭']));

  test.each([nearby, `営業時間は11時から、水曜定休。${nearby}`])('but not for its neighbours: %s', (prose) =>
    expect(namesListed(prose)).toEqual([]),
  );
});

test("a chain's front page, with its head office's number, is no lodging", () => {
  const hotels = ['駅前', '温泉', '高原', '湖畔'].map((place, at) =>
    inn(`ホテルルミナ雪見${place}`, 181 + at, `http://lumina.example/y${at}/`),
  );
  const rows = hotels.map(({ home, name, address }) => `<li>${link(home, name)}<br>${address}`).join('');
  const front = html(
    'ホテルルミナ',
    `<h1>ホテルルミナ</h1><ul>${rows}</ul>`,
    'TEL 03-3210-0100<br>© ホテルルミナ',
  );
  const town = directoryOf(listedTwice(...hotels), { 'http://lumina.example/': front });
  expect(
    town
      .entries()
      .map(({ name }) => name)
      .sort(),
  ).toEqual(hotels.map(({ name }) => name).sort());
});

test("an address that a list prints in full is not its row's name", () => {
  const rows = NEIGHBOURS.map(({ name, phone }, at) => {
    const url = `http://hotel-${at}.example`;
    return `<tr><td>${name.replace('旅館', '')}亭<td>${phone}<td>${link(url, url)}`;
  });
  const page = summarise(
    'http://board.example/stay/',
    html('宿泊施設一覧', `<table>${rows.join('')}</table>`),
  );
  expect(page.rows.map(({ name }) => name)).toEqual(
    NEIGHBOURS.map(({ name }) => `${name.replace('旅館', '')}亭`),
  );
});

test("in a list of restaurants, a hotel in a row's blurb makes no lodging", () => {
  const rows = ['そば処風車', '居酒屋まる', '北斗亭'].map(
    (name, at) => `<tr><td>${name}<td>0136-22-070${at}<td>${at === 2 ? '雪代ホテルの向かいです。' : ''}`,
  );
  const page = html('飲食店 | 雪代町旅館組合', `<table>${rows.join('')}</table>`);
  expect(directoryOf({ 'http://board.example/shops/': page }).all()).toEqual([]);
});

test.each([2, 0])(
  'a blog is not the site of a lodging whose number its post prints, with %i more on hotels',
  (more) => {
    const bare = { ...yuki, home: '' };
    const post = (title: string, more = '') =>
      html(
        `${title} - Powder Days`,
        `<article><h1>${title}</h1><p>I went skiing last weekend.</p>${more}</article>`,
        '© Powder Days',
      );
    const titles = ['Two days in the snow', 'Travel notes: Larch Hotel', 'Travel notes: Maple Hostel'];
    const index = titles.map((title, at) => `<li>${link(`/2026/01/${at}.html`, title)}`).join('');
    const blog = {
      'http://powderdays.example/': html(
        'Powder Days',
        `<h1>Powder Days</h1><ul>${index}</ul>`,
        '© Powder Days',
      ),
      ...Object.fromEntries(
        titles
          .slice(0, 1 + more)
          .map((title, at) => [
            `http://powderdays.example/2026/01/${at}.html`,
            post(title, at === 0 ? `<p>${yuki.address} TEL ${yuki.phone}</p>` : ''),
          ]),
      ),
    };
    expect(directoryOf(listedTwice(bare), blog).answers()).toEqual([[yuki.name, null, false]]);
  },
);

test.each(['Bizi arayın', 'Belgegeçer'])('the label "%s" starts no row', (label) => {
  const names = ['Işık Otel', 'Mavi Pansiyon', 'Deniz Apart', 'Kumsal Motel'];
  const rows = names.map(
    (name, at) =>
      `<p>${name}<br>Tel: 0252 316 01 4${at}<br>${at === 1 ? `${label}: 0252 316 02 00<br>` : ''}${link(`http://k${at}.example/`, 'Web sitesi')}</p>`,
  );
  const page = summarise(
    'http://rehber.example/stay/',
    `<html lang="tr"><title>Oteller</title>${rows.join('')}`,
  );
  expect(page.rows.map(({ name, links }) => [name, ...links])).toEqual(
    names.map((name, at) => [name, `http://k${at}.example/`]),
  );
});

test('a street that is named after a school makes no row a school', () => {
  const rows = ['Işık Otel', 'Mavi Pansiyon', 'Zeytin'].map(
    (name, at) => `<tr><td>${name}<td>Çarşı Mah. Okul Cad. No:${at + 1}, Bodrum/Muğla<td>0252 316 01 4${at}`,
  );
  const list = `<html lang="tr"><title>Bodrum Otelleri</title><table>${rows.join('')}</table>`;
  expect(directoryOf({ 'http://rehber.example/stay/': list }).all()).toHaveLength(3);
});
