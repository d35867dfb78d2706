import { UserError, messageOf } from '../../core/errors.ts';
import { fileProblem } from '../../core/messages/english.ts';
import { csvRows } from '../../core/records/formats/csv.ts';
import { headerIndex, rowsBelow, type Row } from '../../core/records/formats/table.ts';

export type { Row };

/** A table of pages. `header` is null when no row near the top passes for one; every row is then in `rows`. */
export function parseTable(
  text: string,
  isHeader: (cells: string[]) => boolean,
): { header: string[] | null; rows: Row[] } {
  try {
    const rows = csvRows(text);
    const at = headerIndex(rows, (cells) => Number(isHeader(cells)));
    return { header: rows[at]?.cells ?? null, rows: rowsBelow(rows, at) };
  } catch (error) {
    throw new UserError(fileProblem('badTable', { cause: messageOf(error) }));
  }
}
