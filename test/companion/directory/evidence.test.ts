import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { correctEstablishment } from '../../../companion/directory/corrections.ts';
import { addRecord, markGone, noteLabel } from '../../../companion/directory/intake.ts';
import { isKnownThirdParty } from '../../../core/directory/choose/correction.ts';
import { establishmentsOfRecords } from '../../../core/directory/from-records.ts';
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
  type Pages,
} from './town.ts';

const yuki = inn('Hotel Yukiakari', 142, 'http://yukiakari.example/');
const at = (home: string, changes = {}) => ({ ...yuki, home, ...changes });

const record = (source: string, website: string | null, about = yuki) => ({
  source,
  id: about.name,
  url: null,
  profile: 'lodging',
  name: about.name,
  aliases: [],
  phones: [e164(about)],
  address: about.address,
  country: 'JP',
  position: null,
  website,
});

function recorded(records: ReturnType<typeof record>[], ...sites: Pages[]) {
  const town = directoryOf();
  for (const each of records) addRecord(town.db, each);
  // The records are decided before any page is read, as in a collect.
  town.all();
  town.add(...sites);
  const verdictOn = async (pages: Pages) => town.check(Object.keys(pages)[0], pages);
  return { ...town, verdictOn, entry: () => town.all().find(({ phones }) => phones.includes(e164(yuki))) };
}

const abroad = (home: string, name: string, head = '', phone = e164(yuki)): Pages => ({
  [home]: `<html lang="en"><head><title>${name}</title>${head}</head><body>
    <nav>${link('/', 'Home')} ${link('/rooms', 'Rooms')} ${link('/access', 'Access')}</nav><h1>${name}</h1>
    <p>Welcome to ${name}. Our rooms at ${home} face the mountain, and breakfast is included for all guests.</p>
    <p>Check-in is from 15:00.</p><footer>Tel ${phone} © ${name}</footer></body></html>`,
});

const shop = (home: string): Pages => ({ [home]: html('Restaurant Kazaguruma', '<p>TEL 0136-22-0701</p>') });

describe('several own sites', () => {
  const [english, korean] = ['http://snow-stay.example/', 'http://nunbit.example/'];
  const others = [abroad(english, yuki.name), abroad(korean, '유키아카리 호텔')];
  const byMenu = ownSite(yuki, { extra: link(english, 'English') + ' ' + link(korean, '한국어') });
  const hreflang = `<link rel="alternate" hreflang="en" href="${english}"><link rel="alternate" hreflang="ko" href="${korean}">`;
  const byHreflang = {
    ...ownSite(yuki),
    [yuki.home]: ownSite(yuki)[yuki.home].replace('<body>', `${hreflang}<body>`),
  };

  describe.each([
    ['a menu', byMenu],
    ['hreflang', byHreflang],
  ])('linked by %s', (_, main) => {
    test.each([
      ['confirmed', [listedTwice(yuki), ...others], true],
      ['confirmed, with the others not yet fetched', [listedTwice(yuki)], true],
      ['only likely', others, false],
    ])('are all official when the main one is %s', async (_, sites, confirmed) => {
      const town = recorded([], main, ...sites);
      expect(town.entries()).toMatchObject([{ officialUrl: yuki.home, confirmed }]);
      for (const site of [main, ...others]) {
        expect(await town.verdictOn(site)).toMatchObject({ verdict: 'official', confirmed, posing: null });
      }
    });
  });

  test.each([[[listedTwice(yuki)]], [[]]])('a label on one demotes no other', async (lists) => {
    const town = recorded([], byMenu, ...others, ...lists);
    const label = { id: 'l', model: 'lodging', className: 'official', scope: 'site', url: english } as const;
    noteLabel(town.db, { ...label, title: '', changedAt: 1, removed: false });
    const { officialUrl, otherUrls } = town.entry();
    expect([officialUrl, ...otherUrls].sort()).toEqual([korean, english, yuki.home]);
    for (const site of [byMenu, ...others]) expect((await town.verdictOn(site)).verdict).toBe('official');
  });

  test('a correction to one keeps the others', () => {
    const town = recorded([], byMenu, ...others, listedTwice(yuki));
    const { officialUrl, otherUrls } = correctEstablishment(town.db, town.entry().id, {
      officialUrl: english,
    });
    expect([officialUrl, otherUrls.sort()]).toEqual([english, [korean, yuki.home]]);
  });

  test('a link to the confirmed site proves nothing', async () => {
    const claimant = abroad(english, yuki.name, `<link rel="alternate" hreflang="ja" href="${yuki.home}">`);
    const town = recorded([], ownSite(yuki), listedTwice(yuki), claimant);
    expect(town.entry()).toMatchObject({ officialUrl: yuki.home, confirmed: true, otherUrls: [] });
    expect(await town.verdictOn(claimant)).toMatchObject({
      verdict: 'unsure',
      posing: null,
      rivals: [yuki.home],
    });
  });

  test('two that records give, and that both read so, are both confirmed', async () => {
    const records = [record('openstreetmap', english), record('register', yuki.home)];
    const town = recorded(records, ownSite(yuki), others[0]);
    expect(town.entry()).toMatchObject({ officialUrl: yuki.home, otherUrls: [english], confirmed: true });
    expect(await town.verdictOn(others[0])).toMatchObject({ verdict: 'official', confirmed: true });
  });

  test('each of two booking engines is one', async () => {
    const rooms = [1, 2, 3, 4, 5].map((room) => `http://engine-a.example/h/77/room${room}`);
    const engines = [rooms[0], 'http://engine-b.example/book/?id=77'];
    const extra = [...rooms, engines[1]].map((url) => `<p>${link(url, 'ご予約')}</p>`).join('');
    const town = recorded([], ownSite(yuki, { extra }), listedTwice(yuki));
    const form = html(`${yuki.name} 宿泊予約`, `<h1>${yuki.name}</h1><p>客室 1泊 朝食 空室検索</p>`);
    for (const url of engines) expect((await town.check(url, form)).verdict).toBe('booking-engine');
  });
});

