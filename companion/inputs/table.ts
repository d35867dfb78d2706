import { parse } from 'csv-parse/sync';
import { messageOf, UserError } from '../../core/errors.ts';

export interface Row {
  /** Where the row starts in the file. */
  line: number;
  cells: string[];
}

export interface Table {
  /** Null when no row near the top passes for a header; every row is then in `rows`. */
  header: string[] | null;
  rows: Row[];
}

const SEPARATORS = [',', ';', '\t', '|'];
const MOST_TITLE_ROWS = 20;

/** Reads a table as spreadsheets save it: any separator, title rows above the header, blank rows. */
export function parseTable(text: string, isHeader: (cells: string[]) => boolean): Table {
  const [hint = '', named] = /^"?sep=(.)"?\r?\n/i.exec(text) ?? [];
  const body = (hint ? '\n' : '') + text.slice(hint.length).replace(/\r\n?/g, '\n');
  let rows: Row[];
  try {
    rows = rowsOf(body, named ?? likeliestSeparator(body));
  } catch (error) {
    throw new UserError(`The table cannot be read: ${messageOf(error)}`);
  }
  // A title such as "Phone list" can pass for a header too, but fills fewer cells.
  const filled = ({ cells }: Row): number => cells.filter(Boolean).length;
  const [header] = rows
    .slice(0, MOST_TITLE_ROWS)
    .filter((row) => isHeader(row.cells))
    .sort((a, b) => Math.min(2, filled(b)) - Math.min(2, filled(a)));
  if (!header) return { header: null, rows };
  const isRepeat = (row: Row): boolean => row.cells.join() === header.cells.join();
  return { header: header.cells, rows: rows.filter((row) => row.line > header.line && !isRepeat(row)) };
}

function rowsOf(text: string, delimiter: string, mostRows?: number): Row[] {
  const records: string[][] = parse(text, {
    delimiter,
    bom: true,
    ltrim: delimiter !== '\t',
    relax_quotes: true,
    relax_column_count: true,
    to: mostRows,
  });
  let line = 1;
  return records.flatMap((record) => {
    const row = { line, cells: record.map(plainCell) };
    line += record.join('').split('\n').length;
    return row.cells.some(Boolean) ? [row] : [];
  });
}

/** Undoes the ways in which a cell is marked as text: `="0136"` and `'=SUM(1)`. */
const plainCell = (cell: string): string =>
  cell
    .trim()
    .replace(/^="(.*)"$/, '$1')
    .replace(/^'(?=[=+\-@\d])/, '');

/** The separator that parts the most rows into the same number of cells. */
function likeliestSeparator(text: string): string {
  const agreement = (separator: string): number => {
    try {
      const widths = rowsOf(text, separator, 50).map((row) => row.cells.length);
      const rowsLike = (width: number): number => widths.filter((other) => other === width).length;
      return Math.max(0, ...widths.map((width) => (width > 1 ? rowsLike(width) + width / 100 : 0)));
    } catch {
      return -1;
    }
  };
  return SEPARATORS.reduce((best, next) => (agreement(next) > agreement(best) ? next : best));
}
