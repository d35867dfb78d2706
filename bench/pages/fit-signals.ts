import { sum } from '../../core/lists.ts';
import type { Signals, Values } from '../../core/verdict/weights/signal.ts';

/** Some options, of which one or more are right. A question of yes or no is a choice between the page's signals and none. */
export interface Choice {
  options: { measured: Values; isRight: boolean }[];
  weight: number;
}

const ROUNDS = 300;
const RATE = 0.02;

/**
 * Softmax regression around the signals' priors. `pull` draws each weight back to its prior, because any
 * sample is small and biased beside the web. A signal may fade, but never changes sides.
 */
export function fitSignals(signals: Signals<never>, choices: Choice[], pull: number): Values {
  const priors = Object.entries(signals).map(([name, { prior }]) => [name, prior] as const);
  const weights = new Map(priors);
  const listed = choices.map(({ options, weight }) => ({
    weight,
    options: options.map(({ measured, isRight }) => ({ values: Object.entries(measured), isRight })),
  }));
  for (let round = 0; round < ROUNDS; round++) {
    const slopes = new Map<string, number>();
    for (const { options, weight } of listed) {
      const odds = options.map(({ values }) =>
        Math.exp(values.reduce((total, [name, value]) => total + value * (weights.get(name) ?? 0), 0)),
      );
      const [ofAll, ofRight] = [sum(odds), sum(odds.filter((_, at) => options[at]?.isRight))];
      options.forEach(({ values, isRight }, at) => {
        const error = (odds[at] ?? 0) * (Number(isRight) / ofRight - 1 / ofAll);
        for (const [name, value] of values)
          slopes.set(name, (slopes.get(name) ?? 0) + weight * error * value);
      });
    }
    for (const [name, prior] of priors) {
      const current = weights.get(name) ?? 0;
      const moved = current + RATE * ((slopes.get(name) ?? 0) - pull * (current - prior));
      weights.set(name, name !== 'bias' && moved * prior < 0 ? 0 : moved);
    }
  }
  return Object.fromEntries(
    priors.map(([name, prior]) => [name, Number(((weights.get(name) ?? 0) - prior).toFixed(2)) + 0]),
  );
}
