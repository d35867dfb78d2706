import { expect, it } from 'vitest';
import { fitClassifier } from '../../../core/learn/classifier.ts';
import { crossValidate, summarise } from '../../../core/learn/evaluate.ts';
import { newDefinition } from '../../../core/learn/presets.ts';
import { examplesOf, topicRows } from '../../support/topics.ts';

const outcome = ([actual = '', className = '']: string) => ({
  url: '',
  title: '',
  actual,
  prediction: { className, score: 0.6, scores: [], unlike: false, words: [] },
});

it('works out precision, recall, macro-F and the confusion matrix', () => {
  const evaluation = summarise(['aa', 'aa', 'aa', 'ab', 'bb', 'cb'].map(outcome));
  expect(evaluation.confusion).toEqual([
    [3, 1, 0],
    [0, 1, 0],
    [0, 1, 0],
  ]);
  expect(evaluation.accuracy).toBeCloseTo(4 / 6);
  expect(evaluation.precision).toBeCloseTo((1 + 1 / 3 + 0) / 3);
  expect(evaluation.recall).toBeCloseTo((3 / 4 + 1 + 0) / 3);
  expect(evaluation.macroF).toBeCloseTo((6 / 7 + 1 / 2 + 0) / 3);
  expect(evaluation.mistakes).toHaveLength(2);
});

it('tests every page once, never on a model that saw it or a copy', async () => {
  const examples = examplesOf([...topicRows(5), ...topicRows(5)]);
  const outcomes = await crossValidate(examples, 5, async (training) => {
    const classifier = await fitClassifier(newDefinition('topics'), training);
    return {
      ...classifier,
      predict(page) {
        expect(training.map((example) => example.page)).not.toContainEqual(page);
        return classifier.predict(page);
      },
    };
  });
  expect(outcomes).toHaveLength(examples.length);
});
