/** Where something stands in a file. */
export interface Place {
  /** Its first line, or in a JSON list its number. */
  line: number;
  sheet?: string;
}

export interface Row extends Place {
  /** A row of a JSON list has holes for the keys that it lacks. */
  cells: string[];
  /** By column, where a workbook's cell links to. */
  links?: string[];
}

/** What every format is brought to, before anything is made of its columns. */
export interface Table {
  /** Empty when the file has none. */
  headings: string[];
  rows: Row[];
  /** What `Place.line` counts. */
  unit: 'line' | 'entry';
  remarks: Remark[];
}

/** Why a row is not among the records. */
export const SKIPS = ['brokenLine', 'nothingKnown', 'note', 'closed', 'otherKind', 'repeat'] as const;

/** Something that was left out or read otherwise than it stands. `code` is a key of `remarkText`. */
export interface Remark extends Partial<Place> {
  code:
    | (typeof SKIPS)[number]
    | 'nameless'
    | 'phone'
    | 'phoneCountry'
    | 'phoneRounded'
    | 'website'
    | 'position'
    | 'positionZero'
    | 'positionSwapped'
    | 'extraCells'
    | 'aboveJson'
    | 'otherPlaces'
    | 'otherSheet';
  text?: string;
}

export const placeOf = ({ line, sheet }: Place): Place => (sheet ? { line, sheet } : { line });

export const filledCount = (cells: string[]): number => cells.filter(Boolean).length;

const MOST_TITLE_ROWS = 20;

/** The index of the row near the top that scores best as a header, or -1 when none scores. */
export function headerIndex(rows: Row[], scoreOf: (cells: string[]) => number): number {
  // A title such as "Phone list" can pass for a header too, but fills one cell.
  const scores = rows
    .slice(0, MOST_TITLE_ROWS)
    .map(({ cells }) => scoreOf(cells) / (filledCount(cells) > 1 ? 1 : 100));
  const best = Math.max(0, ...scores);
  return best > 0 ? scores.indexOf(best) : -1;
}

/** The rows below a header, less its repeats on later pages. */
export function rowsBelow(rows: Row[], header: number): Row[] {
  const repeat = rows[header]?.cells.join();
  return rows.slice(header + 1).filter(({ cells }) => cells.join() !== repeat);
}

/** At most `most` items, from all over the list, since registers are often sorted by kind or by town. */
export function sampleOf<Item>(items: Item[], most: number): Item[] {
  const step = Math.ceil(items.length / most);
  return items.filter((_, at) => at % step === 0);
}
