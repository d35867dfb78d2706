import { GROUP_LENGTHS, groupOf, type Features } from './features.ts';

/** The n-grams and words of a page that a model knows, ready for a dot product. */
export interface Weighted {
  /** In step with the features; zero for one that is unknown. */
  values: Float32Array;
  /** The share of the squared length of the page's words that lies on known ones. */
  coverage: number;
}

export const inverseFrequency = (pagesWith: number, pages: number): number =>
  1 + Math.log((1 + pages) / (1 + pagesWith));

/** `rarities` holds each feature's inverse frequency, or zero if it is unknown. */
export function weigh(
  { keys, values }: Features,
  rarities: Float32Array,
  pages: number,
  wordGroup: number,
): Weighted {
  const squares = new Float64Array(GROUP_LENGTHS.length);
  const weighted = new Float32Array(keys.length);
  let unknownSquares = 0;
  for (let at = 0; at < keys.length; at++) {
    const group = groupOf(keys[at]!);
    const value = values[at]! * rarities[at]!;
    weighted[at] = value;
    squares[group]! += value * value;
    if (value === 0 && group === wordGroup) unknownSquares += values[at]! ** 2;
  }
  const scales = squares.map((sum, group) => (sum > 0 ? GROUP_LENGTHS[group]! / Math.sqrt(sum) : 0));
  for (let at = 0; at < keys.length; at++) weighted[at]! *= scales[groupOf(keys[at]!)]!;
  const known = squares[wordGroup]!;
  const all = known + unknownSquares * inverseFrequency(0, pages) ** 2;
  return { values: weighted, coverage: all > 0 ? known / all : 0 };
}
