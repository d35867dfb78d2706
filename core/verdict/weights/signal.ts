import { sum } from '../../lists.ts';
import type { ReasonCode } from '../../messages/describe-reason.ts';

export interface Signal<Seen> {
  /** The weight before any training, in log odds of "yes". Training is pulled back toward it. */
  prior: number;
  /** From 0 to 1. */
  measure: (seen: Seen) => number | boolean;
  /** What to tell a traveller when the signal helped to decide. */
  reason?: ReasonCode;
}

export type Signals<Seen> = Record<string, Signal<Seen>>;

/** Numbers by signal name: a page's measurements, or what is added to the priors. */
export type Values = Record<string, number>;

/** 0 up to `from`, 1 from `to` on, and a straight line between. */
export const ramp = (value: number, from: number, to: number): number =>
  Math.min(1, Math.max(0, (value - from) / (to - from)));

export const probability = (odds: number): number => 1 / (1 + Math.exp(-odds));

/** The signals that are present. */
export function measure<Seen>(signals: Signals<Seen>, seen: Seen): Values {
  const values: Values = {};
  for (const name in signals) {
    const value = Number(signals[name]?.measure(seen));
    if (value > 0) values[name] = value;
  }
  return values;
}

/** What each signal that is present adds to the log odds, with each layer of adjustments on top of its prior. */
export function effectsOf(signals: Signals<never>, values: Values, ...layers: Values[]): Values {
  const effects: Values = {};
  for (const name in values) {
    let weight = signals[name]?.prior ?? 0;
    for (const layer of layers) weight += layer[name] ?? 0;
    effects[name] = (values[name] ?? 0) * weight;
  }
  return effects;
}

export const logOdds = (effects: Values): number => sum(Object.values(effects));
