import { commonestCountry, reconcile } from '../../core/directory/exchange/reconcile.ts';
import { UserError } from '../../core/errors.ts';
import { collectProblem } from '../../core/messages/english.ts';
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
  const file = await read(commonestCountry(directory));
  if (file.rows.length === 0) throw new UserError(collectProblem('noMembers'));
  return { file, results: reconcile(file.rows, directory) };
}
