import * as v from 'valibot';
import { UserError } from '../../core/errors.ts';
import { checkedCorrection } from '../../core/directory/choose/correction.ts';
import { backgroundText as t } from '../../core/messages/background.ts';
import type { ImportedRecord } from '../../core/directory/exchange/browser-import.ts';
import { EstablishmentSchema, IMPORT_PREFIX } from '../../core/protocol/establishment.ts';
import type { Correction, Establishment } from '../../core/protocol/establishment.ts';
import { write } from '../store/database.ts';
import { corrected, putEntry } from '../store/directory.ts';
import { enqueue, readOutbox } from '../store/outbox.ts';
import { removePartsFrom, replaceParts } from '../store/parts.ts';
import type { StoredEntry, Transaction } from '../store/schema.ts';
import { publish } from './publish.ts';

/** Importing an entry again replaces it, and keeps the user's correction. */
export async function importEntries(
  establishments: Establishment[],
  records: ImportedRecord[][] = [],
): Promise<void> {
  const checked = v.parse(v.array(EstablishmentSchema), establishments);
  const partOf = async (tx: Transaction, imported: Establishment, at: number): Promise<StoredEntry> => {
    const id = imported.id.startsWith(IMPORT_PREFIX) ? imported.id : IMPORT_PREFIX + imported.id;
    const held = await tx.objectStore('directory').get(id);
    const entry: StoredEntry = { establishment: { ...imported, id }, origin: 'import', records: records[at] };
    return corrected(entry, held?.uncorrected && held.establishment.correction);
  };
  await write(async (tx) =>
    replaceParts(tx, await Promise.all(checked.map((imported, at) => partOf(tx, imported, at)))),
  );
  publish('directory');
}

/** All of them, unless some are named. */
export async function removeImportedEntries(ids?: string[]): Promise<void> {
  await write((tx) => (ids ? replaceParts(tx, [], ids) : removePartsFrom(tx, 'import')));
  publish('directory');
}

/** It shows at once, and reaches the companion with the next sync. Null undoes every correction. */
export async function correctEntry(id: string, typed: Correction | null): Promise<StoredEntry> {
  const entry = await write(async (tx) => {
    const held = await tx.objectStore('directory').get(id);
    if (!held) throw new UserError(t('noEntry'));
    const { uncorrected = held.establishment, ...rest } = held;
    const correction = typed && checkedCorrection(typed, uncorrected.country);
    const changed = correction ? corrected(held, correction) : { ...rest, establishment: uncorrected };
    await putEntry(tx, changed);
    if (held.origin === 'companion') await queueCorrection(tx, id, correction);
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
