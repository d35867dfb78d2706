import { reconcile } from '../../core/directory/exchange/reconcile.ts';
import { UserError } from '../../core/errors.ts';
import { present, ranked } from '../../core/lists.ts';
import type { Reconciled } from '../../core/protocol/routes/exports.ts';
import type { RecordFile } from '../../core/records/kinds/record-file.ts';
import type { Database } from '../store/database.ts';
import { listEstablishments } from './queries.ts';
import { refreshDirectory } from './refresh.ts';

/** `read` is given the country of most entries, for a list that shows none. */
export async function reconcileMembers(
  db: Database,
  { region = 'all', profile }: { region?: string; profile?: string },
  read: (fallbackCountry: string | null) => Promise<RecordFile>,
): Promise<{ file: RecordFile; results: Reconciled[] }> {
  refreshDirectory(db);
  const directory = [undefined, 'hidden' as const].flatMap((status) =>
    listEstablishments(db, { region, profile, status }),
  );
  const countries = present(directory.map(({ country }) => country));
  const file = await read(ranked(countries.map((country) => [country, 1]))[0]?.[0] ?? null);
  if (file.rows.length === 0) throw new UserError('The list has no members.');
  return { file, results: reconcile(file.rows, directory) };
}
