import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addRecord, markGone, noteLabel } from '../../../companion/directory/intake.ts';
import { correctEstablishment, undoCorrection } from '../../../companion/directory/corrections.ts';
import { directoryChanges, listEstablishments } from '../../../companion/directory/queries.ts';
import { currentRevision } from '../../../companion/store/meta.ts';
import type { Establishment, SourceRecord } from '../../../core/protocol/establishment.ts';
import type { Label } from '../../../core/protocol/label.ts';
import { directoryOf, e164, html, inn, linkFarm, listedTwice, NEIGHBOURS, ownSite, portal } from './town.ts';

const yuki = inn('ペンション雪あかり', 142, 'http://q7.example/');
const mori = inn('ロッジ森の音', 143, 'http://isp.example/mori/');
const copy = { ...yuki, home: 'http://copy.example/' };

const label = (url: string, className: string, scope: Label['scope'] = 'site'): Label => ({
  id: url,
  model: 'lodging',
  className,
  scope,
  url,
  title: '',
  changedAt: 1,
  removed: false,
  page: null,
});

const record = (source: SourceRecord['source'], website: string | null, more = {}): SourceRecord => ({
  source,
  id: '1',
  url: null,
  profile: 'lodging',
  name: yuki.name,
  aliases: [],
  phones: [e164(yuki)],
  address: null,
  country: 'JP',
  position: { lat: 42.9, lon: 140.7 },
  website,
  ...more,
});

describe('refreshing', () => {
  test('gives the same directory in any order, at any pace', () => {
    const pages = Object.entries({
      ...listedTwice(
        { ...yuki, home: 'http://old.example/' },
        { ...mori, name: 'コテージ森', home: '' },
        mori,
      ),
      'http://old.example/': yuki.home,
      ...ownSite(yuki),
      ...ownSite(mori),
      ...ownSite({ ...copy, phone: '0136-23-9999' }),
      ...linkFarm(3, [copy], { ring: true }),
      ...portal('portal.example', [yuki, mori, ...NEIGHBOURS], () => '03-5000-1234'),
    });
    const content = (entries: Establishment[]) =>
      entries.map((entry) => ({ ...entry, id: '', checkedAt: '' }));
    const expected = content(directoryOf(Object.fromEntries(pages)).all());
    const orders = fc.shuffledSubarray(pages, { minLength: pages.length });
    fc.assert(
      fc.property(orders, fc.integer({ min: 1, max: 9 }), (order, pace) => {
        const town = directoryOf();
        for (let at = 0; at < order.length; at += pace)
          town.add(Object.fromEntries(order.slice(at, at + pace)));
        expect(content(town.all())).toEqual(expected);
      }),
      { seed: 1, numRuns: 12, endOnFailure: true },
    );
  }, 60_000);

  test('a new page changes only its own establishment, which keeps its id', () => {
    const town = directoryOf(listedTwice(yuki));
    const [before, revision] = [town.entries()[0], currentRevision(town.db)];
    town.add(ownSite(yuki));
    expect(directoryChanges(town.db, revision, 100)).toMatchObject([
      { id: before?.id, establishment: { officialUrl: yuki.home } },
    ]);
  });
});

describe('a site that goes', () => {
  const confirmedTown = () => directoryOf(listedTwice(yuki), ownSite(yuki), ownSite(copy));

  test.each([
    ['parked', html('q7.example', '<h1>This domain is for sale</h1>')],
    ['replaced', html('暗号資産ランキング', '<h1>今月の取引所を比較</h1>')],
    ['not-found', html('ページが見つかりません', '<p>お探しのページは見つかりません</p>')],
  ])('is %s: it is no longer named, its copy does not take over, and it may come back', (cause, page) => {
    const town = confirmedTown();
    town.add({ [yuki.home]: page });
    expect(town.entries()).toMatchObject([
      { officialUrl: null, confirmed: false, changes: [{ reason: { code: `site-gone-${cause}` } }] },
    ]);
    town.add(ownSite(yuki));
    expect(town.entries()).toMatchObject([
      { confirmed: true, changes: [{ reason: { code: 'site-back' } }, {}] },
    ]);
  });

  test('moved: the new site is named, but old links do not confirm it', () => {
    const town = confirmedTown();
    const home = 'http://new.example/';
    town.add({ [yuki.home]: home }, ownSite({ ...yuki, home }));
    expect(town.entries()).toMatchObject([
      { officialUrl: home, confirmed: false, changes: [{ reason: { code: 'site-gone-moved' } }] },
    ]);
  });

  test('a dead inner page changes nothing', () => {
    const town = confirmedTown();
    markGone(town.db, `${yuki.home}rooms.html`, 'not-found');
    expect(town.entries()).toMatchObject([{ confirmed: true, changes: [] }]);
  });
});

