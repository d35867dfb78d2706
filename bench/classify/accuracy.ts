import { classesOf } from '../../core/learn/common/calibration.ts';
import { fitClassifier } from '../../core/learn/classifier.ts';
import { summarise, testClassifier, type Outcome } from '../../core/learn/evaluate.ts';
import type { Example } from '../../core/learn/example.ts';
import { newDefinition, PRESETS } from '../../core/learn/presets.ts';
import type { Evaluation, PresetName } from '../../core/protocol/model.ts';
import { seededRandom, shuffled } from '../../core/random.ts';
import type { Corpus } from './corpora.ts';

export interface Result extends Evaluation {
  calibrationError: number;
  unlikeShare: number;
}

const DRAWS = [1, 2, 3];
const SCORE_BINS = 10;

export const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export async function measure({ train, test }: Corpus, preset: PresetName): Promise<Result> {
  const classifier = await fitClassifier(newDefinition('bench', PRESETS[preset]), train);
  const outcomes = await testClassifier(classifier, test);
  const unlikeShare = mean(outcomes.map(({ prediction }) => Number(prediction.unlike)));
  return { ...summarise(outcomes), calibrationError: calibrationError(outcomes), unlikeShare };
}

/** The mean gap between the score and the share that was right, over ten bands of scores. */
function calibrationError(outcomes: Outcome[]): number {
  const gaps = new Float64Array(SCORE_BINS + 1);
  for (const { actual, prediction } of outcomes) {
    gaps[Math.floor(prediction.score * SCORE_BINS)]! +=
      prediction.score - Number(actual === prediction.className);
  }
  return gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / outcomes.length;
}

/** The mean accuracy over a few random draws of at most `size` labels a class. */
export async function accuracyWithFew(corpus: Corpus, preset: PresetName, size: number): Promise<number> {
  const accuracies: number[] = [];
  for (const seed of DRAWS) {
    const pool = shuffled(corpus.train, seededRandom(seed));
    const first = (name: string): Example[] =>
      pool.filter(({ className }) => className === name).slice(0, size);
    accuracies.push((await measure({ ...corpus, train: classesOf(pool).flatMap(first) }, preset)).accuracy);
  }
  return mean(accuracies);
}

/** The gap in accuracy between training sorted by class and training shuffled. */
export async function orderGap(corpus: Corpus): Promise<number> {
  const sorted = corpus.train.toSorted((a, b) => a.className.localeCompare(b.className));
  const first = await measure({ ...corpus, train: sorted }, 'default');
  const second = await measure({ ...corpus, train: shuffled(sorted, seededRandom(1)) }, 'default');
  return Math.abs(first.accuracy - second.accuracy);
}
