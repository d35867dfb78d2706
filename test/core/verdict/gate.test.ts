import { expect, test } from 'vitest';
import { pageFromHtml } from '../../../core/page/from-html.ts';
import { lodgingProfile } from '../../../core/profiles/profiles.ts';
import { analysePage } from '../../../core/verdict/analysis/analyse-page.ts';
import { passesGate, putThroughGate } from '../../../core/verdict/page/gate.ts';
import { judgeAnalysis, judgePage } from '../../../core/verdict/page/judge.ts';
import { starterModel, teachLodging } from '../../../core/verdict/page/lodging-model.ts';
import { html, specimens } from './specimens.ts';

const PROSE = '<p>The council met on Monday to discuss the budget for roads and bridges.</p>'.repeat(40);
const minutes = (url: string, more = '') =>
  pageFromHtml(html('Minutes', `${PROSE}${more}<p>Tel: +44 1539 555071</p>`), url);
const analyse = (page: ReturnType<typeof minutes>) => analysePage(page, lodgingProfile);
const INNER = 'https://town.example/council/minutes';

test('a long page about something else keeps its verdict in a crawl, and its phones in a check', () => {
  const page = minutes(INNER);
  const whole = judgePage(page);
  expect(whole.phones).toMatchObject([{ number: '+441539555071' }]);
  const seen = analyse(page);
  expect(putThroughGate(seen)).toBe(false);
  expect(judgeAnalysis(seen)).toEqual({ ...whole, phones: [], country: null });
});

test('its names are never ranked, whatever the model has learned', () => {
  const model = teachLodging(starterModel, minutes('https://other.example/a/b'), 'other');
  const seen = analyse(minutes(INNER));
  for (const name of ['candidates', 'subject', 'spellings', 'publisher'])
    Object.defineProperty(seen, name, { get: () => expect.unreachable(name) });
  putThroughGate(seen, model);
  expect(judgeAnalysis(seen, model).kind).toBe('other');
});

test('a front page passes, as do a page that names one inn and a page that the user labelled', () => {
  expect(passesGate(analyse(minutes('https://town.example/')))).toBe(true);
  expect(passesGate(analyse(minutes(INNER, '<p>Larch Inn</p>')))).toBe(true);
  const page = minutes(INNER);
  expect(passesGate(analyse(page), teachLodging(starterModel, page, 'official'))).toBe(true);
});

test('no specimen about lodging fails', () => {
  const failing = specimens.filter(
    ({ html: markup, url }) => !passesGate(analyse(pageFromHtml(markup, url))),
  );
  expect(failing.filter(({ kind }) => kind !== 'other')).toEqual([]);
});
