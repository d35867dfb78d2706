import { UserError } from '../errors.ts';
import { fileProblem } from '../messages/english.ts';
import { tableOfRows } from './columns/header.ts';
import { foldHeading, meaningOf } from './columns/headings.ts';
import type { Remark, Row, Table } from './formats/table.ts';
import type { SheetRows } from './formats/workbook.ts';

/** A workbook's largest list, with the sheets that go on with it, such as one for each town. Others are reported. */
export function tableOfSheets(all: SheetRows[], wanted?: string): Table {
  const sheets = all
    .filter(({ name }) => wanted === undefined || name === wanted)
    .map(({ name, rows }) => ({ name, ...tableOfRows(rows) }));
  const [main] = sheets.toSorted(
    (a, b) => Number(hasNames(b)) - Number(hasNames(a)) || b.rows.length - a.rows.length,
  );
  if (!main) {
    const names = all.map(({ name }) => name).join(', ');
    throw new UserError(
      all.length > 0 ? fileProblem('unknownSheet', { name: wanted, sheets: names }) : fileProblem('empty'),
    );
  }
  if (sheets.length === 1) return main;
  const keys = main.headings.map(foldHeading);
  const remarks: Remark[] = [];
  const rows = sheets.flatMap((sheet): Row[] => {
    if (sheet === main) return sheet.rows.map((row) => ({ ...row, sheet: sheet.name }));
    const own = sheet.headings.map(foldHeading);
    const order = keys.map((key) => own.indexOf(key));
    if (order.filter((at) => at >= 0).length <= keys.length / 2) {
      remarks.push({ code: 'otherSheet', text: sheet.name });
      return [];
    }
    const reordered = (cells: string[] = []): string[] => order.map((at) => cells[at] ?? '');
    return sheet.rows.map(({ line, cells, links }) => ({
      line,
      sheet: sheet.name,
      cells: reordered(cells),
      links: reordered(links),
    }));
  });
  return { headings: main.headings, rows, unit: 'line', remarks };
}

const hasNames = ({ headings }: Table): boolean =>
  headings.some((heading) => meaningOf(heading)?.field === 'name');
