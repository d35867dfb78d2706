import { expect, it } from 'vitest';
import { findEstablishments } from '../../../companion/directory/queries.ts';
import { fitIfStale } from '../../../companion/models/fit.ts';
import { lodgingLabels, saveLabels } from '../../../companion/models/labels.ts';
import { readLodgingModel } from '../../../companion/models/models.ts';
import { pageFromHtml } from '../../../core/page/from-html.ts';
import { objectionTo } from '../../../core/verdict/objection.ts';
import { verdictFor } from '../../../core/verdict/verdict-for.ts';
import {
  directoryOf,
  inn,
  listedTwice,
  listSite,
  NEIGHBOURS,
  ownSite,
  portal,
  type Pages,
} from '../directory/town.ts';

const yuki = inn('ペンション雪あかり', 142, 'http://q7.example/');
const LABELLED = 'http://portal.example/hotel/1000/';
const portalPages = portal('portal.example', [yuki, ...NEIGHBOURS]);
const withList = { ...portalPages, ...listSite('portal.example', NEIGHBOURS) };

it.each<[string, string, Pages]>([
  ['a confirmed site', LABELLED, { ...listedTwice(yuki), ...ownSite(yuki), ...portalPages }],
  ['a likely site', LABELLED, { ...ownSite(yuki), ...portalPages }],
  ['no directory', LABELLED, {}],
  [
    'a confirmed site',
    'http://portal.example/stay/',
    { ...listedTwice(yuki), ...ownSite(yuki), ...withList },
  ],
])('with %s, "official" on %s meets an objection, and changes that page alone', async (_, url, crawled) => {
  const { db } = directoryOf(crawled);
  const pages = Object.entries({ ...withList, ...ownSite(yuki) }).map(([at, html]) => pageFromHtml(html, at));
  const page = pages.find((each) => each.url === url)!;
  const store = {
    establishments: (keys: string[]) => findEstablishments(db, keys),
    labels: () => lodgingLabels(db),
  };
  const judge = (each = page) => verdictFor(each, store, { model: readLodgingModel(db) });
  const others = async () =>
    (await Promise.all(pages.filter((each) => each !== page).map(judge))).map(
      ({ url: at, verdict, confirmed, posing, officialUrl }) => ({
        at,
        verdict,
        confirmed,
        posing,
        officialUrl,
      }),
    );

  const before = await others();
  expect(objectionTo('official', await judge())).not.toBeNull();
  const label = { id: 'one', model: 'lodging', className: 'official', url, title: page.title, page };
  saveLabels(db, [{ ...label, scope: 'page', changedAt: 1, removed: false }]);
  await fitIfStale(db, 'lodging');
  expect(await judge()).toMatchObject({ verdict: 'official', confirmed: true });
  expect(await others()).toEqual(before);
});
