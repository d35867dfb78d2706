import { distinct, groupBy, sum } from '../../core/lists.ts';
import { probability, type Values } from '../../core/verdict/weights/signal.ts';
import { shareOfStem } from '../../core/verdict/weights/words.ts';

export interface WordExample {
  stems: Set<string>;
  isAbout: boolean;
  language: string;
  group: string;
  weight: number;
}

/** A word is kept only if this many unrelated groups use it, so that none stands for one site or one town. */
const FEWEST_GROUPS = 8;
const MOST_WORDS = 500;
const PULL = 6;
const ROUNDS = 100;
const RATE = 0.004;

const groupsOf = (examples: WordExample[]): number => distinct(examples.map(({ group }) => group)).length;

/** Logistic regression on which words a page has. It has no bias, so an unknown language says nothing either way. */
export function fitWords(all: WordExample[], isAllowed: (stem: string) => boolean): Values {
  const examples = balanced(all);
  const users = groupBy(examples, ({ stems }) => [...stems]);
  const common = [...users].filter(([stem, some]) => groupsOf(some) >= FEWEST_GROUPS && isAllowed(stem));
  const strongest = fit(
    examples,
    common.map(([stem]) => stem),
  )
    .sort((a, b) => Math.abs(b[1]) - Math.abs(a[1]))
    .slice(0, MOST_WORDS);
  const weights = fit(examples, strongest.map(([stem]) => stem).sort());
  return Object.fromEntries(weights.map(([stem, weight]) => [stem, Math.round(weight * 100) + 0]));
}

/** Both sides weigh the same within each language. Else "Turkish" would be learned as "lodging". */
function balanced(examples: WordExample[]): WordExample[] {
  return [...groupBy(examples, ({ language }) => [language]).values()].flatMap((inLanguage) => {
    const sides = [true, false].map((side) => inLanguage.filter(({ isAbout }) => isAbout === side));
    const totals = sides.map((side) => sum(side.map(({ weight }) => weight)));
    if (sides.some((side) => groupsOf(side) < 3)) return [];
    return sides.flatMap((side, at) =>
      side.map((each) => ({ ...each, weight: (each.weight * Math.min(...totals)) / (totals[at] ?? 1) })),
    );
  });
}

function fit(examples: WordExample[], words: string[]): [string, number][] {
  const columnOf = new Map(words.map((word, at) => [word, at]));
  const rows = examples.map((example) => ({
    ...example,
    columns: [...example.stems].flatMap((stem) => columnOf.get(stem) ?? []),
  }));
  let weights = new Float64Array(words.length);
  for (let round = 0; round < ROUNDS; round++) {
    const next = weights.map((weight) => weight * (1 - RATE * PULL));
    for (const { columns, stems, isAbout, weight } of rows) {
      const share = shareOfStem(stems);
      const odds = share * columns.reduce((total, column) => total + (weights[column] ?? 0), 0);
      const step = RATE * weight * share * (Number(isAbout) - probability(odds));
      for (const column of columns) next[column] = (next[column] ?? 0) + step;
    }
    weights = next;
  }
  return words.map((word, at) => [word, weights[at] ?? 0]);
}
