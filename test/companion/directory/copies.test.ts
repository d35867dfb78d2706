import { describe, expect, test } from 'vitest';
import {
  directoryOf,
  e164,
  html,
  inn,
  link,
  linkFarm,
  listedTwice,
  listSite,
  NEIGHBOURS,
  ownSite,
  portal,
} from './town.ts';

const yuki = inn('ペンション雪あかり', 142, 'http://isp.example/~k7/');
const home = 'http://yukiakari-official.example/';

describe.each([
  ['the same phone', yuki.phone],
  ['another phone in town', '0136-23-9999'],
  ['an internet phone', '050-3000-1234'],
])('a copy with %s', (_, phone) => {
  const copy = { ...yuki, phone, home };

  test.each([2, 3, 8])('loses to the listed site, pushed by %i sites', async (size) => {
    const town = directoryOf(listedTwice(yuki), ownSite(yuki), ownSite(copy), linkFarm(size, [copy]));
    expect(town.entries()).toMatchObject([{ officialUrl: yuki.home, confirmed: true, phones: [e164(yuki)] }]);
    expect(await town.check(home, ownSite(copy))).toMatchObject({
      verdict: 'third-party',
      officialUrl: yuki.home,
      posing: {},
    });
  });

  test('loses to a site that nobody links to, when a ring pushes it', async () => {
    const town = directoryOf(
      listedTwice({ ...yuki, home: '' }),
      ownSite(yuki),
      ownSite(copy),
      linkFarm(3, [copy], { ring: true }),
    );
    expect(town.answers()).toEqual([[yuki.name, yuki.home, false]]);
    expect((await town.check(home, ownSite(copy))).verdict).not.toBe('official');
  });

  test('is not named when the original was never found', async () => {
    const town = directoryOf(listedTwice(yuki), ownSite(copy), linkFarm(5, [copy]));
    expect(town.answers()).toEqual([[yuki.name, null, false]]);
    expect((await town.check(home, ownSite(copy))).verdict).toBe('unsure');
  });

  test('is never official though the directory has not seen it', async () => {
    const town = directoryOf(listedTwice(yuki), ownSite(yuki));
    for (const url of Object.keys(ownSite(copy)))
      expect((await town.check(url, ownSite(copy))).verdict, url).not.toBe('official');
  });
});

test('a farm that hides among links to real sites confirms nothing', () => {
  const copy = { ...yuki, home };
  const farm = [0, 1, 2, 3].map((at) =>
    listSite(`farm${at}.example`, [copy, ...NEIGHBOURS.slice(at, at + 2)]),
  );
  const town = directoryOf(listedTwice(yuki), ownSite(yuki), ownSite(copy), ...farm);
  expect(town.entries()).toMatchObject([{ officialUrl: yuki.home }]);
});

test('a farm does not make sites for lodgings that have none', () => {
  const fakes = [{ ...yuki, home }, inn('ロッジ森の音', 143, 'http://morinone.example/')];
  const town = directoryOf(
    listedTwice(...fakes.map((each) => ({ ...each, home: '' }))),
    ...fakes.map((each) => ownSite(each)),
    linkFarm(4, fakes),
  );
  expect(town.answers()).toEqual(fakes.map(({ name }) => [name, null, false]));
});

describe('with no links to either', () => {
  test('neither is named, and each is shown as the rival of the other', async () => {
    const town = directoryOf(ownSite(yuki), ownSite({ ...yuki, home }));
    expect(town.answers()).toEqual([[yuki.name, null, false]]);
    expect(await town.check(home, ownSite({ ...yuki, home }))).toMatchObject({
      verdict: 'unsure',
      rivals: [yuki.home],
    });
  });

  test("a portal's phone tells them apart", () => {
    const town = directoryOf(
      ownSite(yuki),
      ownSite({ ...yuki, home, phone: '03-5000-1234' }),
      portal('portal.example', [yuki]),
    );
    expect(town.answers()).toEqual([[yuki.name, yuki.home, false]]);
  });

  test('so does an affiliate link', () => {
    const copy = ownSite({ ...yuki, home }, { extra: link('http://portal.example/hotel/1?aid=77', '予約') });
    expect(directoryOf(ownSite(yuki), copy).answers()).toEqual([[yuki.name, yuki.home, false]]);
  });
});

test("a small town's board and blog are no ring, though they link to each other and to the same inns", () => {
  const inns = NEIGHBOURS.slice(0, 3);
  const [board, blog] = [
    listSite('board.example', inns, link('http://blog.example/', 'ブログ')),
    listSite('blog.example', inns, link('http://board.example/', '観光協会')),
  ];
  const town = directoryOf(board, blog, ...inns.map((each) => ownSite(each)));
  expect(town.all().map(({ confirmed }) => confirmed)).toEqual([true, true, true]);
});

test('a farm that also links to real lodgings as cover gets no copy named', () => {
  const copy = { ...yuki, home };
  const farms = NEIGHBOURS.map((cover, at) => {
    const links = [copy, cover, NEIGHBOURS[(at + 2) % NEIGHBOURS.length] ?? cover].map(
      (each) => `<p>${link(each.home, each.name)}</p>`,
    );
    return { [`http://top${at}.example/`]: html('おすすめの宿', links.join('')) };
  });
  const town = directoryOf(listedTwice({ ...yuki, home: '' }), ownSite(yuki), ownSite(copy), ...farms);
  expect(town.answers()).toEqual([[yuki.name, yuki.home, false]]);
});

test('copies of sites with too little text to compare are still copies', () => {
  const bare = ({ name, phone, home }: typeof yuki) => ({
    [home]: html(name, `<h1>${name}</h1><p>ようこそ。</p><p>TEL ${phone}</p>`),
  });
  const originals = ['桜', '梅', '菊', '萩', '藤'].map((word, at) =>
    inn(`民宿 ${word}の里`, 151 + at, `http://k${at}.example/`),
  );
  const copies = originals.map((each, at) => ({
    ...each,
    phone: `050-3000-123${at}`,
    home: `http://best${at}.example/`,
  }));
  const town = directoryOf(
    listedTwice(...originals),
    ...[...originals, ...copies].map(bare),
    linkFarm(8, copies),
  );
  expect(
    town
      .entries()
      .map(({ officialUrl }) => officialUrl)
      .sort(),
  ).toEqual(originals.map((each) => each.home));
});
