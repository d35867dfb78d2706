import { describe, expect, test } from 'vitest';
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
} from './town.ts';

const yuki = inn('ペンション雪あかり', 142, 'http://q7.example/');
const mori = inn('ロッジ森の音', 143, 'http://mori.example/');

describe('where a site lives', () => {
  test.each([
    ['a domain that says nothing', 'http://q7.example/', 'http://q8.example/'],
    ['tilde folders', 'http://isp.example/~a/', 'http://isp.example/~b/'],
    ['plain folders', 'http://isp.example/a1/', 'http://isp.example/b2/'],
    ['deeper folders', 'http://isp.example/hp/member/a1/', 'http://isp.example/hp/member/b2/'],
    ["a builder's subdomains", 'http://a1.builder.example/', 'http://b2.builder.example/'],
  ])('%s', async (_, first, second) => {
    const [a, b] = [
      { ...yuki, home: first },
      { ...mori, home: second },
    ];
    const provider = {
      'http://isp.example/': html('北国ネット', '<p>光回線のご案内</p><p>TEL 011-200-0000</p>'),
    };
    const town = directoryOf(listedTwice(a), ownSite(a), ownSite(b), provider);
    expect(town.answers()).toEqual([
      [a.name, first, true],
      [b.name, second, false],
    ]);
    expect(await town.check(`${first}access.html`, ownSite(a))).toMatchObject({
      verdict: 'official',
      confirmed: true,
    });
    expect(await town.check(second, ownSite(b))).toMatchObject({ verdict: 'official', confirmed: false });
  });

  test('the only known customer of a provider does not vouch for the next one', async () => {
    const [a, b] = [
      { ...yuki, home: 'http://isp.example/a1/' },
      { ...mori, home: 'http://isp.example/b2/' },
    ];
    expect((await directoryOf(listedTwice(a), ownSite(a)).check(b.home, ownSite(b))).confirmed).toBe(false);
  });

  test('a frameset has the phone of its frames', () => {
    const { [yuki.home]: main = '', ...inner } = ownSite(yuki);
    const frames =
      '<title>Welcome</title><frameset><frame src="menu.html"><frame src="main.html"></frameset>';
    const town = directoryOf(listedTwice(yuki), inner, {
      [yuki.home]: frames,
      [`${yuki.home}main.html`]: main,
    });
    expect(town.answers()).toEqual([[yuki.name, yuki.home, true]]);
  });

  test('links to an old address count for the one that it redirects to', () => {
    const home = 'http://www.q7.example/ja/';
    const redirects = { 'http://old.example/': yuki.home, [yuki.home]: home };
    const town = directoryOf(
      listedTwice({ ...yuki, home: 'http://old.example/' }),
      ownSite({ ...yuki, home }),
      redirects,
    );
    expect(town.answers()).toEqual([[yuki.name, home, true]]);
  });

  test('a link to an inner page counts for the site, whose home page is named', () => {
    const town = directoryOf(listedTwice({ ...yuki, home: `${yuki.home}rooms.html` }), ownSite(yuki));
    expect(town.answers()).toEqual([[yuki.name, yuki.home, true]]);
  });

  test('a page about the neighbours leaves a site its own', () => {
    const rows =
      '<ul><li>そば処いろは TEL 0136-22-0801</li><li>山田タクシー TEL 0136-22-0802</li><li>町立病院 TEL 0136-22-0803</li></ul>';
    const town = directoryOf(ownSite(yuki), {
      [`${yuki.home}near.html`]: html(`周辺案内 | ${yuki.name}`, rows),
    });
    expect(town.entries()).toMatchObject([{ officialUrl: yuki.home, phones: [e164(yuki)] }]);
  });
});

