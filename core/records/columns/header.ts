import { distinct, present } from '../../lists.ts';
import { checkColumns } from '../formats/limits.ts';
import { filledCount, headerIndex, rowsBelow, type Row, type Table } from '../formats/table.ts';
import { looksLikeData, meaningOf } from './headings.ts';

/** Finds the header among a sheet's first rows. With none, every row is data. */
export function tableOfRows(rows: Row[]): Table {
  for (const { cells } of rows) checkColumns(cells.length);
  const known = headerIndex(rows, headerScore);
  const at = known >= 0 ? known : unknownHeader(rows);
  const [above = [], header = [], below = []] = [at - 1, at, at + 1].map((each) => rows[each]?.cells);
  const table = (headings: string[], last: number): Table => ({
    headings,
    rows: rowsBelow(rows, last),
    unit: 'line',
    remarks: [],
  });
  if (areTiers(above, header)) return table(joinTiers(above, header), at);
  return areTiers(header, below) ? table(joinTiers(header, below), at + 1) : table(header, at);
}

const fieldCount = (cells: string[]): number =>
  distinct(present(cells.map((cell) => meaningOf(cell)?.field))).length;

/** A row of data may hold a heading's word, as "Link Hotel" and "Via Roma" do, but it holds numbers too. */
function headerScore(cells: string[]): number {
  const [data, words] = [cells.filter(looksLikeData), cells.filter((cell) => !looksLikeData(cell))];
  const isNote = /^(#|\/\/)\s/.test(cells[0] ?? '') && filledCount(cells) === 1;
  const sure = words.filter((cell) => (meaningOf(cell)?.weight ?? 0) > 2);
  return isNote || (data.length > 0 && fieldCount(sure) < 2) ? 0 : fieldCount(words);
}

/** Headings in a language that is not known still show as a full row of words above rows with numbers. */
function unknownHeader(rows: Row[]): number {
  const firstData = rows.findIndex(({ cells }) => filledCount(cells) > 1 && cells.some(looksLikeData));
  const widthAt = (at: number): number => filledCount(rows[at]?.cells ?? []);
  const start = rows.findIndex((_, at) => widthAt(at) >= widthAt(firstData));
  return start < firstData ? start : -1;
}

/** Two rows make one header where merged cells group columns: "Owner" over "Name" and "Address". */
function areTiers(upper: string[], lower: string[]): boolean {
  if ([...upper, ...lower].some(looksLikeData) || filledCount(upper) < 2 || fieldCount(lower) < 2)
    return false;
  return lower.some((cell, at) => cell && !upper[at]) && upper.some((cell) => meaningOf(cell));
}

function joinTiers(upper: string[], lower: string[]): string[] {
  let group = '';
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, at) => {
    group = upper[at] || (lower[at] ? group : '');
    return `${group} ${lower[at] ?? ''}`.trim();
  });
}
