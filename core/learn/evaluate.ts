import { UserError } from '../errors.ts';
import type { Evaluation, Prediction } from '../protocol/model.ts';
import { assignFolds } from './common/calibration.ts';
import { inContentOrder, titleOf, type Classifier, type Example, type Examples } from './example.ts';
import { compareText, sum } from '../lists.ts';
import { modelProblem } from '../messages/english.ts';

export interface Outcome {
  url: string;
  title: string;
  actual: string;
  prediction: Prediction;
}

const MOST_MISTAKES = 500;

export async function testClassifier(classifier: Classifier, examples: Examples): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for await (const { page, className } of examples) {
    const prediction = await classifier.predict(page);
    outcomes.push({ url: page.url, title: titleOf(page), actual: className, prediction });
  }
  return outcomes;
}

/** Predicts every example with a model that was fitted without it or any copy of it. */
export async function crossValidate(
  examples: Examples,
  folds: number,
  fit: (training: Example[], fold: number) => Promise<Classifier>,
): Promise<Outcome[]> {
  const ordered = await inContentOrder(examples);
  const foldOf = assignFolds(ordered, folds);
  if (new Set(foldOf).size < 2) throw new UserError(modelProblem('tooFewPages'));
  const outcomes: Outcome[][] = [];
  for (let fold = 0; fold < folds; fold++) {
    const testing = ordered.filter((_, at) => foldOf[at] === fold);
    const training = ordered.filter((_, at) => foldOf[at] !== fold);
    if (testing.length > 0) outcomes.push(await testClassifier(await fit(training, fold), testing));
  }
  return outcomes.flat();
}

const ratio = (part: number, whole: number): number => (whole > 0 ? part / whole : 0);
/** Macro averages run over every class that occurs, as a label or as a prediction. */
export function summarise(outcomes: readonly Outcome[]): Evaluation {
  const occurring = outcomes.flatMap(({ actual, prediction }) => [actual, prediction.className]);
  const names = [...new Set(occurring)].sort(compareText);
  const confusion = names.map(() => names.map(() => 0));
  for (const { actual, prediction } of outcomes) {
    confusion[names.indexOf(actual)]![names.indexOf(prediction.className)]! += 1;
  }
  const classes = names.map((className, at) => {
    const right = confusion[at]![at]!;
    const pages = sum(confusion[at]!);
    const predicted = sum(confusion.map((row) => row[at]!));
    const f = ratio(2 * right, pages + predicted);
    return { className, pages, precision: ratio(right, predicted), recall: ratio(right, pages), f };
  });
  const macro = (measure: 'precision' | 'recall' | 'f'): number =>
    ratio(sum(classes.map((row) => row[measure])), classes.length);
  const mistakes = outcomes
    .filter(({ actual, prediction }) => actual !== prediction.className)
    .map(({ prediction: { className, score, words }, ...page }) => ({
      ...page,
      predicted: className,
      score,
      words,
    }))
    .sort((a, b) => b.score - a.score);
  return {
    pages: outcomes.length,
    accuracy: ratio(outcomes.length - mistakes.length, outcomes.length),
    precision: macro('precision'),
    recall: macro('recall'),
    macroF: macro('f'),
    classes,
    confusion,
    mistakes: mistakes.slice(0, MOST_MISTAKES),
  };
}
