import { expect, test } from 'vitest';
import { createChecker } from '../../companion/check/checker.ts';
import { townPages } from '../../companion/demo/town.ts';
import { addRecord } from '../../companion/directory/intake.ts';
import { refreshDirectory } from '../../companion/directory/refresh.ts';
import { saveLabels } from '../../companion/models/labels.ts';
import { deltaSince } from '../../companion/server/routes/delta.ts';
import { pageFromHtml } from '../../core/page/from-html.ts';
import { applyDelta } from '../../extension/background/apply-delta.ts';
import { verdictOf } from '../../extension/background/verdicts.ts';
import { directoryOf, e164, inn, ownSite } from '../companion/directory/town.ts';
import { north, PORTAL_URL, portalPage, record } from '../companion/directory/city.ts';
import { label } from './support.ts';

test('the badge and `check` give every page the same verdict', async () => {
  const town = townPages((host, path = '/') => `http://${host}.example${path}`);
  const { db } = directoryOf(Object.fromEntries(town.map(({ url, html }) => [url, html])));
  // An inn with a restaurant of the same name and number, which another profile has listed.
  const kaede = inn('旅館かえで', 555, 'http://kaede.example/');
  addRecord(db, {
    source: 'openstreetmap',
    id: 'node/1',
    url: null,
    profile: 'restaurant',
    name: kaede.name,
    aliases: [],
    phones: [e164(kaede)],
    address: kaede.address,
    country: 'JP',
    position: null,
    website: 'http://kaede-dining.example/',
  });
  saveLabels(db, [{ ...label('one', { url: town[3].url, className: 'other' }), page: null }]);
  refreshDirectory(db);
  await applyDelta(deltaSince(db, { storeId: null, since: 0 }));

  const check = createChecker(db);
  const pages = [...town.map(({ url, html }) => [url, html]), ...Object.entries(ownSite(kaede))];
  const verdicts = [];
  for (const [url, html] of pages) {
    const page = pageFromHtml(html, url);
    verdicts.push(await check(page));
    expect(await verdictOf(page)).toEqual(verdicts.at(-1));
  }
  expect(verdicts.filter(({ officialConfirmed }) => officialConfirmed).length).toBeGreaterThan(10);
  expect(verdicts.filter(({ labelId }) => labelId)).toHaveLength(1);
  expect(verdicts.at(-1).establishmentId).toBeNull();
});

test('and so they do by position, where more entries share a cell and a name than a look-up reads', async () => {
  const { db } = directoryOf();
  const places = Array.from({ length: 70 }, (_, at) => [
    record('register', `Hotel Tarvin ${at} Wien`, north(at / 2), { website: `http://tarvin${at}.example/` }),
    record('register', 'Hotel Central', north(1000 * (at + 1)), { website: `http://central${at}.example/` }),
  ]).flat();
  places.forEach((place) => addRecord(db, place));
  refreshDirectory(db);
  await applyDelta(deltaSince(db, { storeId: null, since: 0 }));

  const check = createChecker(db);
  for (const { name, position, website } of places.slice(0, 24)) {
    const page = pageFromHtml(portalPage(name, position), PORTAL_URL);
    const verdict = await check(page);
    expect(await verdictOf(page)).toEqual(verdict);
    expect(verdict.officialUrl).toBe(website);
  }
});
