import { commonestCountry, reconcile } from '../../../core/directory/exchange/reconcile.ts';
import type { Reconciled } from '../../../core/protocol/routes/exports.ts';
import { background } from '../../client/background.ts';
import { findAllEntries } from '../directory/find-entries.ts';
import type { PickedFile } from '../records/record-file-fields.tsx';

/** With this browser's directory, which also holds its own imports and destinations. Only the companion knows regions. */
export async function compareMembers(
  { settings, readWith }: PickedFile,
  region?: string,
): Promise<Reconciled[]> {
  // The companion may have found entries since the last sync, and holds some corrections until the next.
  if ((await background.connection()).status === 'connected') await background.syncNow();
  const filter = { region, profile: settings.profile || undefined, withUnlisted: true };
  const directory = [
    ...(await findAllEntries(filter)),
    ...(await findAllEntries({ ...filter, status: 'hidden' })),
  ];
  return reconcile((await readWith(commonestCountry(directory))).rows, directory);
}
