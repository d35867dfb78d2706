import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { fitClassifier, loadClassifier, moveClass, newClassifier } from '../../../core/learn/classifier.ts';
import { summarise, testClassifier } from '../../../core/learn/evaluate.ts';
import { newDefinition, PRESETS } from '../../../core/learn/presets.ts';
import { pageFromHtml } from '../../../core/page/from-html.ts';
import { pageFromText } from '../../../core/page/from-text.ts';
import { ModelSnapshotSchema, MOST_SNAPSHOT_BYTES, PRESET_NAMES } from '../../../core/protocol/model.ts';
import { seededRandom, shuffled } from '../../../core/random.ts';
import { examplesOf, topicRows } from '../../support/topics.ts';

const training = examplesOf(topicRows(12));
const recipe = pageFromText('Put the dough and the garlic in the oven.');
const taxes = pageFromText('The ministry raised the income tax, and the parliament debated the budget.');

describe.each(PRESET_NAMES)('the %s preset', (preset) => {
  const definition = newDefinition('topics', PRESETS[preset]);

  it.each(['en', 'tr', 'ja'] as const)('classifies new texts in %s', async (language) => {
    const classifier = await fitClassifier(definition, examplesOf(topicRows(12, 1, language)));
    const outcomes = await testClassifier(classifier, examplesOf(topicRows(10, 2, language)));
    expect(summarise(outcomes).accuracy).toBe(1);
  });

  it('fits the same model whatever the order of the pages', async () => {
    const expected = (await fitClassifier(definition, training)).snapshot();
    const property = fc.asyncProperty(fc.nat(), async (seed) => {
      expect((await fitClassifier(definition, shuffled(training, seededRandom(seed)))).snapshot()).toEqual(
        expected,
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 5 });
  });

  it('names the words that drove a prediction, and reports a page unlike any class', async () => {
    const classifier = await fitClassifier(definition, training);
    const prediction = await classifier.predict(recipe);
    expect(prediction).toMatchObject({ className: 'cooking', unlike: false });
    expect(prediction.words.slice(0, 3).sort()).toEqual(['dough', 'garlic', 'oven']);
    expect(await classifier.predict(taxes)).toMatchObject({ unlike: true });
    expect((await classifier.predict(taxes)).score).toBeLessThan(0.7);
  });

  it('gives probabilities for any text', async () => {
    const classifier = await fitClassifier(definition, training);
    const property = fc.asyncProperty(fc.string({ unit: 'binary' }), fc.string(), async (text, url) => {
      const { scores } = await classifier.predict(pageFromText(text, { url }));
      expect(scores.reduce((sum, { score }) => sum + score, 0)).toBeCloseTo(1);
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });

  it('does not claim certainty when the labels are noise', async () => {
    const random = seededRandom(1);
    const noise = examplesOf(topicRows(40)).map(({ page }) => ({
      page,
      className: random() < 0.5 ? 'a' : 'b',
    }));
    const outcomes = await testClassifier(
      await fitClassifier(definition, noise),
      examplesOf(topicRows(10, 2)),
    );
    expect(
      outcomes.reduce((sum, { prediction }) => sum + prediction.score, 0) / outcomes.length,
    ).toBeLessThan(0.65);
  });

  it.each([1, 12])('tells its one class from other pages after %i examples', async (count) => {
    const classifier = await fitClassifier(definition, training.slice(0, count));
    const similar = pageFromText(`${training[0]!.page.lines[0]} Add the garlic.`);
    expect((await classifier.predict(similar)).score).toBeGreaterThan(0.5);
    expect(await classifier.predict(taxes)).toMatchObject({ className: 'cooking', unlike: true });
    expect((await classifier.predict(taxes)).score).toBeLessThan(0.5);
  });

  it('learns a new class from one page, and keeps it in its snapshot', async () => {
    const classifier = await fitClassifier(definition, training);
    await classifier.learn(taxes, '__proto__');
    const stored = v.parse(ModelSnapshotSchema, JSON.parse(JSON.stringify(classifier.snapshot())));
    expect((await loadClassifier(stored).predict(taxes)).className).toBe('__proto__');
    expect((await loadClassifier(stored).predict(recipe)).className).toBe('cooking');
  });

  it('learns page by page from nothing', async () => {
    const classifier = newClassifier('topics', PRESETS[preset]);
    expect(await classifier.predict(recipe)).toMatchObject({ className: '', unlike: true });
    for (const { page, className } of shuffled(training, seededRandom(1)))
      await classifier.learn(page, className);
    expect(summarise(await testClassifier(classifier, examplesOf(topicRows(10, 2)))).accuracy).toBe(1);
  });

  it('merges and deletes classes without the labels', async () => {
    const snapshot = (await fitClassifier(definition, training)).snapshot();
    const merged = moveClass(snapshot, 'cooking', 'music');
    expect(merged.classes).toEqual(['music', 'sailing']);
    expect((await loadClassifier(merged).predict(recipe)).className).toBe('music');
    expect((await loadClassifier(moveClass(snapshot, 'music', null)).predict(recipe)).className).toBe(
      'cooking',
    );
  });

  it('stays under the size limit however many words it meets', async () => {
    const random = seededRandom(1);
    const letter = () => String.fromCharCode(0x430 + Math.floor(random() * 32));
    const text = () =>
      Array.from({ length: 1000 }, () => Array.from({ length: 9 }, letter).join('')).join(' ');
    const examples = examplesOf(
      Array.from({ length: 165 }, (_, at) => ({ label: `class ${at % 3}`, text: text() })),
    );
    const classifier = await fitClassifier(definition, examples.slice(0, 160));
    for (const { page, className } of examples.slice(160)) await classifier.learn(page, className);
    const bytes = Buffer.byteLength(JSON.stringify(classifier.snapshot()));
    expect(bytes).toBeGreaterThan(1_000_000);
    expect(bytes).toBeLessThan(MOST_SNAPSHOT_BYTES);
  });

  it('learns from the address', async () => {
    const at = (path: string) => pageFromHtml('<p>Welcome', `http://news.example/${path}`);
    const classifier = await fitClassifier(definition, [
      { className: 'sport', page: at('football-match_report.html') },
      { className: 'money', page: at('market-bank_news.html') },
    ]);
    expect((await classifier.predict(at('football/1'))).className).toBe('sport');
    expect((await classifier.predict(at('market/1'))).className).toBe('money');
  });
});

it('refuses a snapshot of a newer format', () => {
  expect(() => loadClassifier({ ...newClassifier('topics').snapshot(), format: 99 })).toThrow('newer Noren');
});