describe('chains and booking engines', () => {
  const chainPage = ({ name, phone, address }: typeof yuki) =>
    html(
      `${name} | 【公式】ホテル天空グループ`,
      `<nav>${link('/', 'ホテル天空グループ')} ${link('/hotels/', 'ホテル一覧')} ${link('rooms/', '客室')} ${link('access/', 'アクセス')}</nav>
       <h1>${name}</h1><p>当ホテルは全室に温泉をご用意。チェックインは15時、朝食付きのご宿泊をお待ちしております。</p><p>${address}</p><p>TEL ${phone}</p>`,
      '<p>予約センター 0570-000-142</p>© ホテル天空グループ',
    );

  test.each(['hotels/%/', '%.html', 'hotel.php?id=%'])("a chain's page is each hotel's site: %s", (shape) => {
    const hotels = ['駅前', '高原', '湖畔'].map((word, at) =>
      inn(`ホテル天空 ${word}`, 150 + at, `http://chain.example/${shape.replace('%', `h${at}`)}`),
    );
    const pages = Object.fromEntries(hotels.map((hotel) => [hotel.home, chainPage(hotel)]));
    const town = directoryOf(listedTwice(...hotels.slice(0, 2)), pages, portal('portal.example', hotels));
    expect(town.answers().sort()).toEqual(hotels.map(({ name, home }, at) => [name, home, at < 2]).sort());
  });

  test.each([
    'http://engine.example/book/?hotel=7',
    'http://engine.example/r/7/',
    'http://h7.engine.example/',
  ])('%s is a booking engine', async (url) => {
    const engine = {
      [url]: html(
        `${yuki.name} 宿泊予約`,
        `<h1>${yuki.name}</h1><p>チェックイン日と客室を選んでください。1泊朝食付き</p><p>TEL ${yuki.phone}</p>`,
      ),
    };
    const town = directoryOf(listedTwice(yuki), ownSite(yuki, { extra: link(url, 'ご予約') }), engine);
    expect(town.answers()).toEqual([[yuki.name, yuki.home, true]]);
    expect(await town.check(url, engine)).toMatchObject({
      verdict: 'booking-engine',
      officialUrl: yuki.home,
    });
    expect(
      (
        await town.check(
          url.replace('7', '8'),
          html('旅館月見 宿泊予約', '<h1>旅館月見</h1><p>客室 1泊 朝食</p>'),
        )
      ).officialUrl,
    ).toBeNull();
  });

  test('a portal that the site sends guests to stays a third party', async () => {
    const url = 'http://portal.example/hotel/1000/';
    const pages = portal('portal.example', [yuki, ...NEIGHBOURS]);
    const town = directoryOf(listedTwice(yuki), ownSite(yuki, { extra: link(url, '旅ナビで予約') }), pages);
    expect(await town.check(url, pages)).toMatchObject({ verdict: 'third-party', officialUrl: yuki.home });
  });
});

describe('lodgings with no site', () => {
  const bare = { ...yuki, home: '' };

  test('are listed from lists and portals', () => {
    expect(directoryOf(listedTwice(bare)).answers()).toEqual([[yuki.name, null, false]]);
    expect(directoryOf(portal('portal.example', [bare])).answers()).toEqual([[yuki.name, null, false]]);
  });

  test("do not get a portal's page, whoever links to it", () => {
    const town = directoryOf(
      listedTwice({ ...yuki, home: 'http://portal.example/hotel/1000/' }),
      portal('portal.example', [bare]),
    );
    expect(town.answers()).toEqual([[yuki.name, null, false]]);
  });

  test('do not get a parked domain or a blog that wrote about them', () => {
    const parked = { [yuki.home]: html('q7.example', '<h1>This domain is for sale</h1>') };
    const blog = {
      'http://diary.example/': html('雪国ぐらし', link('/2026/01/stay.html', '温泉に行きました')),
      'http://diary.example/2026/01/stay.html': html(
        `${yuki.name} | 雪国ぐらし`,
        `${link('/', '雪国ぐらし')}<h1>${yuki.name}</h1><p>客室も朝食も温泉も良かった。1泊しました。</p><p>TEL ${yuki.phone}</p>`,
      ),
    };
    expect(directoryOf(listedTwice(yuki), parked, blog).answers()).toEqual([[yuki.name, null, false]]);
  });

  test("do not get a reseller's subdomain, though it looks like their own", async () => {
    const fronts = [bare, ...NEIGHBOURS.slice(0, 3)].map((each, at) =>
      ownSite({ ...each, home: `http://h${at}.stay.example/` }, { voice: `宿${'甲乙丙丁'[at]}` }),
    );
    const town = directoryOf(listedTwice(bare), ...fronts);
    expect(town.answers()).toEqual([[yuki.name, null, false]]);
    expect(town.all().filter(({ confirmed }) => confirmed)).toHaveLength(NEIGHBOURS.length - 1);
    expect((await town.check('http://h0.stay.example/', fronts[0] ?? {})).verdict).toBe('third-party');
  });
});

test('one list is not enough to confirm, on however many of its pages and subdomains', () => {
  const inns = [yuki, ...NEIGHBOURS];
  const town = directoryOf(
    ...inns.map((each) => ownSite(each)),
    listSite('board.example', inns),
    listSite('spa.board.example', inns),
  );
  expect(town.answers()).toEqual([[yuki.name, yuki.home, false]]);
});
