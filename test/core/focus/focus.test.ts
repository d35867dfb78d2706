import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { linkClues } from '../../../core/focus/clues.ts';
import { createFocus } from '../../../core/focus/focus.ts';
import { planForBusiness, planForTopic } from '../../../core/focus/plan.ts';
import { lodgingProfile, profileWords } from '../../../core/profiles/profiles.ts';
import { emptyPage } from '../../../core/page/empty.ts';
import { links, replay, times, type Site } from './replay.ts';

const HOME = 'http://town.example/';
const nameOf = (at: number) =>
  String.fromCharCode(97 + (at % 26), 97 + ((at * 7) % 23), 97 + Math.floor(at / 26));
const listOf = (folder: string, count: number) =>
  times(count, (at): [string, string] => [`${HOME}${folder}/${nameOf(at)}.html`, nameOf(at)]);
const relevant = (pairs: [string, string][]): Site =>
  Object.fromEntries(pairs.map(([url]) => [url, { html: '', relevance: 1 }]));
const count = (urls: string[], part: string) => urls.filter((url) => url.includes(part)).length;

describe('a topic', () => {
  const site: Site = {
    [HOME]: { html: links([...listOf('news', 40), [`${HOME}list.html`, 'Recipes']]) },
    [`${HOME}list.html`]: { html: `<h1>Recipes</h1>${links(listOf('r', 20))}` },
    ...relevant(listOf('r', 20)),
  };

  test('the class name leads through an irrelevant index, where the other strategies get nothing', () => {
    const found = (['focused', 'best-first', 'breadth-first'] as const).map((strategy) =>
      count(replay(createFocus(strategy, planForTopic(['recipe'], [])), site, HOME, 25), '/r/'),
    );
    expect(found).toEqual([20, 0, 0]);
  });

  test("the training pages' folders do so when the class name says nothing", () => {
    const pages = times(40, (at) => ({
      url: `http://cook${at}.example/${at % 2 ? 'recipes' : 'blog'}/${nameOf(at)}.html`,
      title: nameOf(at),
      className: at % 2 ? 'wanted' : 'rest',
    }));
    expect(
      count(replay(createFocus('focused', planForTopic(['wanted'], pages)), site, HOME, 25), '/r/'),
    ).toBeGreaterThan(15);
  });

  test('it learns which of two like sets of links pays', () => {
    const mixed: Site = {
      [HOME]: { html: links([...listOf('x', 40), ...listOf('y', 40)]) },
      ...relevant(listOf('y', 40)),
    };
    expect(
      count(replay(createFocus('focused', planForTopic(['wanted'], [])), mixed, HOME, 41), '/y/'),
    ).toBeGreaterThan(34);
  });

  test('it tunnels through a few irrelevant pages, while breadth-first never gives up', () => {
    const step = (at: number) => `${HOME}${nameOf(at)}.html`;
    const chain: Site = Object.fromEntries(
      times(30, (at) => [step(at), { html: links([[step(at + 1), 'on']]) }]),
    );
    const plan = planForTopic(['wanted'], []);
    expect(replay(createFocus('focused', plan), chain, step(0))).toHaveLength(7);
    expect(replay(createFocus('breadth-first', plan), chain, step(0))).toHaveLength(31);
  });

  test('a saved state ranks as the original did', () => {
    const plan = planForTopic(['recipe'], []);
    const focus = createFocus('focused', plan);
    const { clues, priority } = focus.rankBare(`${HOME}r/new.html`, 1);
    replay(focus, site, HOME, 25);
    const [savedPlan, state] = JSON.parse(JSON.stringify([plan, focus.state()]));
    expect(focus.priority(clues)).toBeGreaterThan(priority);
    expect(createFocus('focused', savedPlan, state).priority(clues)).toBeCloseTo(focus.priority(clues), 2);
    expect(() => createFocus('focused', plan, { ...state, version: 99 })).toThrow('newer Noren');
  });

  test('the state and the rescoring stay bounded on a long crawl', () => {
    const focus = createFocus('focused', planForTopic(['recipe'], []));
    const budgets = times(6000, (at) => {
      const url = `http://site${at}.example/a/b.html`;
      focus.visit({ url, depth: 1, clues: focus.rankBare(url, 1).clues, relevance: at % 2 });
      return focus.takeRescoreBudget();
    });
    expect(JSON.stringify(focus.state()).length).toBeLessThan(500_000);
    expect(budgets.slice(-1000).reduce((sum, budget) => sum + budget)).toBeLessThan(5000);
  });
});