describe("a record's site", () => {
  const shell = {
    [yuki.home]: '<html><title>Loading</title><div id="app"></div><script src="app.js"></script>',
  };

  test.each([
    ['not fetched', []],
    ['an empty shell', [shell]],
  ])('is listed while it is %s, and confirmed once it reads as its own', async (_, sites) => {
    const town = recorded([record('openstreetmap', yuki.home)], ...sites);
    expect(town.entry()).toMatchObject({ officialUrl: yuki.home, confirmed: false });
    expect(await town.verdictOn(portal('portal.example', [yuki]))).toMatchObject({
      verdict: 'third-party',
      officialUrl: yuki.home,
      officialConfirmed: false,
    });
    expect(await town.verdictOn(ownSite(yuki))).toMatchObject({ verdict: 'official', confirmed: true });
    town.add(ownSite(yuki));
    expect(town.entry()).toMatchObject({ officialUrl: yuki.home, confirmed: true });
  });

  test.each([
    ['two records', [record('openstreetmap', yuki.home), record('overture', yuki.home)], {}, true],
    [
      'a record and a list',
      [record('register', yuki.home)],
      listSite('board.example', [...NEIGHBOURS, yuki]),
      true,
    ],
    [
      'a record and an export of it',
      [record('openstreetmap', yuki.home), record('import', yuki.home)],
      {},
      false,
    ],
    ["its chain's domain", [record('openstreetmap', 'https://www.hilton.com/en/hotels/ctsyuki/')], {}, true],
  ])('unread, with %s', (_, records, pages, confirmed) =>
    expect(recorded(records, pages).entry()).toMatchObject({ officialUrl: records[0].website, confirmed }),
  );

  test.each([
    'https://bit.ly/3yuki',
    'https://www.facebook.com/yukiakari',
    'https://www.booking.com/hotel/jp/yukiakari.html',
    'https://www.hilton.com/en/',
    'https://aloft-hotels.marriott.com/',
    'https://www.hilton.com/en/doubletree/',
    'http://yukiakari.niseko-hotels.example/',
  ])('is not %s', (website) =>
    expect(recorded([record('openstreetmap', website)]).entry().officialUrl).toBeNull(),
  );

  test('is where its short link leads', () => {
    const town = recorded([record('overture', 'https://bit.ly/3yuki')], {
      'https://bit.ly/3yuki': yuki.home,
    });
    expect(town.entry()).toMatchObject({ officialUrl: yuki.home, confirmed: false });
  });

  test("is not the front page of a group that has no list's word for it", () => {
    const records = [yuki, ...NEIGHBOURS.slice(0, 2)].map((each) =>
      record('register', 'http://group.example/', each),
    );
    expect(
      recorded(records)
        .all()
        .map(({ officialUrl }) => officialUrl),
    ).toEqual([null, null, null]);
  });

  test.each([
    ['parked', { [yuki.home]: html('This domain is for sale', '<p>Buy this domain</p>') }],
    ['another lodging', ownSite({ ...inn('Pension Kaede', 777, yuki.home) })],
    ['a shop with a bare front page', shop(yuki.home)],
    [
      'a bare page with another name, number and address',
      { [yuki.home]: html('Kazaguruma', '<p>北海道虻田郡倶知安町南1-2</p><p>TEL 0136-22-0701</p>') },
    ],
    ['a portal', { [yuki.home]: 'https://www.booking.com/hotel/jp/yukiakari.html' }],
  ])('is dropped when it turns out to be %s', (_, pages) =>
    expect(recorded([record('openstreetmap', yuki.home)], pages).entry().officialUrl).toBeNull(),
  );

  test.each([
    ['not-found', null],
    ['unreachable', null],
  ] as const)('after an answer of %s', (cause, officialUrl) => {
    const town = recorded([record('openstreetmap', yuki.home)]);
    markGone(town.db, yuki.home, cause);
    expect(town.entry().officialUrl).toBe(officialUrl);
  });

  test('is not confirmed by a page of another lodging', async () => {
    const town = recorded([record('openstreetmap', yuki.home)]);
    expect((await town.verdictOn(ownSite(inn('Pension Kaede', 777, yuki.home)))).confirmed).toBe(false);
  });

  test('may be stale: it lowers another site only if the phone differs too', async () => {
    const town = recorded([record('openstreetmap', 'http://old.example/')]);
    const verdict = await town.verdictOn({
      [`${yuki.home}access.html`]: ownSite(yuki)[`${yuki.home}access.html`],
    });
    expect(verdict).toMatchObject({ verdict: 'official', confirmed: false });
    expect(verdict.reasons.at(-1)).toEqual({
      code: 'verdict-listed-elsewhere',
      values: { site: 'old.example' },
    });
    const other = ownSite(at(yuki.home, { phone: '0136-22-0999' }));
    expect((await town.check(`${yuki.home}access.html`, other)).verdict).toBe('unsure');
  });
});

