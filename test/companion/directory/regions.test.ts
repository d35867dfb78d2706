import { describe, expect, test } from 'vitest';
import { applyPaperMethod } from '../../../companion/directory/paper.ts';
import {
  countEstablishments,
  listEstablishments,
  searchEstablishments,
} from '../../../companion/directory/queries.ts';
import { closeRegion, saveRegion, type Region } from '../../../companion/directory/regions.ts';
import { lodgingProfile } from '../../../core/profiles/profiles.ts';
import { pageFromHtml } from '../../../core/page/from-html.ts';
import { directoryOf, e164, html, inn, link, ownSite, portal, type Pages } from './town.ts';

const region: Region = {
  name: '0136-22',
  country: 'JP',
  profile: 'lodging',
  prefixes: ['+8113622'],
  placeNames: [],
  box: null,
};
const yuki = inn('ペンション雪あかり', 142, 'http://isp.example/~yuki/');
const mobile = { ...inn('ロッジ森の音', 143, ''), phone: '090-1234-5678' };
const stray = {
  name: '旅館湖畔',
  phone: '0136-44-0001',
  address: '北海道虻田郡ニセコ町本通1-2',
  home: 'http://kohan.example/',
};
const mobileStray = {
  ...stray,
  name: '民宿ほし',
  phone: '080-1234-5678',
  address: '北海道虻田郡ニセコ町本通9-9',
};

function collected() {
  const town = directoryOf();
  saveRegion(town.db, region);
  town.add(portal('portal.example', [yuki, mobile, stray, mobileStray]));
  closeRegion(town.db, region.name);
  return { ...town, names: (query = {}) => listEstablishments(town.db, query).map(({ name }) => name) };
}

describe('a collected region', () => {
  test.each([undefined, '0136-22', '013622', '+81 136 22', '倶知安'])(
    'is listed by %s, mobiles placed by address',
    (wanted) => {
      expect(collected().names({ region: wanted })).toEqual([yuki.name, mobile.name]);
    },
  );

  test.each(['all', 'JP', 'Japan', '0136'])('%s includes the strays', (wanted) => {
    expect(collected().names({ region: wanted })).toHaveLength(4);
  });

  test('is counted without its strays', () => expect(countEstablishments(collected().db)).toBe(2));

  test('does not hide what a later crawl finds elsewhere', () => {
    const town = collected();
    town.add(ownSite(stray));
    expect(town.names()).toContain(stray.name);
  });

  test('is searched by name or phone, and paged', () => {
    const town = collected();
    expect(town.names({ query: 'ﾛｯｼﾞ' })).toEqual([mobile.name]);
    expect(town.names({ query: '0136-22-0142' })).toEqual([yuki.name]);
    expect(searchEstablishments(town.db, { offset: 1, limit: 5 })).toMatchObject({
      total: 2,
      establishments: [{ name: mobile.name }],
    });
  });
});

describe('the published method', () => {
  const run = (pages: Pages, settings = {}) => {
    const town = collected();
    const read = Object.entries(pages).map(([url, markup]) => pageFromHtml(markup, url));
    applyPaperMethod(town.db, read, { region, profile: lodgingProfile, ...settings });
    return town;
  };
  const page = (title: string, body = '') => html(title, `<p>ご宿泊 TEL ${yuki.phone}</p>${body}`);

  test('its worked example: of 17 pages, the one that 12 link to wins', () => {
    const linking = [2, 3, 4, 5, 8, 9, 10, 11, 12, 13, 15, 16];
    const others = Array.from({ length: 16 }, (_, at) => [
      `http://p${at + 2}.example/`,
      page('宿', linking.includes(at + 2) ? link(yuki.home, '宿') : ''),
    ]);
    const town = run({ [yuki.home]: page('ペンション'), ...Object.fromEntries(others) });
    expect(town.all()).toMatchObject([{ phones: [e164(yuki)], officialUrl: yuki.home, confirmed: false }]);
    expect(town.all()[0]?.candidates[0]?.linkedFrom).toHaveLength(12);
    saveRegion(town.db, region);
    expect(town.names()).toEqual([yuki.name, mobile.name]);
  });

  test('a tie goes to the shortest address, and a list page neither wins nor counts as a title', () => {
    const numbers = [1, 2, 3, 4].map((at) => `<p>TEL 0136-22-020${at}</p>`).join('');
    const pages = { 'http://a.example/': page('ホテル', numbers), 'http://bb.example/': page('ＨＯＴＥＬ') };
    expect(run(pages).all()).toEqual([]);
    expect(run({ ...pages, 'http://ccc.example/': page('やど') }).all()).toMatchObject([
      { officialUrl: 'http://bb.example/' },
    ]);
    expect(run(pages, { listThreshold: 6 }).all()).toMatchObject([{ officialUrl: 'http://a.example/' }]);
    expect(run(pages, { listThreshold: 6, titleWords: ['ホテル'] }).all()).toEqual([]);
  });
});
