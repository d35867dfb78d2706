import { unzipSync } from 'fflate';
import type { CellValue, Sheet } from 'hucre';
import { readOds } from 'hucre/ods';
import { readXls, readXlsx } from 'hucre/xlsx';
import { messageOf, UserError } from '../../errors.ts';
import { sum } from '../../lists.ts';
import { fileProblem } from '../../messages/english.ts';
import { plainCell } from './csv.ts';
import { checkSize, MOST_UNPACKED_BYTES } from './limits.ts';
import type { Row } from './table.ts';

export interface SheetRows {
  name: string;
  rows: Row[];
}

/** The visible sheets of an .xlsx, .xls or .ods file that hold anything. */
export async function readWorkbook(bytes: Uint8Array): Promise<SheetRows[]> {
  try {
    const { sheets } = await readerOf(bytes)(bytes);
    return sheets
      .filter(({ hidden, veryHidden }) => !hidden && !veryHidden)
      .map((sheet) => ({ name: sheet.name, rows: rowsOf(sheet) }))
      .filter(({ rows }) => rows.length > 0);
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(fileProblem('badWorkbook', { detail: messageOf(error) }));
  }
}

function readerOf(bytes: Uint8Array): (bytes: Uint8Array) => Promise<{ sheets: Sheet[] }> {
  const isZip = bytes[0] === 0x50;
  if (!isZip) return readXls;
  const sizes = new Map<string, number>();
  // This lists the archive, and unpacks nothing.
  unzipSync(bytes, { filter: ({ name, originalSize }) => !sizes.set(name, originalSize) });
  checkSize(sum([...sizes.values()]), MOST_UNPACKED_BYTES, 'largeUnpacked');
  if (sizes.has('content.xml')) return readOds;
  if (sizes.has('xl/workbook.xml')) return readXlsx;
  throw new UserError(fileProblem('notAWorkbook'));
}

function rowsOf(sheet: Sheet): Row[] {
  const rows: Row[] = sheet.rows.map((values, at) => ({ line: at + 1, cells: values.map(textOf) }));
  for (const [key, { hyperlink, formula }] of sheet.cells ?? []) {
    const [at = 0, column = 0] = key.split(',').map(Number);
    const link = hyperlink?.target ?? /HYPERLINK\(\s*"([^"]+)"/i.exec(formula ?? '')?.[1];
    const row = rows[at];
    if (!row || !link || !/^(https?:\/\/|www\.)/i.test(link)) continue;
    (row.links ??= [])[column] = link;
    row.cells[column] ||= link;
  }
  return rows.filter(({ cells }) => cells.some(Boolean));
}

const textOf = (value: CellValue): string =>
  value instanceof Date ? (value.toJSON()?.slice(0, 10) ?? '') : plainCell(String(value ?? ''));
