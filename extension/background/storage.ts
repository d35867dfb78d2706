import { database, write } from '../store/database.ts';
import { readDestinations } from '../store/destinations.ts';
import { readState, writeState } from '../store/state.ts';
import { afterErase } from './after-erase.ts';
import { stopDownload } from './destinations.ts';
import { listLabels } from './labels.ts';
import { unpair } from './pairing.ts';
import { betweenSyncs } from './sync.ts';
import { topicModels } from './topic-models.ts';

const ABOUT_PAIRING = ['pairing', 'status', 'staysUnpaired'] as const;

export interface StorageUsed {
  bytes: number;
  entries: number;
  labels: number;
  models: number;
}

export async function storageUsed(): Promise<StorageUsed> {
  return {
    bytes: (await navigator.storage.estimate()).usage ?? 0,
    entries: await (await database()).count('listings'),
    labels: (await listLabels({ limit: 0 })).total,
    models: (await topicModels()).length,
  };
}

/** Unless the companion is erased too, the pairing ends: the next sync would bring everything back. */
export async function deleteEverything(eraseCompanion: (() => Promise<unknown>) | null): Promise<void> {
  await betweenSyncs(async () => {
    await (eraseCompanion ?? unpair)();
    await Promise.all((await readDestinations()).map(({ id }) => stopDownload(id)));
    await write(async (tx) => {
      const kept = await Promise.all(
        ABOUT_PAIRING.map(async (key) => [key, await readState(key, tx)] as const),
      );
      await Promise.all([...tx.objectStoreNames].map((name) => tx.objectStore(name).clear()));
      for (const [key, value] of kept) await writeState(key, value, tx);
    });
  });
  await afterErase();
}
