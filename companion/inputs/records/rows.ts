import { stripVTControlCharacters } from 'node:util';
import { foldWidth } from '../../../core/page/fold.ts';
import type { Position } from '../../../core/protocol/verdict.ts';
import { parseTable, type Row } from '../table.ts';
import { positionOf } from '../../../core/sources/common/box.ts';
import { phonesIn, websiteIn } from '../../../core/sources/common/fields.ts';
import { columnOf, type Column } from './columns.ts';

/** One row of a table of establishments. */
export interface RecordRow {
  line: number;
  name: string | null;
  phones: string[];
  address: string | null;
  position: Position | null;
  website: string | null;
}

export interface RecordTable {
  rows: RecordRow[];
  /** Cells that could not be read. The rest of their rows is kept. */
  problems: { line: number; column: Column; text: string }[];
}

/** What people type in a cell that they mean to leave empty. */
const NOTHING = /^([-–—―ー.?/]*|n\/?a|#n\/a|null|none|no|yok|なし|無し?)$/i;

/** The first cell of a comment, a code fence or a sum. */
const NOT_A_RECORD = /^(#(\s|$)|```|※|((grand |sub)?total|(genel )?toplam|[合小総]?計)[\s:：]*$)/i;

function isHeader(cells: string[]): boolean {
  const columns = new Set(cells.flatMap((cell) => columnOf(cell) ?? []));
  const holdsData = cells.some((cell) => /\d{3}|\w\.\w{2}/.test(cell));
  return columns.size >= 2 || (columns.size === 1 && !holdsData);
}

/** Reads a CSV of establishments by its headings. Null when it has none that are known. */
export function parseRecordTable(text: string, country: string | null): RecordTable | null {
  const { header, rows } = parseTable(text, isHeader);
  if (!header) return null;
  const columns = header.map(columnOf);
  const problems: RecordTable['problems'] = [];
  const records = rows
    .filter(({ cells }) => !NOT_A_RECORD.test(cells[0] ?? ''))
    .map((row) => readRow(row, columns, country, problems));
  return { rows: records.filter((row) => row.name ?? row.website ?? row.phones[0]), problems };
}

function readRow(
  { line, cells }: Row,
  columns: (Column | null)[],
  country: string | null,
  problems: RecordTable['problems'],
): RecordRow {
  const cellsOf = (column: Column): string[] =>
    cells.filter((cell, at) => columns[at] === column && !NOTHING.test(cell));
  const oneLine = (text: string | undefined): string | null =>
    text
      ? stripVTControlCharacters(text)
          .replace(/[\s\p{Cc}]+/gu, ' ')
          .trim()
      : null;
  const degrees = (column: Column): number | undefined =>
    cellsOf(column).map((cell) => Number(foldWidth(cell).replace(',', '.')))[0];

  const phones = cellsOf('phone').flatMap((cell) => {
    const isRounded = /\dE\+?\d/i.test(cell);
    const found = isRounded ? [] : phonesIn([cell.replace(/^(\d+)[.,]0+$/, '$1')], country);
    const cause = isRounded
      ? 'was rounded by a spreadsheet: format the column as text and type it again'
      : `is not a phone number${country ? ` in ${country}` : ' with a country code: give the country'}`;
    if (found.length === 0) problems.push({ line, column: 'phone', text: `"${oneLine(cell)}" ${cause}` });
    return found;
  });
  const websites = cellsOf('website').flatMap((cell) => {
    const url = websiteIn(cell);
    if (!url) problems.push({ line, column: 'website', text: `"${oneLine(cell)}" is not a web address` });
    return url ?? [];
  });
  return {
    line,
    name: oneLine(cellsOf('name')[0]),
    phones: [...new Set(phones)],
    address: oneLine(cellsOf('address').join(' ')),
    position: positionOf(degrees('lat'), degrees('lon')),
    website: websites[0] ?? null,
  };
}
