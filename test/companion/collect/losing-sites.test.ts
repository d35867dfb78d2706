import dns from 'node:dns';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { entriesToRecheck } from '../../../companion/collect/recheck-choice.ts';
import { uncheckedEntries } from '../../../companion/collect/recheck-log.ts';
import { recheck } from '../../../companion/collect/recheck.ts';
import { createAnalyser } from '../../../companion/crawl/visits/analysis.ts';
import { correctEstablishment } from '../../../companion/directory/corrections.ts';
import { addRecord, addRedirect } from '../../../companion/directory/intake.ts';
import { listEstablishments } from '../../../companion/directory/queries.ts';
import { refreshDirectory } from '../../../companion/directory/refresh.ts';
import { readLodgingModel } from '../../../companion/models/models.ts';
import { storedPage } from '../../../companion/pages/read.ts';
import { packBody } from '../../../companion/pages/packing.ts';
import { writePage } from '../../../companion/pages/write.ts';
import { NO_IDENTITY } from '../../../core/identity/identity.ts';
import { lodgingProfile } from '../../../core/profiles/profiles.ts';
import { useCrawler } from '../../support/crawl.ts';
import { handlerFor, redirect, type Answer, type Handler } from '../../support/web.ts';
import { homePage, html, inns, type Inn } from './village.ts';

vi.setConfig({ testTimeout: 60_000 });
afterEach(() => vi.restoreAllMocks());

const { indexed: inn, otherExchange: neighbour, mobile: third } = inns;
const GATE = 'http://gate.example/';
const PARKED = html('example', '<h1>This domain is for sale</h1><p>Buy this domain.</p>');
const CHALLENGE = html('Just a moment...', '<p>Verifying you are human.</p>');
/** Nothing in it reads as a wall: it is the page of the hotel whose network this is. */
const HOTELS_OWN = homePage({
  ...inn,
  name: 'ホテル湖畔',
  phone: '011-222-0199',
  address: '北海道札幌市中央区北1条西9-9',
});

async function directoryOf(...listed: Inn[]) {
  const pages: Record<string, Answer | Handler> = Object.fromEntries(
    listed.map((each) => [each.url, { headers: { etag: '"real"' }, body: homePage(each) }]),
  );
  const network: { answer?: Handler } = {};
  const crawler = await useCrawler((request, response) =>
    (network.answer ?? handlerFor(pages))(request, response),
  );
  const { db } = crawler;
  const crawl = () =>
    crawler.crawl(
      listed.map(({ url }) => url),
      { maxDepth: 0 },
    );
  await crawl();
  const entries = () => (refreshDirectory(db), listEstablishments(db));
  return {
    ...crawler,
    pages,
    network,
    crawl,
    sites: () => entries().map(({ name, officialUrl, confirmed }) => ({ name, officialUrl, confirmed })),
    entry: () => entries().find(({ name }) => name === inn.name)!,
    recheck: () => recheck(db, (refreshDirectory(db), entriesToRecheck(db, {})), { delayMs: 0 }),
  };
}

describe('one site behind a wall', () => {
  test.each<[string, Answer, Answer?]>([
    ['a challenge', CHALLENGE],
    ['a shell', '<script src="/guard.js"></script>'],
    ['a titled shell', html(inn.name, '<div id="root"></div><script src="/app.js"></script>')],
    ['a notice in an unknown language', html('Hoolduses', '<p>Tuleme varsti tagasi.</p>')],
    [
      'a consent redirect',
      redirect(GATE, 302),
      html('Before you continue', '<p>We use cookies.</p><button>Accept all</button>'),
    ],
    [
      'a refresh to a thin page',
      `<meta http-equiv="refresh" content="0;url=${GATE}">`,
      html('Värav', '<button>Jätka</button>'),
    ],
    ['a redirect to nothing that answers', redirect(GATE, 302), { status: 403 }],
    ['server errors', { status: 500 }],
  ])('%s changes nothing, and is listed until it lifts', async (_, answer, atGate) => {
    const { db, pages, sites, recheck, crawl } = await directoryOf(inn, neighbour);
    const [before, real] = [sites(), pages[inn.url]];
    Object.assign(pages, { [inn.url]: answer, [GATE]: atGate });
    await crawl();
    await recheck();
    db.run('UPDATE entry_checks SET failing_since = failing_since - 30 * 86400000');
    await recheck();
    expect(sites()).toEqual(before);
    expect(storedPage(db, inn.url)?.answer().headers.etag).toBe('"real"');
    expect(uncheckedEntries(db).entries).toMatchObject([{ name: inn.name, officialUrl: inn.url }]);
    pages[inn.url] = real;
    await recheck();
    expect(uncheckedEntries(db).total).toBe(0);
  });

  test('a wall where no page was known is stored, and tells the directory nothing', async () => {
    const login = html('ホテル湖畔 Wi-Fi ログイン', `${HOTELS_OWN}<form><input type="password"></form>`);
    const { db, crawl, stored } = await useCrawler({ '/': login });
    expect(await crawl(GATE, { maxDepth: 0 })).toMatchObject({ pages: 1 });
    expect([stored(), listEstablishments(db)]).toEqual([[GATE], []]);
  });
});

