import { seededRandom, shuffled } from '../../random.ts';

export interface SparseVector {
  rows: Int32Array;
  values: Float32Array;
  squaredLength: number;
}

/** With this bound, the time of a fit is linear in the number of pages. */
const MOST_PASSES = 15;
/** A fit ends when no page's margin is further than this from where it should be. */
const TOLERANCE = 0.2;
/** The SVM's C. */
const COST = 1;

/**
 * A linear SVM with squared hinge loss, by dual coordinate descent (Hsieh et al., 2008): each step gives one
 * page the weight that is best while the others stay fixed. `signs` holds +1 or -1 for each vector.
 */
export function fitSvm(
  vectors: readonly SparseVector[],
  signs: readonly number[],
  size: number,
): Float32Array {
  const weights = new Float32Array(size);
  const alphas = new Float64Array(vectors.length);
  const slacks = slacksOf(signs);
  const random = seededRandom(1);
  let active = [...vectors.keys()];
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const stillActive: number[] = [];
    let worst = 0;
    for (const at of shuffled(active, random)) {
      const vector = vectors[at]!;
      const gradient = signs[at]! * dot(weights, vector) - 1 + slacks[at]! * alphas[at]!;
      // Shrinking: a page well beyond the margin is skipped until the next full pass.
      if (alphas[at]! > 0 || gradient < 0.2) stillActive.push(at);
      const step = Math.max(-alphas[at]!, -gradient / (vector.squaredLength + slacks[at]!));
      if (step === 0) continue;
      worst = Math.max(worst, Math.abs(gradient));
      alphas[at]! += step;
      addScaled(weights, vector, step * signs[at]!);
    }
    if (worst < TOLERANCE && active.length === vectors.length) break;
    const isReview = worst < TOLERANCE || pass % 5 === 0;
    active = isReview ? [...vectors.keys()] : stillActive;
  }
  return weights;
}

/** Each page's slack. A rare class's pages get less, to balance the classes. */
function slacksOf(signs: readonly number[]): number[] {
  const positives = signs.filter((sign) => sign > 0).length;
  const balance = Math.sqrt(positives / Math.max(1, signs.length - positives));
  return signs.map((sign) => (sign > 0 ? balance : 1) / (2 * COST));
}

function dot(weights: Float32Array, { rows, values }: SparseVector): number {
  let sum = 0;
  for (let at = 0; at < rows.length; at++) sum += weights[rows[at]!]! * values[at]!;
  return sum;
}

export function addScaled(weights: Float32Array, { rows, values }: SparseVector, scale: number): void {
  for (let at = 0; at < rows.length; at++) weights[rows[at]!]! += values[at]! * scale;
}
