import type { BayesState, Calibration, LinearState } from '../../protocol/model.ts';
import type { PageTerms, Term } from './terms.ts';

/** What a learner makes of a page, before calibration. */
export interface Assessment {
  /** One for each class; the greatest wins. */
  margins: number[];
  /** How much the page has in common with the winning class. Only its order means anything. */
  likeness: number;
}

export interface Learner {
  readonly classes: readonly string[];
  readonly calibration: Calibration;
  /** `support` says how strongly a word of the page speaks for the winning class. */
  assess(terms: PageTerms): Assessment & { support(term: Term): number };
  learn(terms: PageTerms, className: string): void;
  /** Moves what was learned of a class to another, new or not. With null, forgets it. */
  moveClass(from: string, to: string | null): void;
  state(): LinearState | BayesState;
}

/** Gathers pages one by one, keeping only what it needs of each, and then fits them all at once. */
export interface Trainer {
  add(terms: PageTerms, className: string): void;
  fit(): Learner;
}

export function indexOfGreatest(values: readonly number[]): number {
  return values.reduce((best, value, at) => (value > values[best]! ? at : best), 0);
}

/** The classes after `from` has become `to`, and each old class's new place among them (-1 if it is gone). */
export function movedClasses(
  before: readonly string[],
  from: string,
  to: string | null,
): { classes: string[]; targets: number[] } {
  const moved = before.map((className) => (className === from ? to : className));
  const classes = [...new Set(moved)].filter((className) => className !== null);
  return {
    classes,
    targets: moved.map((className) => (className === null ? -1 : classes.indexOf(className))),
  };
}
