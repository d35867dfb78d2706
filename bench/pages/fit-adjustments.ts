import type { VerdictKind } from '../../core/protocol/verdict.ts';
import { answersOf } from '../../core/verdict/page/lessons.ts';
import {
  byQuestion,
  logOdds,
  probability,
  signalsOf,
  type ByQuestion,
  type Question,
  type Values,
} from '../../core/verdict/page/questions.ts';

export interface MeasuredExample {
  measured: ByQuestion<Values>;
  kind: VerdictKind;
  weight: number;
}

/** The pull back toward the priors. It is strong, because any sample is small and biased beside the web. */
const PULL = 1;
const ROUNDS = 400;
const RATE = 0.02;

/** Logistic regression around the signals' priors. A signal may fade, but never changes sides. */
export function fitAdjustments(examples: MeasuredExample[]): ByQuestion<Values> {
  return byQuestion((question) => {
    const signals = Object.entries(signalsOf[question]);
    const adjustments: Values = {};
    for (let round = 0; round < ROUNDS; round++) {
      const slopes = slopesOf(question, examples, adjustments);
      for (const [name, { prior }] of signals) {
        const current = adjustments[name] ?? 0;
        const moved = current + RATE * ((slopes[name] ?? 0) - PULL * current);
        adjustments[name] = name !== 'bias' && (prior + moved) * prior < 0 ? -prior : moved;
      }
    }
    return Object.fromEntries(signals.map(([name]) => [name, Number((adjustments[name] ?? 0).toFixed(2))]));
  });
}

function slopesOf(question: Question, examples: MeasuredExample[], adjustments: Values): Values {
  const slopes: Values = {};
  for (const { measured, kind, weight } of examples) {
    const answer = answersOf[kind][question];
    if (answer === undefined) continue;
    const values = measured[question];
    const error = Number(answer) - probability(logOdds(question, values, adjustments));
    for (const name in values) slopes[name] = (slopes[name] ?? 0) + weight * error * (values[name] ?? 0);
  }
  return slopes;
}
