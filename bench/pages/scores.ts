import type { VerdictKind } from '../../core/protocol/verdict.ts';

export interface Outcome {
  label: VerdictKind;
  kind: VerdictKind;
  weight: number;
}

export const LABELS: VerdictKind[] = ['official', 'third-party', 'list', 'other'];

/** The weighted share of the items that pass, or a dash when there are none. */
export function share<Item extends { weight: number }>(
  items: Item[],
  passes: (item: Item) => boolean,
): string {
  const weightOf = (some: Item[]): number => some.reduce((sum, item) => sum + item.weight, 0);
  return items.length > 0 ? `${((100 * weightOf(items.filter(passes))) / weightOf(items)).toFixed(1)}%` : '-';
}

const isRight = ({ label, kind }: Outcome): boolean => label === kind;

export const precision = (outcomes: Outcome[], of: VerdictKind): string =>
  share(
    outcomes.filter(({ kind }) => kind === of),
    isRight,
  );

export const recall = (outcomes: Outcome[], of: VerdictKind): string =>
  share(
    outcomes.filter(({ label }) => label === of),
    isRight,
  );

export const headline = (outcomes: Outcome[]): string[] => [
  precision(outcomes, 'official'),
  recall(outcomes, 'official'),
  share(outcomes, isRight),
  share(outcomes, ({ kind }) => kind === 'unsure'),
];