describe('records', () => {
  test.each([
    [record('openstreetmap', 'q7.example'), yuki.home, true],
    [record('wikidata', yuki.home), yuki.home, true],
    [record('import', yuki.home), yuki.home, false],
    [record('import', yuki.home, { confirmed: true }), yuki.home, true],
    [record('openstreetmap', 'http://portal.example/hotel/1000/'), yuki.home, false],
  ])('%#: confirm only the own site that they give', (given, url, confirmed) => {
    const town = directoryOf(ownSite(yuki), portal('portal.example', [yuki]));
    addRecord(town.db, given);
    expect(town.entries()).toMatchObject([{ officialUrl: url, confirmed, position: given.position }]);
  });
});

describe("the user's word", () => {
  test('a label overrules the links, until it is undone', () => {
    const town = directoryOf(listedTwice(yuki), ownSite(yuki), ownSite(copy));
    noteLabel(town.db, label(copy.home, 'official'));
    expect(town.answers()).toEqual([[yuki.name, copy.home, true]]);
    noteLabel(town.db, { ...label(copy.home, 'official'), removed: true });
    expect(town.answers()).toEqual([[yuki.name, yuki.home, true]]);
    noteLabel(town.db, label(yuki.home, 'third-party'));
    expect(town.entries()[0]?.officialUrl).not.toBe(yuki.home);
  });

  test('a label on a single-page site’s route says nothing of the site', () => {
    const town = directoryOf(listedTwice(yuki), ownSite(yuki));
    noteLabel(town.db, label(`${yuki.home}#/privacy`, 'other', 'page'));
    expect(town.answers()).toEqual([[yuki.name, yuki.home, true]]);
  });

  test('a page label beats a site label, and neither reaches a neighbour', async () => {
    const town = directoryOf();
    const labels = [label(mori.home, 'official'), label(`${mori.home}access.html`, 'other', 'page')];
    const neighbour = { ...yuki, home: 'http://isp.example/yuki/' };
    expect(await town.check(`${mori.home}rooms.html`, ownSite(mori), labels)).toMatchObject({
      verdict: 'official',
      confirmed: true,
    });
    expect((await town.check(`${mori.home}access.html`, ownSite(mori), labels)).verdict).toBe('other');
    expect(await town.check(neighbour.home, ownSite(neighbour), labels)).toMatchObject({
      confirmed: false,
      labelId: null,
    });
  });

  test('a correction survives new evidence, and can be undone', async () => {
    const town = directoryOf(portal('portal.example', [yuki]));
    const id = town.entries()[0]?.id ?? '';
    correctEstablishment(town.db, id, { name: '雪あかりの宿', phones: ['0136-23-0001'] });
    correctEstablishment(town.db, id, { officialUrl: 'mine.example' });
    town.add(listedTwice(yuki), ownSite(yuki));
    expect(town.entries()).toMatchObject([
      {
        id,
        name: '雪あかりの宿',
        phones: ['+81136230001'],
        officialUrl: 'http://mine.example/',
        confirmed: true,
      },
    ]);
    expect((await town.check(yuki.home, ownSite(yuki))).verdict).not.toBe('official');
    expect(undoCorrection(town.db, id)).toMatchObject({ id, name: yuki.name, officialUrl: yuki.home });
  });

  test('a hidden entry leaves listings and browsers, and bad input changes nothing', () => {
    const town = directoryOf(ownSite(yuki));
    const id = town.entries()[0]?.id ?? '';
    expect(() => correctEstablishment(town.db, id, { officialUrl: 'javascript:void(0)' })).toThrow(
      'not a web address',
    );
    expect(() => correctEstablishment(town.db, id, { phones: ['12'] })).toThrow('not a phone number');
    expect(() => correctEstablishment(town.db, 'nobody', {})).toThrow('no entry');
    correctEstablishment(town.db, id, { hidden: true });
    expect(town.all()).toEqual([]);
    expect(directoryChanges(town.db, 0, 10)).toMatchObject([{ id, establishment: null }]);
    expect(listEstablishments(town.db, { status: 'hidden' })).toHaveLength(1);
  });
});
