import { PRIORS, type Clue } from '../../core/identity/clues.ts';
import { scoreOf, type Weights } from '../../core/identity/matcher.ts';
import { probability } from '../../core/verdict/weights/signal.ts';
import type { Pair } from './pairs.ts';

/** The pull back toward the priors, which speak for the cases that the pairs lack. */
const PULL = 4;
const ROUNDS = 600;
const RATE = 0.01;
const MARGIN = 0.5;
const FOLDS = 5;

/** Logistic regression around the priors. */
export function fitWeights(pairs: Pair[]): Weights {
  const weights = { ...PRIORS };
  const clues = Object.keys(PRIORS) as Clue[];
  const columns = clues.map((clue) => Float64Array.from(pairs, (pair) => pair.clues[clue] ?? 0));
  for (let round = 0; round < ROUNDS; round++) {
    const scores = new Float64Array(pairs.length);
    clues.forEach((clue, at) => {
      const weight = weights[clue];
      columns[at]?.forEach((strength, row) => (scores[row]! += strength * weight));
    });
    const errors = pairs.map(({ same, weight }, row) => weight * (Number(same) - probability(scores[row]!)));
    clues.forEach((clue, at) => {
      const slope = columns[at]!.reduce((total, strength, row) => total + strength * errors[row]!, 0);
      weights[clue] += RATE * (slope - PULL * (weights[clue] - PRIORS[clue]));
    });
    keepPromises(weights);
  }
  for (const clue of clues) weights[clue] = Number(weights[clue].toFixed(2));
  return weights;
}

/**
 * What holds whatever the pairs say. With nothing else known, one phone, one address or one site makes a match.
 * Namesakes that differ in one of them, or in their country, are two.
 */
function keepPromises(weights: Weights): void {
  const name = { bias: 1, sameName: 1, nameWithin: 1, wholeName: 1, rareWord: 1, sameFirstWord: 1 };
  for (const clue of ['samePhone', 'sameAddress', 'sameSite'] as const)
    weights[clue] = Math.max(weights[clue], MARGIN - weights.bias);
  for (const clue of ['otherPhone', 'otherAddress', 'otherSite', 'otherCountry'] as const)
    weights[clue] = Math.min(weights[clue], -MARGIN - scoreOf(name, weights));
}

/** Scores each fifth of `tested` with weights that were fitted on the other fifths and on `always`. */
export function crossValidate(
  tested: Pair[],
  always: Pair[],
): { precision: number; recall: number; f1: number } {
  const taken = Array.from({ length: FOLDS }, (_, fold) => {
    const weights = fitWeights([...always, ...tested.filter((_pair, at) => at % FOLDS !== fold)]);
    return tested.filter(({ clues }, at) => at % FOLDS === fold && scoreOf(clues, weights) > 0);
  }).flat();
  const right = taken.filter(({ same }) => same).length;
  const [precision, recall] = [right / taken.length, right / tested.filter(({ same }) => same).length];
  return { precision, recall, f1: (2 * precision * recall) / (precision + recall) };
}