describe.each([
  ['Where to stay', 'Events', 'Contact', 'Photo'],
  ['泊まる', 'イベント', 'アクセス', '写真'],
  ['Konaklama', 'Etkinlik', 'İletişim', 'Galeri'],
])('lodging, behind the link "%s"', (stay, event, contact, photo) => {
  const words = (['search', 'title', 'plural'] as const).flatMap((role) =>
    profileWords(lodgingProfile, role),
  );
  const homes = times(8, (at) => `http://${nameOf(at)}.example/`);
  const site: Site = {
    [HOME]: {
      html: links([
        ...listOf('e', 50).map(([url]): [string, string] => [url, event]),
        [`${HOME}p7.html`, stay],
      ]),
      kind: 'other',
    },
    [`${HOME}p7.html`]: {
      html: links(homes.map((url, at) => [url, nameOf(at)])),
      kind: 'list',
      relevance: 1,
    },
  };
  for (const [url] of listOf('e', 50)) site[url] = { html: '', kind: 'other' };
  for (const home of homes) {
    const inner = times(11, (at): [string, string] => [`${home}p${at}.html`, at === 10 ? contact : photo]);
    site[home] = { html: links(inner), kind: 'official', relevance: 1 };
    for (const [url] of inner) site[url] = { html: '', kind: 'official', relevance: 1 };
  }

  test("the list, every lodging's site and its contact page come first", () => {
    const fetched = replay(createFocus('focused', planForBusiness(words)), site, HOME, 20);
    expect(fetched).toEqual(expect.arrayContaining(homes.flatMap((home) => [home, `${home}p10.html`])));
  });
});

test('any link gets short ASCII clues and a finite priority', () => {
  const rank = createFocus('focused', planForBusiness(['inn'])).visit({
    url: HOME,
    depth: 200,
    clues: null,
    relevance: 1,
  });
  fc.assert(
    fc.property(
      fc.webUrl({ withQueryParameters: true }),
      fc.string({ unit: 'grapheme', maxLength: 500 }),
      (url, text) => {
        const link = { url, text, kind: 'anchor', rel: '', region: 'main', line: 0 } as const;
        const [clue = ''] = linkClues({ ...emptyPage(HOME), title: text, lines: [`see ${text}`] }, [link]);
        const { clues, priority } = rank(clue)!;
        expect(clues).toMatch(/^[ -~]{1,220}$/);
        expect(Number.isFinite(priority)).toBe(true);
      },
    ),
    { seed: 1 },
  );
});

describe('two irrelevant pages on, a guide’s front page', () => {
  const words = [...profileWords(lodgingProfile, 'title'), ...profileWords(lodgingProfile, 'plural')];
  const follows = (relevance: number, anchor: string) => {
    const focus = createFocus('focused', planForBusiness(words));
    const linkFrom = (url: string, to: string, clues: string | null, relevance = 0, text = 'On') => {
      const page = { ...emptyPage(url), links: [{ url: to, text, kind: 'anchor', region: 'main', line: 0 }] };
      return focus.visit({ url, depth: 1, clues, relevance, kind: 'other' })(linkClues(page, page.links)[0]);
    };
    const toLinks = linkFrom(HOME, `${HOME}links.html`, null);
    const toGuide = linkFrom(`${HOME}links.html`, 'http://guide.example/', toLinks.clues);
    return (
      linkFrom('http://guide.example/', 'http://guide.example/c/2/', toGuide.clues, relevance, anchor) !==
      null
    );
  };

  test('is followed though it earns no badge, and an unrelated one is not', () =>
    expect([follows(0.4, 'On'), follows(0, 'On')]).toEqual([true, false]));

  test.each(['Where to stay', 'Nerede kalınır?', '泊まる', '雪代町の宿泊施設'])(
    'leads on by the link "%s", however little else it says',
    (anchor) => expect(follows(0, anchor)).toBe(true),
  );
});
