import { parse } from 'csv-parse/sync';
import { codeOf, UserError } from '../../errors.ts';
import { fileProblem } from '../../messages/english.ts';
import type { Row } from './table.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const SAMPLE_LENGTH = 50_000;

/** The filled rows of a table as spreadsheets save it, with any separator. */
export function csvRows(text: string): Row[] {
  const [hint = '', named] = /^"?sep=(.)"?[,;\t]*\r?\n/i.exec(text) ?? [];
  const body = (hint ? '\n' : '') + text.slice(hint.length).replace(/\r\n?/g, '\n');
  const rows: Row[] = [];
  readRows(body, named ?? likeliestSeparator(body.slice(0, SAMPLE_LENGTH)), rows);
  return rows;
}

/** Adds to `rows` as it goes, so that those above a fault are there when it throws. */
function readRows(text: string, delimiter: string, rows: Row[]): void {
  let line = 1;
  const openQuote = (): UserError => new UserError(fileProblem('openQuote', { line }));
  // The parser leaves the opening quote in a cell whose closing one belongs to a later row.
  const swallowsRows = (cell: string): boolean =>
    cell.startsWith('"') && cell.includes('\n') && cell.includes(delimiter, cell.indexOf('\n'));
  const take = (record: string[]): null => {
    if (record.some(swallowsRows)) throw openQuote();
    const cells = record.map(plainCell);
    if (cells.some(Boolean)) rows.push({ line, cells });
    line += record.join('').split('\n').length;
    return null;
  };
  const lenient = { bom: true, ltrim: delimiter !== '\t', relax_quotes: true, relax_column_count: true };
  try {
    parse(text, { ...lenient, delimiter, on_record: take });
  } catch (error) {
    throw codeOf(error) === 'CSV_QUOTE_NOT_CLOSED' ? openQuote() : error;
  }
}

/** Undoes the ways in which a cell is marked as text: `="0136"` and `'=SUM(1)`. */
export const plainCell = (cell: string): string =>
  cell
    .trim()
    .replace(/^="(.*)"$/, '$1')
    .replace(/^'(?=[=+\-@＝＋－＠\d])/, '');

/** The separator that parts the most rows into the same number of cells. */
function likeliestSeparator(sample: string): string {
  const scores = SEPARATORS.map((separator) => {
    const rows: Row[] = [];
    try {
      readRows(sample, separator, rows);
    } catch {
      // The sample may end inside a quote. The rows before that will do.
    }
    const widths = rows.slice(0, 50).map(({ cells }) => cells.length);
    const rowsLike = (width: number): number => widths.filter((other) => other === width).length;
    return Math.max(0, ...widths.map((width) => (width > 1 ? rowsLike(width) + width / 100 : 0)));
  });
  return SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ',';
}