test.each<[string, Handler]>([
  ['one page', ({ url }) => `${HOTELS_OWN}<p>${url}</p>`],
  [
    'a redirect',
    ({ host, url }) => (host === 'gate.example' ? HOTELS_OWN : redirect(`${GATE}?back=${url}`, 302)),
  ],
  [
    'a refresh',
    ({ host }) => (host === 'gate.example' ? HOTELS_OWN : `<script>location.href="${GATE}"</script>`),
  ],
  ["the first site's page", () => `${homePage(inn)}<p>ようこそ</p>`],
  ['404', () => ({ status: 404 })],
  ['a parking page', () => PARKED],
])('a network that answers everything with %s changes nothing', async (_, answer) => {
  const { db, network, sites, recheck, crawl } = await directoryOf(inn, neighbour);
  const before = sites();
  network.answer = answer;
  await expect(recheck()).rejects.toThrow(/network/);
  await crawl();
  expect(sites()).toEqual(before);
  expect(storedPage(db, inn.url)?.html()).toBe(homePage(inn));
});

test("a lone site is not lost to a network's gate, and comes back from behind its page", async () => {
  const { network, sites, recheck } = await directoryOf(inn);
  const before = sites();
  network.answer = ({ host, url }) =>
    host === 'gate.example' ? HOTELS_OWN : redirect(`${GATE}?back=${url}`, 302);
  await recheck();
  expect(sites()).toEqual(before);
  network.answer = () => ({ headers: { 'last-modified': new Date().toUTCString() }, body: HOTELS_OWN });
  await recheck();
  network.answer = ({ headers }) => (headers['if-modified-since'] ? { status: 304 } : homePage(inn));
  await recheck();
  expect(sites()).toEqual(before);
});

test('sites that go alike are lost while another answers, and so is one that became another business', async () => {
  const { pages, sites, recheck } = await directoryOf(inn, neighbour, third);
  const left = () => sites().flatMap(({ officialUrl }) => officialUrl ?? []);
  Object.assign(pages, { [inn.url]: PARKED, [neighbour.url]: PARKED });
  await recheck();
  expect(left()).toEqual([third.url]);
  pages[third.url] = html(
    '暗号資産ランキング',
    '<p>今月の取引所を手数料と銘柄の数で比較しました。</p>'.repeat(9),
  );
  await recheck();
  expect(left()).toEqual([]);
});

test('a site with no address is lost after a week in which others answer, and not by a crawl', async () => {
  const { db, entry, recheck, crawl } = await directoryOf(inn, neighbour);
  for (const name of ['NO_PROXY', 'no_proxy']) vi.stubEnv(name, new URL(inn.url).host);
  vi.spyOn(dns.promises, 'lookup').mockRejectedValue(
    Object.assign(new Error('no such name'), { code: 'ENOTFOUND' }),
  );
  await crawl();
  await recheck();
  expect(entry().officialUrl).toBe(inn.url);
  db.run('UPDATE entry_checks SET no_address_since = no_address_since - 8 * 86400000');
  await recheck();
  expect(entry()).toMatchObject({
    officialUrl: null,
    changes: [{ reason: { code: 'site-gone-unreachable' } }],
  });
});

