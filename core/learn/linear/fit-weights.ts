import type { Sample } from '../common/calibration.ts';
import { isUsed, wordGroup, type Features } from './features.ts';
import { KeyIndex } from './key-index.ts';
import { addScaled, fitSvm, type SparseVector } from './svm.ts';
import { inverseFrequency, weigh } from './tf-idf.ts';
import { rowsWithin, WeightTable } from './weight-table.ts';

export type FeatureSample = Sample & Features;

/** As base64, and with the rest of a snapshot, this stays under 5 MB. */
const FITTED_BYTES = 2_700_000;

/** Fits each class against the rest. A class with no rest gets the mean of its pages' nouns. */
export function fitWeights(
  samples: readonly FeatureSample[],
  classes: readonly string[],
  minCount: number,
): WeightTable {
  const table = vocabularyOf(samples, classes.length, minCount);
  const { size } = table.index;
  const rarities = Float32Array.from(table.counts, (count) => inverseFrequency(count, table.pages));
  const vectors = samples.map((sample) => vectorOf(sample, table, rarities));
  classes.forEach((className, column) => {
    const signs = samples.map((sample) => (sample.className === className ? 1 : -1));
    const weights = classes.length > 1 ? fitSvm(vectors, signs, size) : meanDirection(vectors, size);
    for (let row = 0; row < size; row++) table.weights[row * classes.length + column] = weights[row]!;
  });
  return table;
}

/** An empty table of the commonest features that fit into a snapshot. */
function vocabularyOf(samples: readonly FeatureSample[], columns: number, minCount: number): WeightTable {
  const index = new KeyIndex();
  const counts: number[] = [];
  for (const { keys } of samples) {
    for (let at = 0; at < keys.length; at++) {
      if (!isUsed(keys[at]!, columns)) continue;
      const row = index.add(keys[at]!);
      if (row === counts.length) counts.push(1);
      else counts[row]! += 1;
    }
  }
  const tooRare =
    Uint32Array.from(counts)
      .sort()
      .at(-1 - rowsWithin(FITTED_BYTES, columns)) ?? 0;
  const least = Math.max(minCount, tooRare + 1);
  const kept = [...counts.keys()].filter((row) => counts[row]! >= least);
  const table = new WeightTable(columns, kept.length);
  const { keys } = index;
  for (const row of kept) table.counts[table.add(keys[row]!)] = counts[row]!;
  // Among pages of one class the commonest words are the topic, so rarity must not count.
  if (columns === 1) table.counts.fill(0);
  else table.pages = samples.length;
  return table;
}

function vectorOf(features: Features, table: WeightTable, rarityByRow: Float32Array): SparseVector {
  const { keys } = features;
  const rows = table.index.findAll(keys);
  const rarities = new Float32Array(keys.length);
  for (let at = 0; at < keys.length; at++) {
    if (rows[at]! >= 0) rarities[at] = rarityByRow[rows[at]!]!;
  }
  const { values } = weigh(features, rarities, table.pages, wordGroup(table.columns));
  let known = 0;
  let squaredLength = 0;
  for (let at = 0; at < keys.length; at++) {
    if (rows[at]! < 0) continue;
    squaredLength += values[at]! ** 2;
    rows[known] = rows[at]!;
    values[known++] = values[at]!;
  }
  return { rows: rows.subarray(0, known), values: values.subarray(0, known), squaredLength };
}

function meanDirection(vectors: readonly SparseVector[], size: number): Float32Array {
  const sum = new Float32Array(size);
  for (const vector of vectors) addScaled(sum, vector, 1);
  const length = Math.sqrt(sum.reduce((squares, value) => squares + value ** 2, 0));
  return sum.map((value) => value / length);
}
