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

describe('phones', () => {
  test.each([
    ['name and address', yuki],
    ['name and link', { ...yuki, address: '' }],
    ['address and link, under a Latin name', { ...yuki, name: 'Snowlight Lodge' }],
  ])('a site whose phone is an image is joined by %s', (_, shown) => {
    const town = directoryOf(listedTwice(yuki), ownSite({ ...shown, phone: '' }));
    expect(town.entries()).toMatchObject([{ officialUrl: yuki.home, confirmed: true, phones: [e164(yuki)] }]);
  });

  test('several numbers are one lodging, and a fax is none of them', () => {
    const second = { ...yuki, phone: '0136-23-5555', address: '' };
    const town = directoryOf(
      ownSite({ ...yuki, phone: `${yuki.phone} / ${second.phone} FAX 0136-22-0100` }),
      listedTwice(yuki),
      portal('portal.example', [second]),
    );
    expect(town.entries()).toMatchObject([{ phones: [e164(yuki), e164(second)] }]);
  });

  test.each(['ロッジ森の音', 'ペンション雪あかり別館', 'ペンション雪あかり 離れ', 'コテージ雪あかり'])(
    '%s shares a number and stays apart',
    (name) => {
      const sibling = { ...yuki, name, home: mori.home };
      const expected = [
        [yuki.name, yuki.home, true],
        [name, mori.home, true],
      ];
      expect(
        directoryOf(listedTwice(yuki, sibling), ownSite(yuki), ownSite(sibling)).answers().sort(),
      ).toEqual(expected.sort());
      expect(directoryOf(ownSite(yuki), ownSite(sibling)).entries()).toHaveLength(2);
    },
  );

  test.each(['0570-000-142', '03-5000-1234', '0136-21-0000'])(
    "a portal's own number %s belongs to no lodging",
    (number) => {
      const town = directoryOf(
        listedTwice(yuki),
        ownSite(yuki),
        portal('portal.example', [yuki, mori, ...NEIGHBOURS], () => number),
      );
      expect(town.entries().map(({ phones }) => phones)).toEqual([[e164(yuki)], []]);
    },
  );

  test.each(['観光協会 TEL 0136-21-0000', 'TEL 0136-21-0000'])('nor does "%s" in every footer', (text) => {
    const footer = `<p>${text}</p>`;
    const inns = [yuki, mori, ...NEIGHBOURS];
    const town = directoryOf(
      ...inns.map((each) => ownSite(each, { footer })),
      listSite('board.example', inns, footer),
    );
    expect(
      town
        .all()
        .map(({ phones }) => phones)
        .sort(),
    ).toEqual(inns.map((each) => [e164(each)]).sort());
  });
});

describe('names', () => {
  test('spellings and translations are one lodging', () => {
    const spelled = ['ﾍﾟﾝｼｮﾝ 雪あかり', 'Pension Yukiakari', '雪あかり', 'ニセコ ペンション雪あかり'];
    const town = directoryOf(
      listedTwice(yuki),
      ownSite(yuki),
      ...spelled.flatMap((name, at) => [
        portal(`p${at}.example`, [{ ...yuki, name }]),
        portal(`r${at}.example`, [{ ...yuki, name }]),
      ]),
    );
    expect(town.answers()).toEqual([[yuki.name, yuki.home, true]]);
  });

  test("a bare name on a portal does not join an owner's two houses", () => {
    const cottage = { ...yuki, name: 'コテージ雪あかり', home: '' };
    const town = directoryOf(
      listedTwice(yuki, cottage),
      ownSite(yuki),
      portal('portal.example', [{ ...yuki, name: '雪あかり' }]),
    );
    expect(town.answers()).toEqual([
      [cottage.name, null, false],
      [yuki.name, yuki.home, true],
    ]);
  });

  test('namesakes in two towns are two', () => {
    const far = {
      ...yuki,
      phone: '0261-72-0001',
      address: '長野県北安曇郡白馬村北城55',
      home: 'http://hakuba.example/',
    };
    const town = directoryOf(listedTwice(yuki), ownSite(yuki), ownSite(far, { voice: '白馬の宿' }));
    expect(town.answers().sort()).toEqual([
      [yuki.name, far.home, false],
      [yuki.name, yuki.home, true],
    ]);
  });

  test('a name needs no lodging word', () => {
    const [withSite, without] = [inn('風のうた', 144, 'http://kaze.example/'), inn('まつや', 145, '')];
    expect(directoryOf(listedTwice(withSite, without), ownSite(withSite)).answers().sort()).toEqual([
      [without.name, null, false],
      [withSite.name, withSite.home, true],
    ]);
  });
});

describe('other businesses', () => {
  const diner = inn('いろは', 801, 'http://iroha.example/');
  const dinerSite = {
    [diner.home]: html(
      diner.name,
      `<h1>${diner.name}</h1><p>当店のランチとお料理。ご予約はお電話で。営業時間 11:00-20:00 定休日 水曜。ホテルから徒歩3分</p><p>${diner.address}</p><p>TEL ${diner.phone}</p>`,
    ),
  };

  test('stay out of a mixed list', () => {
    const others = [diner, inn('レストラン丘', 802, ''), inn('山田商店', 803, ''), inn('かどや', 804, '')];
    const page =
      listSite('chamber.example', [...NEIGHBOURS, ...others])['http://chamber.example/stay/'] ?? '';
    expect(
      directoryOf(
        { 'http://chamber.example/members': page.replaceAll('宿泊施設一覧', '会員一覧') },
        dinerSite,
      ).answers(),
    ).toEqual([]);
  });

  test('stay out by the heading that they are under', () => {
    const items = (...names: string[]) =>
      `<ul>${names.map((name) => `<li>${name}　TEL 0136-22-07${name.length}${name.length}</li>`).join('')}</ul>`;
    const body = `<h2>泊まる</h2>${items('まつや', '旅館さくら')}<h2>食べる</h2>${items('かど', 'ひまわり')}`;
    expect(
      directoryOf({ 'http://town.example/guide': html('まちの案内', body) })
        .entries()
        .map(({ name }) => name),
    ).toEqual(['まつや', '旅館さくら']);
  });
});

test('a blog post counts when it names the place beside its link', () => {
  const post = html(
    '冬の旅 | 雪国ぐらし',
    `<article><p>二日目は${yuki.name}に1泊。客室も朝食も温泉も良かった。${link(yuki.home, 'こちら')}</p></article>`,
  );
  const inns = [yuki, ...NEIGHBOURS];
  const town = directoryOf(...inns.map((each) => ownSite(each)), listSite('board.example', inns), {
    'http://diary.example/2026/01/': post,
  });
  expect(town.answers()).toEqual([[yuki.name, yuki.home, true]]);
});

test("a big portal's page with no phone is matched by name and address", async () => {
  const town = directoryOf(listedTwice(yuki), ownSite(yuki));
  const check = (shown: typeof yuki) =>
    town.check(
      'http://big.example/hotel/1000/',
      portal('big.example', [shown], () => ''),
    );
  expect(await check(yuki)).toMatchObject({
    verdict: 'third-party',
    officialUrl: yuki.home,
    officialConfirmed: true,
    posing: null,
  });
  expect((await check({ ...yuki, address: '長野県北安曇郡白馬村北城55' })).officialUrl).toBeNull();
});