describe.each(['corrected', 'imported', 'listed'])('a site that is %s', (how) => {
  const given = 'http://given.example/';

  async function withSite() {
    const directory = await (how === 'corrected' ? directoryOf(inn, neighbour) : directoryOf(neighbour));
    if (how === 'corrected') correctEstablishment(directory.db, directory.entry().id, { officialUrl: given });
    else {
      const source = how === 'imported' ? 'import' : 'openstreetmap';
      const identity = { ...NO_IDENTITY, name: inn.name, phones: ['+81136220110'] };
      addRecord(directory.db, {
        ...identity,
        source,
        id: '1',
        url: null,
        profile: 'lodging',
        website: given,
        confirmed: true,
      });
    }
    expect(directory.entry()).toMatchObject({ officialUrl: given, confirmed: how !== 'listed' });
    return directory;
  }

  test.each<[string, Answer]>([
    ['parked', PARKED],
    ['not-found', { status: 404 }],
  ])('is found %s, and found again', async (cause, answer) => {
    const { pages, entry, recheck } = await withSite();
    pages[given] = answer;
    await recheck();
    const officialUrl = how === 'corrected' ? given : null;
    expect(entry()).toMatchObject({
      officialUrl,
      confirmed: false,
      changes: [{ reason: { code: `site-gone-${cause}` } }],
    });
    pages[given] = homePage({ ...inn, url: given });
    await recheck();
    expect(entry()).toMatchObject({ officialUrl: given, confirmed: true });
  });

  test('stays behind a wall, and is followed when it moves', async () => {
    const { pages, entry, sites, recheck } = await withSite();
    const before = sites();
    Object.assign(pages, { [given]: redirect(GATE), [GATE]: CHALLENGE });
    await recheck();
    expect(sites()).toEqual(before);
    const url = 'http://new.example/';
    Object.assign(pages, { [given]: redirect(url), [url]: homePage({ ...inn, url }) });
    await recheck();
    expect(entry().candidates).toContainEqual(expect.objectContaining({ url, role: 'official' }));
    expect(entry()).toMatchObject(
      how === 'corrected' ? { correction: { officialUrl: given }, confirmed: false } : { officialUrl: url },
    );
  });
});

describe.each([
  ['a login form', html('ホテル湖畔 Wi-Fi ログイン', `${HOTELS_OWN}<form><input type="password"></form>`)],
  ["the hotel's own page", HOTELS_OWN],
])('a directory that took %s for its sites', (_, body) => {
  test.each(['in their place', 'echoing each address', 'by a redirect'])(
    '%s heals at the next recheck',
    async (how) => {
      const { db, pages, sites, recheck } = await directoryOf(inn, neighbour);
      const before = sites();
      const setup = {
        profile: lodgingProfile,
        country: null,
        lodgingModel: readLodgingModel(db),
        topic: null,
      };
      const analyse = await createAnalyser({ ...setup, linkDetail: 'none' });
      const headers = { 'last-modified': 'Fri, 01 Jan 2100 00:00:00 GMT' };
      for (const each of [inn, neighbour]) {
        const url = how === 'by a redirect' ? GATE : each.url;
        addRedirect(db, each.url, url);
        const echo = how === 'echoing each address' ? `<p>${url}</p>` : '';
        const analysis = await analyse({ url, headers, body: Buffer.from(body + echo) });
        const packed = packBody(Buffer.from(body + echo));
        writePage(db, { status: 200, headers, packed, bytes: 1, analysis: { ...analysis, wall: null } }, 0);
        pages[each.url] = (request) =>
          request.headers['if-modified-since'] ? { status: 304 } : homePage(each);
      }
      db.exec("UPDATE pages SET wall = 'unknown'; INSERT INTO unvetted_pages SELECT url FROM pages");
      pages[GATE] = body;
      expect(sites()).toContainEqual(
        expect.objectContaining({ name: expect.stringContaining('ホテル湖畔') }),
      );
      await recheck();
      expect(sites()).toEqual(before);
    },
  );
});
