import * as v from 'valibot';
import { UserError } from '../../core/errors.ts';
import { checkedCorrection } from '../../core/directory/choose/correction.ts';
import { backgroundText as t } from '../../core/messages/background.ts';
import type { ImportedRecord } from '../../core/directory/exchange/browser-import.ts';
import { EstablishmentSchema, IMPORT_PREFIX } from '../../core/protocol/establishment.ts';
import type { Correction, Establishment } from '../../core/protocol/establishment.ts';
import { write } from '../store/database.ts';
import { corrected, deleteEntriesFrom, deleteEntry, putEntry } from '../store/directory.ts';
import { enqueue, readOutbox } from '../store/outbox.ts';
import type { StoredEntry, Transaction } from '../store/schema.ts';
import { publish } from './publish.ts';

/** Importing an entry again replaces it, and keeps the user's correction. */
export async function importEntries(
  establishments: Establishment[],
  records: ImportedRecord[][] = [],
): Promise<void> {
  const checked = v.parse(v.array(EstablishmentSchema), establishments);
  const put = async (tx: Transaction, imported: Establishment, at: number): Promise<void> => {
    const id = imported.id.startsWith(IMPORT_PREFIX) ? imported.id : IMPORT_PREFIX + imported.id;
    const held = await tx.objectStore('directory').get(id);
    const entry: StoredEntry = { establishment: { ...imported, id }, origin: 'import', records: records[at] };
    await putEntry(tx, corrected(entry, held?.uncorrected && held.establishment.correction));
  };
  await write((tx) => Promise.all(checked.map((imported, at) => put(tx, imported, at))));
  publish('directory');
}

/** All of them, unless some are named. */
export async function removeImportedEntries(ids?: string[]): Promise<void> {
  await write(async (tx) => {
    await (ids ? Promise.all(ids.map((id) => deleteEntry(tx, id))) : deleteEntriesFrom(tx, 'import'));
  });
  publish('directory');
}

/** It shows at once, and reaches the companion with the next sync. Null undoes every correction. */
export async function correctEntry(id: string, typed: Correction | null): Promise<StoredEntry> {
  const entry = await write(async (tx) => {
    const held = await tx.objectStore('directory').get(id);
    if (!held) throw new UserError(t('noEntry'));
    const { establishment, origin, records, uncorrected = establishment } = held;
    const correction = typed && checkedCorrection(typed, establishment.country);
    const changed = correction
      ? corrected(held, correction)
      : { establishment: uncorrected, origin, records };
    await putEntry(tx, changed);
    if (origin === 'companion') await queueCorrection(tx, id, correction);
    return changed;
  });
  publish('directory', 'connection');
  return entry;
}

async function queueCorrection(tx: Transaction, id: string, correction: Correction | null): Promise<void> {
  const waiting = (await readOutbox('correction', tx)).find((item) => item.id === id);
  await enqueue(tx, {
    kind: 'correction',
    id,
    undoFirst: !correction || (waiting?.undoFirst ?? false),
    correction: correction && { ...waiting?.correction, ...correction },
  });
}