describe('a record with a name and no number or address', () => {
  const old = 'http://old.example/';
  const withRecord = (website: string | null, about = yuki, name = about.name) =>
    recorded(
      [{ ...record('openstreetmap', website, about), name, phones: [], address: null }],
      listedTwice(about),
      ownSite(about),
    );

  test.each([
    ['gone', (town: ReturnType<typeof recorded>) => markGone(town.db, old, 'not-found')],
    ["a shop's", (town) => town.add(shop(old))],
  ])("is a namesake's while it gives another site, but not once that is %s", (_, visit) => {
    const town = withRecord(old);
    expect(town.entries()).toHaveLength(2);
    visit(town);
    expect(town.answers()).toEqual([[yuki.name, yuki.home, true]]);
  });

  test('is not parted from its lodging by the page of a guide that it gives for a site', () => {
    const url = 'http://kumo.example/stay/';
    const town = withRecord(url);
    town.add(listSite('kumo.example', NEIGHBOURS));
    expect(town.answers()).toEqual([[yuki.name, yuki.home, true]]);
  });

  test.each([
    ['源泉の湯 ペンション雪乃', 'ペンション雪乃', 1],
    ['森のリゾート 雪乃ユースホステル', '雪乃ユースホステル', 1],
    ['別館 ペンション雪乃', 'ペンション雪乃', 2],
  ])('is read without a slogan: %s and %s are %i', (mapped, name, count) =>
    expect(withRecord(null, { ...yuki, name }, mapped).entries()).toHaveLength(count),
  );
});

describe('where sources disagree', () => {
  const resold = at('http://yukiakari.niseko-hotels.example/');
  const records = [record('openstreetmap', resold.home), record('register', yuki.home)];

  test.each([
    ['nothing', [], false],
    ["the reseller's page", [ownSite(resold)], false],
    ['both', [ownSite(resold), ownSite(yuki, { voice: '当館' })], true],
  ])("the register beats a map's reseller, with %s read", async (_, sites, confirmed) => {
    const town = recorded(records, ...sites);
    expect(town.entry()).toMatchObject({ officialUrl: yuki.home, confirmed, otherUrls: [] });
    expect(await town.verdictOn(ownSite(yuki))).toMatchObject({ verdict: 'official', confirmed: true });
    expect((await town.verdictOn(ownSite(resold))).verdict).not.toBe('official');
  });

  test('two maps do not confirm a reseller, read or not', async () => {
    const town = recorded(
      [record('openstreetmap', resold.home), record('overture', resold.home)],
      ownSite(resold),
    );
    expect(town.entry().confirmed).toBe(false);
    expect((await town.verdictOn(ownSite(resold))).verdict).not.toBe('official');
    expect((await town.verdictOn(ownSite(yuki))).verdict).not.toBe('third-party');
  });

  test('nor a subdomain of a domain that serves unrelated lodgings', async () => {
    const hosted = at('http://yukiakari.zq7.example/');
    const town = recorded([
      record('openstreetmap', hosted.home),
      record('openstreetmap', 'http://aozora.zq7.example/', NEIGHBOURS[1]),
    ]);
    expect(town.entry()).toMatchObject({ officialUrl: hosted.home, confirmed: false });
    expect((await town.verdictOn(ownSite(hosted))).confirmed).toBe(false);
  });

  test("a map's word for a domain that repeats other lodgings does not outrank the lodging's own site", () => {
    const repeats = [yuki, ...NEIGHBOURS].map((each, number) =>
      ownSite({ ...each, home: `http://h${number}.kumo.example/` }, { voice: `館${number}` }),
    );
    const town = recorded(
      [record('openstreetmap', 'http://h0.kumo.example/')],
      listedTwice(),
      ownSite(yuki),
      ...repeats,
    );
    expect(town.answers()).toEqual([[yuki.name, yuki.home, false]]);
  });

  test("a site builder's customer is confirmed like any other", () => {
    const built = at('http://yukiakari.jimdofree.com/');
    expect(recorded([record('openstreetmap', built.home)], ownSite(built)).entry().confirmed).toBe(true);
  });

  test('a register outranks a map, and a site that reads as its own outranks both', () => {
    const both = [record('openstreetmap', yuki.home), record('register', 'http://old.example/')];
    expect(recorded(both).entry()).toMatchObject({ officialUrl: 'http://old.example/', confirmed: false });
    expect(recorded(both, ownSite(yuki)).entry().officialUrl).toBe(yuki.home);
  });
});

