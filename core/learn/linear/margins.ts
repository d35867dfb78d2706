import type { Assessment } from '../common/learner.ts';
import { wordGroup, type Features } from './features.ts';
import { inverseFrequency, weigh } from './tf-idf.ts';
import type { WeightTable } from './weight-table.ts';

/**
 * Scores a page by the sum of some tables. A page that is being learned counts its new features too;
 * otherwise they are left out, so that a page's unknown words do not water down its known ones.
 */
export function assessFeatures(
  features: Features,
  allTables: readonly WeightTable[],
  classCount: number,
  withNewFeatures = false,
): Assessment & { values: Float32Array } {
  const tables = allTables.filter(({ index }) => index.size > 0);
  const rowsByTable = tables.map(({ index }) => index.findAll(features.keys));
  const pages = tables.reduce((sum, table) => sum + table.pages, 0);
  const pagesWith = new Int32Array(features.keys.length).fill(withNewFeatures ? 0 : -1);
  tables.forEach((table, at) => addCounts(pagesWith, table, rowsByTable[at]!));
  const { values, coverage } = weigh(features, raritiesOf(pagesWith, pages), pages, wordGroup(classCount));

  const sums = new Float64Array(classCount);
  tables.forEach((table, at) => addWeights(sums, table, rowsByTable[at]!, values));
  const margins = [...sums];
  return { margins, likeness: likenessOf(margins, coverage), values };
}

/** For one class, the cosine to its mean page. For more, the winner's lead, less for words never seen. */
function likenessOf(margins: number[], coverage: number): number {
  if (margins.length === 1) return margins[0]! * Math.sqrt(coverage);
  const mean = margins.reduce((sum, margin) => sum + margin, 0) / margins.length;
  return (Math.max(...margins) - mean) * coverage;
}

/** -1 stands for a feature that no table has. */
function addCounts(pagesWith: Int32Array, { counts }: WeightTable, rows: Int32Array): void {
  for (let at = 0; at < rows.length; at++) {
    if (rows[at]! >= 0) pagesWith[at] = Math.max(pagesWith[at]!, 0) + counts[rows[at]!]!;
  }
}

function raritiesOf(pagesWith: Int32Array, pages: number): Float32Array {
  const rarities = new Float32Array(pagesWith.length);
  for (let at = 0; at < rarities.length; at++) {
    if (pagesWith[at]! >= 0) rarities[at] = inverseFrequency(pagesWith[at]!, pages);
  }
  return rarities;
}

function addWeights(
  sums: Float64Array,
  { weights, columns }: WeightTable,
  rows: Int32Array,
  values: Float32Array,
): void {
  for (let at = 0; at < rows.length; at++) {
    if (rows[at]! < 0) continue;
    const first = rows[at]! * columns;
    const value = values[at]!;
    for (let column = 0; column < columns; column++) sums[column]! += weights[first + column]! * value;
  }
}
