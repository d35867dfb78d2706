import { printable } from './printable.ts';

type Cell = string | number | boolean | null | undefined;

/** Without this mark, Excel reads UTF-8 in the system's legacy encoding. */
export const CSV_BOM = '\ufeff';

/** Parts several values in one cell. */
export const LIST_SEPARATOR = ' | ';

const FORMULA_START = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;

/** One row with its line end. Text that a spreadsheet would run as a formula gets a `'` before it. */
export function csvLine(cells: Cell[]): string {
  return `${cells.map(csvCell).join(',')}\r\n`;
}

function csvCell(cell: Cell): string {
  // First, because an invisible character could hide a formula's start.
  const shown = printable(String(cell ?? ''));
  const text = typeof cell === 'string' && FORMULA_START.test(shown) ? `'${shown}` : shown;
  // Semicolons and tabs are quoted too, because in many locales a spreadsheet parts cells at them.
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
