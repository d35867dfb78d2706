import { UserError } from '../../errors.ts';
import { sum } from '../../lists.ts';
import { fileProblem } from '../../messages/english.ts';
import { MOST_ROWS, readFooter } from '../../sources/overture/footer.ts';
import { fileInMemory } from '../../sources/overture/parquet.ts';
import { readRowGroup } from '../../sources/overture/row-groups.ts';
import type { RecordFile, RecordOptions, RecordRow } from './record-file.ts';

/** A Parquet file of Overture's places, as its own tools or DuckDB save one. */
export async function readOverture(bytes: Uint8Array, options: RecordOptions): Promise<RecordFile> {
  const { profile } = options;
  if (!profile.overture) throw new UserError(fileProblem('parquetProfile', { name: profile.name }));
  const file = fileInMemory(bytes);
  const footer = await readFooter(file);
  const places = sum(footer.groups.map(({ rows }) => rows));
  if (places > MOST_ROWS) throw new UserError(fileProblem('manyPlaces', { count: MOST_ROWS / 1e6 }));
  const selection = { profile, box: null, country: options.country ?? options.fallbackCountry ?? null };
  const rows: RecordRow[] = [];
  for (const group of footer.groups) {
    for (const record of await readRowGroup(file, footer, group, selection))
      rows.push({ line: rows.length + 1, record });
  }
  const others = places - rows.length;
  return {
    kind: 'overture',
    rows,
    columns: [],
    inferredCountry: null,
    unit: 'entry',
    // Nearly all of such a file is shops and the like, which are not worth a line each.
    remarks: others > 0 ? [{ code: 'otherPlaces', text: String(others) }] : [],
  };
}
