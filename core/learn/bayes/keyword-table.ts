import type { KeywordRows } from '../../protocol/model.ts';
import { compareText } from '../../lists.ts';

/** How often a root was seen, and the mean of the weights that it was seen with. */
export interface KeywordCount {
  count: number;
  multiplier: number;
}

export const frequencyOf = (seen: KeywordCount | undefined): number =>
  seen ? seen.count * seen.multiplier : 0;

/** The running mean: count 2 and multiplier 1, then one occurrence at weight 16, give (2 × 1 + 16) / 3 = 6. */
export function combine(earlier: KeywordCount | undefined, later: KeywordCount): KeywordCount {
  const count = (earlier?.count ?? 0) + later.count;
  return { count, multiplier: (frequencyOf(earlier) + frequencyOf(later)) / count };
}

/** Keeps a snapshot under 5 MB. */
const MOST_BYTES = 4_400_000;

/** KeywordCount by root and class, with the sums that Naive Bayes needs kept current. */
export class KeywordTable {
  /** Each class's total frequency, over the roots in use. */
  readonly totals: number[] = [];
  /** The number of roots in use. */
  size = 0;
  readonly #byRoot = new Map<string, (KeywordCount | undefined)[]>();
  readonly #minCount: number;

  constructor(minCount: number) {
    this.#minCount = minCount;
  }

  get(root: string, column: number): KeywordCount | undefined {
    return this.#byRoot.get(root)?.[column];
  }

  /** A root's counts by class, unless it is too rare to be used. */
  inUse(root: string): readonly (KeywordCount | undefined)[] | undefined {
    const row = this.#byRoot.get(root) ?? [];
    const count = row.reduce((sum, seen) => sum + (seen?.count ?? 0), 0);
    return count >= this.#minCount ? row : undefined;
  }

  set(root: string, column: number, seen: KeywordCount): void {
    this.#tally(root, -1);
    const row = this.#byRoot.get(root) ?? [];
    row[column] = seen.count > 0 ? seen : undefined;
    this.#byRoot.set(root, row);
    this.#tally(root, 1);
  }

  add(root: string, column: number, seen: KeywordCount): void {
    this.set(root, column, combine(this.get(root, column), seen));
  }

  /** The strongest rows that fit into a snapshot, strongest first. */
  toRows(classes: readonly string[]): KeywordRows {
    const entries: { root: string; column: number; seen: KeywordCount; frequency: number }[] = [];
    for (const [root, row] of this.#byRoot) {
      row.forEach(
        (seen, column) => seen && entries.push({ root, column, seen, frequency: frequencyOf(seen) }),
      );
    }
    entries.sort((a, b) => b.frequency - a.frequency || compareText(a.root, b.root));
    const tables: KeywordRows = classes.map((className) => ({ className, rows: [] }));
    let bytes = 0;
    for (const { root, column, seen } of entries) {
      const multiplier = Math.round(seen.multiplier * 1e4) / 1e4;
      bytes += mostBytesOf(root) + `["",${seen.count},${multiplier}],`.length;
      if (bytes > MOST_BYTES) break;
      tables[column]!.rows.push([root, seen.count, multiplier]);
    }
    return tables;
  }

  #tally(root: string, sign: number): void {
    const row = this.inUse(root);
    if (!row) return;
    this.size += sign;
    row.forEach(
      (seen, column) => (this.totals[column] = (this.totals[column] ?? 0) + sign * frequencyOf(seen)),
    );
  }
}

function mostBytesOf(text: string): number {
  let bytes = 0;
  for (let at = 0; at < text.length; at++) bytes += text.charCodeAt(at) < 0x80 ? 1 : 3;
  return bytes;
}
