import { expect, test } from 'vitest';
import { fitSignals } from '../../../bench/pages/fit-signals.ts';
import { fitWords } from '../../../bench/pages/fit-words.ts';
import { nameSignals } from '../../../core/verdict/analysis/name-signals.ts';
import released from '../../../core/verdict/page/version-1-starter.json';
import { starter } from '../../../core/verdict/weights/starter.ts';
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
  expect(() => parseLodgingModel({ ...model, version: 3 })).toThrow(/newer Noren/);
});

test('a version 1 model keeps its lessons and what they added, and drops the starter that it held', () => {
  // As the last release wrote it for `aoba`.
  const lessons = [
    {
      kind: 'list',
      page: 896387696,
      domain: 3233498977,
      name: 112431776,
      folder: 300767517,
      sketch: [
        61670, 439186, 783785, 805630, 993730, 1324189, 1418255, 2921924, 4326258, 6024195, 6142568, 7504152,
        8227942, 9463921, 10106139, 10428850, 11800242, 12505617, 13489393, 14317477,
      ],
    },
  ];
  const own = { ...released.own, home: released.own.home - 0.25, noLongerASignal: 1 };
  const model = parseLodgingModel({ version: 1, adjustments: { ...released, own }, lessons });
  expect(model).toEqual({ version: 2, adjustments: { about: {}, many: {}, own: { home: -0.25 } }, lessons });
  expect(judgePage(aoba, { model }).kind).toBe('list');
  expect(teachLodging(starterModel, aoba, 'list').lessons).toEqual(lessons);
});

test('the starter is trained for the signals as they are, and holds no more than common words', () => {
  for (const [name, signals] of Object.entries({ ...signalsOf, name: nameSignals }))
    expect(Object.keys(starter.adjustments[name as 'name'])).toEqual(Object.keys(signals));
  for (const word of Object.keys(starter.words)) expect(word).toMatch(/^[\p{L}ー]{2,7}$/u);
});

test('training follows the examples, but no signal changes sides', () => {
  const options = [
    { measured: { home: 1 }, isRight: false },
    { measured: {}, isRight: true },
  ];
  expect(fitSignals(signalsOf.own, [{ options, weight: 30 }], 1).home).toBe(-signalsOf.own.home!.prior);
});

test('a word is learned only if many groups use it, and not for being of one language', () => {
  const example = (at: number, language: string, isAbout: boolean, ...words: string[]) => ({
    stems: new Set(words),
    group: `${language}${isAbout}${at}`,
    language,
    isAbout,
    weight: 1,
  });
  const examples = Array.from({ length: 10 }, (_, at) => [
    example(at, 'en', true, 'rooms', at < 3 ? 'larch' : 'the'),
    example(at, 'en', false, 'news'),
    example(at, 'tr', true, 'bir'),
  ]).flat();
  const words = fitWords(examples, () => true);
  expect(Object.keys(words)).toEqual(['news', 'rooms']);
  expect([words.news!, words.rooms!].map(Math.sign)).toEqual([-1, 1]);
});
