import { expect, it } from 'vitest';
import { fitClassifier, newClassifier } from '../../../core/learn/classifier.ts';
import type { Classifier } from '../../../core/learn/example.ts';
import { newDefinition, PRESETS } from '../../../core/learn/presets.ts';
import { pageFromHtml } from '../../../core/page/from-html.ts';
import { pageFromText } from '../../../core/page/from-text.ts';
import { pageWithZones } from '../../../core/page/with-zones.ts';
import type { BayesState, ModelSettings } from '../../../core/protocol/model.ts';
import type { Page } from '../../../core/protocol/page.ts';
import { examplesOf } from '../../support/topics.ts';

function tableOf(classifier: Classifier) {
  const { keywords } = classifier.snapshot().state as BayesState;
  return Object.fromEntries(keywords[0]!.rows.map(([root, ...values]) => [root, values]));
}

async function learned(page: Page, settings: Partial<ModelSettings> = {}) {
  const classifier = newClassifier('pets', { ...PRESETS.paper, ...settings });
  await classifier.learn(page, 'cats');
  return tableOf(classifier);
}

it('keeps a running mean of weights: (2 × 1 + 16) / 3 = 6', async () => {
  const classifier = newClassifier('pets', { ...PRESETS.paper, tags: [{ selector: 'h1', weight: 16 }] });
  await classifier.learn(pageFromHtml('<html lang=tr><p>Kedim ve kediler için', ''), 'cats');
  expect(tableOf(classifier).kedi).toEqual([2, 1]);
  await classifier.learn(pageFromHtml('<html lang=tr><h1>Kedi</h1>', ''), 'cats');
  expect(tableOf(classifier).kedi).toEqual([3, 6]);
});

it('uses the published weights', async () => {
  const html = `<html lang=en><title>Violin</title><meta name=description content=Piano>
    <h1>Guitar</h1><h2>Drum</h2><h3>Choir</h3><p>The melody of the`;
  expect(await learned(pageFromHtml(html, 'https://www.opera.example/concert-hall_ticket.html'))).toEqual({
    ...Object.fromEntries(['concert', 'hall', 'ticket'].map((root) => [root, [1, 100]])),
    violin: [1, 20],
    piano: [1, 10],
    guitar: [1, 8],
    drum: [1, 4],
    choir: [1, 3],
    melody: [1, 1],
  });
});

it('weighs any CSS selector, and leaves out one that weighs nothing', async () => {
  const tags = [
    { selector: 'div.lead > b', weight: 5 },
    { selector: 'nav', weight: 0 },
  ];
  const html = '<html lang=en><nav>Menu</nav><div class=lead><b>Violin</b></div><b>Piano</b>';
  const page = await pageWithZones(
    html,
    '',
    tags.map(({ selector }) => selector),
  );
  expect(await learned(page, { tags })).toEqual({ violin: [1, 5], piano: [1, 1] });
});

it('filters by word type and length, but keeps short Japanese words', async () => {
  const page = pageFromText('Evde güzel kitabı okudum ve çıktım.');
  expect(Object.keys(await learned(page))).toEqual(['kitap']);
  expect(Object.keys(await learned(page, { minLength: 2 }))).toEqual(['ev', 'kitap']);
  expect(Object.keys(await learned(page, { wordTypes: ['verb'] }))).toContain('oku');
  expect(Object.keys(await learned(pageFromText('温泉旅館の宿')))).toEqual(
    expect.arrayContaining(['旅館', '宿']),
  );
});

const examples = examplesOf([
  { label: 'music', text: 'The violin and the piano and the piano and the piano.' },
  { label: 'sailing', text: 'The anchor and the anchor and the mast and the mast.' },
]);

it('ignores roots under the minimum count', async () => {
  const fit = (minCount: number) =>
    fitClassifier(newDefinition('m', { ...PRESETS.paper, minCount }), examples);
  const page = pageFromText('The violin of the');
  expect((await (await fit(1)).predict(page)).words).toEqual(['violin']);
  expect(await (await fit(2)).predict(page)).toMatchObject({ score: 0.5, unlike: true, words: [] });
});

it('obeys an edited keyword', async () => {
  const keywordEdits = [{ className: 'sailing', root: 'violin', multiplier: 50 }];
  const classifier = await fitClassifier({ ...newDefinition('m', PRESETS.paper), keywordEdits }, examples);
  expect((await classifier.predict(pageFromText('The violin of the'))).className).toBe('sailing');
});
