import type { Delta } from '../../core/protocol/routes/sync.ts';
import { write } from '../store/database.ts';
import { corrected } from '../store/directory.ts';
import { allLabels, putLabel } from '../store/labels.ts';
import { enqueue, readOutbox } from '../store/outbox.ts';
import { removePartsFrom, replaceParts } from '../store/parts.ts';
import type { Transaction } from '../store/schema.ts';
import { writeState } from '../store/state.ts';
import { applyListing } from './apply-listing.ts';

/** One transaction holds the changes and the cursor, so a stopped worker leaves no half-applied delta. */
export function applyDelta(delta: Delta): Promise<void> {
  return write(async (tx) => {
    if (delta.reset) await resetSyncedData(tx);
    for (const label of delta.labels) await putLabel(tx, label);
    await applyModels(tx, delta.models);
    await applyEstablishments(tx, await applyListing(tx, delta));
    await writeState('cursor', { storeId: delta.storeId, revision: delta.revision }, tx);
  });
}

/** The companion was reset or replaced. What it derived goes; labels and corrections are sent again. */
async function resetSyncedData(tx: Transaction): Promise<void> {
  await queueCorrections(tx);
  await removePartsFrom(tx, 'companion');
  await tx.objectStore('snapshots').clear();
  await writeState('lastCrawl', undefined, tx);
  const labelledModels = new Set<string>();
  for (const { id, url, model, removed } of await allLabels(tx)) {
    // A label with no address came from a training file, whose text this browser never had.
    if (url === '') await tx.objectStore('labels').delete(id);
    else await enqueue(tx, { kind: 'label', id });
    if (url !== '' && !removed) labelledModels.add(model);
  }
  const models = tx.objectStore('models');
  for (const name of await models.getAllKeys()) if (!labelledModels.has(name)) await models.delete(name);
}

async function queueCorrections(tx: Transaction): Promise<void> {
  const waiting = new Map((await readOutbox('correction', tx)).map((item) => [item.id, item]));
  const statuses = tx.objectStore('listings').index('statuses');
  for (const id of [...(await statuses.getAllKeys('corrected')), ...(await statuses.getAllKeys('hidden'))]) {
    const row = await tx.objectStore('directory').get(id);
    if (row?.origin !== 'companion') continue;
    // Until a withdrawal has arrived, the entry still shows what was withdrawn.
    const { undoFirst = false, correction: unsent = null } = waiting.get(id) ?? {};
    const correction = undoFirst ? unsent : (row.establishment.correction ?? null);
    const entry = row.joined?.alone ?? row.uncorrected ?? row.establishment;
    await enqueue(tx, { kind: 'correction', id, undoFirst, correction, entry });
  }
}

async function applyModels(tx: Transaction, changes: Delta['models']): Promise<void> {
  const [models, snapshots] = [tx.objectStore('models'), tx.objectStore('snapshots')];
  for (const { name, snapshot } of changes) {
    if (snapshot) {
      await models.put({ name, classes: snapshot.classes, selectors: snapshot.selectors });
      await snapshots.put(snapshot);
    } else {
      await Promise.all([models.delete(name), snapshots.delete(name)]);
    }
  }
}

async function applyEstablishments(tx: Transaction, changes: Delta['establishments']): Promise<void> {
  // A correction that is still on its way must go on showing.
  const unsent = new Map((await readOutbox('correction', tx)).map(({ id, correction }) => [id, correction]));
  const put = changes.flatMap(({ id, establishment }) =>
    establishment ? corrected({ establishment, origin: 'companion' }, unsent.get(id)) : [],
  );
  const removed = changes.filter(({ establishment }) => !establishment).map(({ id }) => id);
  await replaceParts(tx, put, removed);
}
