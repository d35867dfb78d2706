import { UserError } from '../../core/errors.ts';
import { reconcile } from '../../core/directory/exchange/reconcile.ts';
import type { Establishment } from '../../core/protocol/establishment.ts';
import type { Reconciled } from '../../core/protocol/routes/exports.ts';
import { listEstablishments } from './queries.ts';
import { refreshDirectory } from './refresh.ts';
import { decodeText } from '../decode.ts';
import { parseRecordTable, type RecordRow } from '../inputs/records/rows.ts';
import type { Database } from '../store/database.ts';

export interface MemberOptions {
  /** By default, the country of most of the directory's entries. */
  country?: string;
  region?: string;
  profile?: string;
}

export function readTable(text: string, country: string | null): { rows: RecordRow[]; problems: string[] } {
  const table = parseRecordTable(text, country?.toUpperCase() ?? null);
  if (!table)
    throw new UserError(
      'The table has no known headings. Name its columns, such as name, phone, address, website.',
    );
  return {
    rows: table.rows,
    problems: table.problems.map(({ line, text: cause }) => `line ${line}: ${cause}`),
  };
}

export function reconcileMembers(
  db: Database,
  file: Uint8Array,
  { country, ...filter }: MemberOptions,
): { results: Reconciled[]; problems: string[] } {
  refreshDirectory(db);
  const directory = listEstablishments(db, { region: filter.region ?? 'all', profile: filter.profile });
  const { rows, problems } = readTable(decodeText(file), country ?? commonestCountry(directory));
  if (rows.length === 0) throw new UserError('The list has headings but no members.');
  return { results: reconcile(rows, directory), problems };
}

function commonestCountry(directory: Establishment[]): string | null {
  const counts = new Map<string, number>();
  for (const { country } of directory) if (country) counts.set(country, (counts.get(country) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? null;
}
