import { aboutSignals } from '../signals/about.ts';
import { manySignals } from '../signals/many.ts';
import { ownSignals } from '../signals/own.ts';
import type { Signals } from '../signals/signal.ts';
import type { PageAnalysis } from '../analysis/analyse-page.ts';

// A verdict is the answers to three questions, each a logistic model over its own signals:
//
//   about? --no--> other
//     `-yes--> many? --yes--> list
//                `-no--> own? --yes--> official
//                          `-no--> third-party
export type Question = 'about' | 'many' | 'own';
export type ByQuestion<Value> = Record<Question, Value>;

/** Numbers by signal name: a page's measurements, or a model's adjustments. */
export type Values = Record<string, number>;

export const signalsOf: ByQuestion<Signals> = { about: aboutSignals, many: manySignals, own: ownSignals };

export function byQuestion<Value>(make: (question: Question) => Value): ByQuestion<Value> {
  return { about: make('about'), many: make('many'), own: make('own') };
}

/** The signals that are present, by question. */
export function measure(seen: PageAnalysis): ByQuestion<Values> {
  return byQuestion((question) => {
    const values: Values = {};
    for (const [name, signal] of Object.entries(signalsOf[question])) {
      const value = Number(signal.measure(seen));
      if (value > 0) values[name] = value;
    }
    return values;
  });
}

export const weightOf = (question: Question, signal: string, adjustments: Values): number =>
  (signalsOf[question][signal]?.prior ?? 0) + (adjustments[signal] ?? 0);

export function logOdds(question: Question, values: Values, adjustments: Values): number {
  let sum = 0;
  for (const name in values) sum += (values[name] ?? 0) * weightOf(question, name, adjustments);
  return sum;
}

export const probability = (odds: number): number => 1 / (1 + Math.exp(-odds));
