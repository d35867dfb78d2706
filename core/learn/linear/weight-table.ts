import { UserError } from '../../errors.ts';
import { modelProblem } from '../../messages/english.ts';
import type { PackedWeights } from '../../protocol/model.ts';
import { fromBase64, toBase64 } from './base64.ts';
import { KeyIndex } from './key-index.ts';

/**
 * A packed row, little-endian: the key (4 bytes), its page count (2), the step in which its weights are
 * measured (the upper 2 bytes of a float), and one signed byte for each column.
 */
const HEADER_BYTES = 8;
const MOST_COUNTED = 0xffff;

export const rowsWithin = (bytes: number, columns: number): number =>
  Math.floor(bytes / (HEADER_BYTES + columns));

/** For each feature, the number of pages that had it and a weight for each class. */
export class WeightTable {
  readonly index: KeyIndex;
  readonly columns: number;
  pages = 0;
  counts: Uint32Array;
  /** Row after row. */
  weights: Float32Array;

  constructor(columns: number, expectedRows = 0) {
    this.index = new KeyIndex(expectedRows);
    this.columns = columns;
    this.counts = new Uint32Array(expectedRows);
    this.weights = new Float32Array(expectedRows * columns);
  }

  add(key: number): number {
    const row = this.index.add(key);
    if (row === this.counts.length) {
      const { counts, weights } = this;
      (this.counts = new Uint32Array(row * 2 + 64)).set(counts);
      (this.weights = new Float32Array(this.counts.length * this.columns)).set(weights);
    }
    return row;
  }

  weightOf(key: number, column: number): number {
    const row = this.index.find(key);
    return row < 0 || column >= this.columns ? 0 : this.weights[row * this.columns + column]!;
  }

  /** A copy in which column `c` is added into column `targets[c]`, or dropped if that is -1. */
  regrouped(targets: readonly number[], columns: number, rows = [...this.index.keys.keys()]): WeightTable {
    const table = new WeightTable(columns, rows.length);
    const { keys } = this.index;
    table.pages = this.pages;
    for (const row of rows) {
      const copy = table.add(keys[row]!);
      table.counts[copy] = this.counts[row]!;
      for (let column = 0; column < this.columns; column++) {
        if (targets[column]! < 0) continue;
        table.weights[copy * columns + targets[column]!]! += this.weights[row * this.columns + column]!;
      }
    }
    return table;
  }

  /** A copy with only the rows that weigh most. */
  pruned(mostRows: number): WeightTable {
    const sizes = Float32Array.from(this.index.keys, (_, row) => this.#largestWeight(row));
    const least = sizes.toSorted()[Math.max(0, sizes.length - mostRows)]!;
    const rows = [...sizes.keys()].filter((row) => sizes[row]! >= least).slice(0, mostRows);
    return this.regrouped([...Array(this.columns).keys()], this.columns, rows);
  }

  pack(): PackedWeights {
    const { columns, pages, weights } = this;
    const { keys } = this.index;
    const bytes = new Uint8Array(keys.length * (HEADER_BYTES + columns));
    const view = new DataView(bytes.buffer);
    for (let row = 0, at = 0; row < keys.length; row++, at += HEADER_BYTES + columns) {
      view.setInt32(at, keys[row]!, true);
      // The count overwrites the float's lower half. Dividing by 126 leaves room for that rounding.
      view.setFloat32(at + 4, this.#largestWeight(row) / 126, true);
      view.setUint16(at + 4, Math.min(this.counts[row]!, MOST_COUNTED), true);
      const step = view.getFloat32(at + 4, true);
      for (let column = 0; column < columns; column++) {
        view.setInt8(at + HEADER_BYTES + column, Math.round(weights[row * columns + column]! / step));
      }
    }
    return { columns, pages, rows: toBase64(bytes) };
  }

  static unpack({ columns, pages, rows }: PackedWeights): WeightTable {
    const bytes = fromBase64(rows);
    if (!bytes || bytes.length % (HEADER_BYTES + columns) !== 0) {
      throw new UserError(modelProblem('damagedWeights'));
    }
    const view = new DataView(bytes.buffer);
    const table = new WeightTable(columns, rowsWithin(bytes.length, columns));
    table.pages = pages;
    for (let at = 0; at < bytes.length; at += HEADER_BYTES + columns) {
      const row = table.add(view.getInt32(at, true));
      table.counts[row] = view.getUint16(at + 4, true);
      const step = view.getFloat32(at + 4, true);
      for (let column = 0; column < columns; column++) {
        table.weights[row * columns + column] = view.getInt8(at + HEADER_BYTES + column) * step;
      }
    }
    return table;
  }

  #largestWeight(row: number): number {
    let largest = 0;
    for (let at = row * this.columns; at < (row + 1) * this.columns; at++) {
      largest = Math.max(largest, Math.abs(this.weights[at]!));
    }
    return largest;
  }
}
