import { expect, it } from 'vitest';
import { correctEstablishment } from '../../companion/directory/corrections.ts';
import { applyPaperMethod } from '../../companion/directory/paper.ts';
import { listEstablishments, readListed } from '../../companion/directory/queries.ts';
import { closeRegion, saveRegion } from '../../companion/directory/regions.ts';
import { deltaSince } from '../../companion/server/routes/delta.ts';
import { pageFromHtml } from '../../core/page/from-html.ts';
import { lodgingProfile } from '../../core/profiles/profiles.ts';
import { applyDelta } from '../../extension/background/apply-delta.ts';
import { findEstablishments } from '../../extension/store/directory.ts';
import { searchDirectory } from '../../extension/store/listings.ts';
import { readState } from '../../extension/store/state.ts';
import { directoryOf, html, inn, link, portal } from '../companion/directory/town.ts';
import './support.ts';

const region = {
  name: '0136-22',
  country: 'JP',
  profile: 'lodging',
  prefixes: ['+8113622'],
  placeNames: [],
  box: null,
};
const [yuki, mori] = [inn('ペンション雪あかり', 142, ''), inn('ロッジ森の音', 143, '')];
const stray = { name: '旅館湖畔', phone: '0136-44-0001', address: '北海道虻田郡ニセコ町本通1-2', home: '' };

function collected() {
  const { db, add } = directoryOf();
  saveRegion(db, region);
  add(portal('portal.example', [yuki, mori, stray]));
  closeRegion(db, region.name);
  const pull = async () => {
    const { storeId = null, revision: since = 0 } = (await readState('cursor')) ?? {};
    const listedAt = (await readState('listing'))?.revision ?? null;
    const delta = deltaSince(db, { storeId, since, listedAt }, { labels: 1, models: 1, establishments: 2 });
    await applyDelta(delta);
    return delta;
  };
  /** The browser's list after a sync, which must be the companion's. */
  async function synced(status?: 'hidden') {
    while ((await pull()).more);
    const listed = (await searchDirectory({ status })).entries.map(({ establishment }) => establishment);
    expect(listed).toEqual(listEstablishments(db, { status }));
    return listed;
  }
  return { db, pull, synced };
}

it('a browser lists no strays, and still knows them for the badge', async () => {
  const { db, pull, synced } = collected();
  expect(await synced()).toMatchObject([{ name: yuki.name }, { name: mori.name }]);
  const [met] = listEstablishments(db, { region: 'all', query: stray.name });
  expect(await findEstablishments(met!.keys)).toContainEqual(met);
  expect((await pull()).listing).toBeUndefined();
  saveRegion(db, { ...region, name: '0136-44', prefixes: ['+8113644'] });
  expect(await synced()).toHaveLength(3);
});

it('a hidden entry is found under Hidden after a sync, until it is shown again', async () => {
  const { db, synced } = collected();
  const [entry] = await synced();
  correctEstablishment(db, entry!.id, { hidden: true });
  expect(await synced('hidden')).toMatchObject([{ id: entry!.id, keys: [] }]);
  expect((await searchDirectory({})).counts.hidden).toBe(1);
  // A released browser would list whatever it is sent.
  expect(deltaSince(db, { storeId: null, since: 0 }).listing).toBeUndefined();
  correctEstablishment(db, entry!.id, { hidden: false });
  expect(await synced('hidden')).toEqual([]);
  expect((await synced())[0]).not.toHaveProperty('correction');
});

it("the published method's answers are listed and can be opened, until the next collection", async () => {
  const { db, synced } = collected();
  await synced();
  const page = pageFromHtml(html('ペンション', `<p>ご宿泊 TEL ${yuki.phone}</p>`), 'http://yuki.example/');
  const guide = pageFromHtml(
    html('宿', `<p>ご宿泊 TEL ${yuki.phone}</p>${link(page.url, '宿')}`),
    'http://guide.example/',
  );
  const [answer] = applyPaperMethod(db, [page, guide], { region, profile: lodgingProfile });
  expect(await synced()).toEqual([answer]);
  expect(readListed(db, answer!.id)).toEqual(answer);
  saveRegion(db, region);
  expect(await synced()).toHaveLength(2);
});