describe('the warning, on a site that poses as a confirmed lodging', () => {
  const second = 'http://yukiakari-niseko.example/';
  const contact = `<p>${yuki.address}</p><p>TEL ${yuki.phone}</p>`;
  const booking = (host: string) => `${contact}<p>${link(`http://${host}/r/1`, 'ご予約')}</p>`;
  const original = ownSite(yuki, { extra: booking('engine.example') });
  const cases: [string, Pages, string][] = [
    ['other words and the same phone', ownSite(at(second), { voice: '当館', extra: contact }), 'unsure'],
    ['the same text and booking link', ownSite(at(second), { extra: booking('engine.example') }), 'unsure'],
    [
      'the same text and another booking link',
      ownSite(at(second), { extra: booking('agent.example') }),
      'third-party',
    ],
    [
      'another phone',
      ownSite(at(second, { phone: '0136-22-0999' }), { extra: contact.replace('0142', '0999') }),
      'third-party',
    ],
    [
      "a reseller's address",
      ownSite(at('http://yukiakari.niseko-hotels.example/'), { voice: '当館', extra: contact }),
      'third-party',
    ],
  ];

  describe.each(['crawled', 'unseen'])('%s', (state) =>
    test.each(cases)('with %s', async (_, site, verdict) => {
      const town = recorded([], original, listedTwice(yuki), state === 'crawled' ? site : {});
      const given = await town.verdictOn(site);
      expect(given).toMatchObject({ verdict, officialUrl: yuki.home });
      expect(given.posing !== null).toBe(verdict === 'third-party');
    }),
  );
});

test("a portal's page, a reseller and a known copy are third parties to ask about", () => {
  const copy = at('http://copy.example/', { phone: '0136-22-0999' });
  const entry = recorded(
    [],
    ownSite(yuki),
    ownSite(copy),
    listedTwice(yuki),
    portal('portal.example', [yuki]),
  ).entry();
  const urls = [
    'http://portal.example/hotel/1000/',
    'https://www.booking.com/hotel/jp/x.html',
    'http://yukiakari.niseko-hotels.example/',
    copy.home,
    yuki.home,
    'http://new.example/',
  ];
  expect(urls.map((url) => isKnownThirdParty(url, entry))).toEqual([true, true, true, true, false, false]);
});

test('records give the same directory in memory as in the store, in any order', () => {
  const inns = [yuki, ...NEIGHBOURS.slice(0, 3)];
  const sites = [
    null,
    yuki.home,
    'http://group.example/',
    'http://a.zq7.example/',
    'http://b.zq7.example/',
    'https://bit.ly/x',
  ];
  const some = fc.tuple(
    fc.constantFrom('openstreetmap', 'overture', 'register'),
    fc.constantFrom(...sites),
    fc.constantFrom(...inns),
  );
  const answers = (entries) =>
    entries.map((entry) => [entry.name, entry.officialUrl, entry.confirmed, entry.candidates]).sort();
  fc.assert(
    fc.property(
      fc.uniqueArray(some, { maxLength: 10, selector: ([source, , about]) => source + about.name }),
      (rows) => {
        const records = rows.map((row) => record(...row));
        const inMemory = establishmentsOfRecords(records.toReversed()).map(({ entry }) => entry);
        expect(answers(inMemory)).toEqual(answers(recorded(records).all()));
      },
    ),
    { seed: 10, numRuns: 30 },
  );
});
