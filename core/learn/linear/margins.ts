import { indexOfGreatest, type Assessment } from '../learner.ts';
import { GROUP, groupOf, type Features } from './features.ts';
import { inverseFrequency, weigh } from './tf-idf.ts';
import type { WeightTable } from './weight-table.ts';

/**
 * Scores a page by the sum of some tables. A page that is being learned counts its new features too;
 * otherwise they are left out, so that a page's unknown words do not water down its known ones.
 */
export function assessFeatures(
  features: Features,
  tables: readonly WeightTable[],
  classCount: number,
  withNewFeatures = false,
): Assessment & { values: Float32Array } {
  const { keys } = features;
  const rowsByTable = tables.map(({ index }) => keys.map((key) => index.find(key)));
  const pages = tables.reduce((sum, table) => sum + table.pages, 0);
  const rarities = new Float32Array(keys.length);
  for (let at = 0; at < keys.length; at++) {
    let pagesWith = withNewFeatures ? 0 : -1;
    for (let table = 0; table < tables.length; table++) {
      const row = rowsByTable[table]![at]!;
      if (row >= 0) pagesWith = Math.max(pagesWith, 0) + tables[table]!.counts[row]!;
    }
    if (pagesWith >= 0) rarities[at] = inverseFrequency(pagesWith, pages);
  }
  const { values, coverage } = weigh(features, rarities, pages);

  const evidence = new Float64Array(classCount);
  const biases = new Float64Array(classCount);
  tables.forEach(({ weights, columns }, table) => {
    const rows = rowsByTable[table]!;
    for (let at = 0; at < rows.length; at++) {
      if (rows[at]! < 0) continue;
      const sums = groupOf(keys[at]!) === GROUP.bias ? biases : evidence;
      const first = rows[at]! * columns;
      for (let column = 0; column < columns; column++)
        sums[column]! += weights[first + column]! * values[at]!;
    }
  });
  const margins = Array.from(evidence, (sum, column) => sum + biases[column]!);
  return { margins, likeness: evidence[indexOfGreatest(margins)]! * coverage, values };
}
