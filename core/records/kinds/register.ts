import { distinct } from '../../lists.ts';
import { fileProblem } from '../../messages/english.ts';
import { chooseColumns, type Column } from '../columns/choose.ts';
import { plainCountry } from '../columns/country.ts';
import { foldHeading } from '../columns/headings.ts';
import { placeOf, type Remark, type Table } from '../formats/table.ts';
import { longHash, NoRecords, type RecordFile, type RecordOptions, type RecordRow } from './record-file.ts';
import { readRow } from './register-row.ts';

/** A user's table or flat list. */
export function readRegister(table: Table, options: RecordOptions): RecordFile {
  const { profile } = options;
  if (table.rows.length === 0)
    throw new NoRecords(table.headings[0] ? fileProblem('noRows') : fileProblem('empty'));
  const inferredCountry = options.country ? null : plainCountry(table.rows);
  const country = options.country ?? inferredCountry ?? options.fallbackCountry ?? null;
  const columns = chooseColumns(table, { profile, country }, options.columns);
  if (!columns.some(({ field }) => field === 'name' || field === 'phone' || field === 'website')) {
    const headings = columns.slice(0, 12).map(({ heading }) => heading.slice(0, 30));
    throw new NoRecords(
      fileProblem('noColumns', { columns: headings.join(', '), first: headings[0] }),
      columns,
    );
  }

  const publisher = publisherOf(columns);
  const remarks: Remark[] = [...table.remarks];
  const rows: RecordRow[] = [];
  const taken = new Set<string>();
  for (const row of table.rows) {
    const remark = (code: Remark['code'], text?: string): void =>
      void remarks.push({ ...placeOf(row), code, text });
    const known = readRow(row, columns, country, remark);
    if (!known) continue;
    // A row keeps its id when the file is sorted, or its website is mended. Only namesakes need more to differ by.
    const { name, phones, address, position, website } = known;
    const brief = [publisher, name ?? website, phones[0] ?? [address, position]];
    const whole = JSON.stringify(known);
    const id = [JSON.stringify(brief), whole].map(longHash).find((each) => !taken.has(each));
    if (!id || taken.has(longHash(whole))) {
      remark('repeat', name ?? website ?? phones[0]);
      continue;
    }
    taken.add(id).add(longHash(whole));
    const record = { source: 'register', publisher, id, url: null, profile: profile.name, ...known };
    rows.push({ ...placeOf(row), record });
  }
  return { kind: 'register', rows, columns, inferredCountry, unit: table.unit, remarks };
}

/** A register's GeoJSON has a geometry and an id where its CSV has columns, so those do not count. */
function publisherOf(columns: Column[]): string {
  const headings = columns
    .map(({ heading }) => foldHeading(heading))
    .filter((heading) => !/^(id|\d*|lat|lon|lng|latitude|longitude|geometry .*)$/.test(heading));
  return longHash(distinct(headings).sort().join('\n'));
}
