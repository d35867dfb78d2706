import { expect, test } from 'vitest';
import { fitAdjustments } from '../../../bench/pages/fit-adjustments.ts';
import { judgePage } from '../../../core/verdict/page/judge.ts';
import { parseLodgingModel, starterModel, teachLodging } from '../../../core/verdict/page/lodging-model.ts';
import { signalsOf } from '../../../core/verdict/page/questions.ts';
import { pageFromHtml } from '../../../core/page/from-html.ts';
import { html, menu, specimens } from './specimens.ts';

const innPage = (name: string, url: string) =>
  pageFromHtml(
    html(
      name,
      `${menu('Rooms', 'Location')}<h1>${name}</h1><p>Secure your getaway today with instant confirmation, flexible
      cancellation and friendly agents standing by around the clock.</p><p>© ${name}</p>`,
    ),
    url,
  );
const aoba = innPage('Hotel Aoba', 'http://hotel-aoba.example/');

test.each(['third-party', 'list', 'other', 'booking-engine'] as const)(
  'one label makes a page %s',
  (kind) => {
    const model = teachLodging(starterModel, aoba, kind);
    expect(judgePage(aoba, { model })).toMatchObject({ kind, reasons: [{ code: 'page-like-labelled' }] });
    expect(judgePage(aoba).kind).toBe('official');
  },
);

test('a page with none of the known words can be taught, and its site follows', () => {
  const page = (title: string, path: string) =>
    pageFromHtml(
      html(
        title,
        `${menu('Gistirými', 'Verðskrá', 'Staðsetning')}<p>Notaleg gisting við fjörðinn allt árið</p>`,
      ),
      `http://fjord.example/${path}`,
    );
  const model = teachLodging(starterModel, page('Fjarðarból', ''), 'official');
  expect(judgePage(page('Myndir', 'myndir')).kind).toBe('other');
  expect(judgePage(page('Myndir', 'myndir'), { model }).kind).toBe('official');
});

test('a label reaches pages made from the same template, but not the original of a copy', () => {
  const model = teachLodging(starterModel, aoba, 'third-party');
  expect(judgePage(innPage('Hotel Momiji', 'http://hotel-momiji.example/'), { model }).kind).toBe(
    'third-party',
  );
  expect(judgePage(innPage('Hotel Aoba', 'http://aoba.example/'), { model }).kind).toBe('official');
});

test('many perverse labels leave unrelated pages nearly all as they were', () => {
  const wrong = Array.from({ length: 40 }, (_, at) => innPage(`Hotel N${at}`, `http://n${at}.example/`));
  const model = wrong.reduce((taught, page) => teachLodging(taught, page, 'other'), starterModel);
  const kept = specimens.filter(
    (each) => judgePage(pageFromHtml(each.html, each.url), { model }).kind === each.kind,
  );
  expect(kept.length / specimens.length).toBeGreaterThan(0.9);
});

test('a later label on a page replaces the earlier', () => {
  const model = teachLodging(teachLodging(starterModel, aoba, 'other'), aoba, 'official');
  expect(model.lessons).toHaveLength(1);
  expect(judgePage(aoba, { model }).kind).toBe('official');
});

test('a model survives JSON, holds no text of its pages, and a newer one is refused', () => {
  const model = teachLodging(starterModel, aoba, 'list');
  expect(parseLodgingModel(JSON.parse(JSON.stringify(model)))).toEqual(model);
  expect(JSON.stringify(model)).not.toMatch(/aoba/i);
  expect(() => parseLodgingModel({ ...model, version: 2 })).toThrow(/newer Noren/);
});

test.each(['about', 'many', 'own'] as const)(
  'the starter model holds the %s signals and nothing else',
  (question) => {
    expect(Object.keys(starterModel.adjustments[question])).toEqual(Object.keys(signalsOf[question]));
    expect(starterModel.lessons).toEqual([]);
  },
);

test('training follows the examples, but no signal changes sides', () => {
  const measured = { about: {}, many: {}, own: { home: 1 } };
  const { own } = fitAdjustments([{ measured, kind: 'third-party', weight: 30 }]);
  expect(own.home).toBe(-signalsOf.own.home!.prior);
});
