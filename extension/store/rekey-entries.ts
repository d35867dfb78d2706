import { keysOf } from '../../core/identity/keys.ts';
import type { Establishment } from '../../core/protocol/establishment.ts';
import type { Upgrade } from './schema.ts';

const BATCH = 1000;

/** Files every entry under today's keys. Those of the first format had none for a position. */
export async function rekeyEntries(tx: Upgrade): Promise<void> {
  const store = tx.objectStore('directory');
  let entries = await store.getAll(null, BATCH);
  for (let last = entries.at(-1); last; last = entries.at(-1)) {
    const changed = entries.flatMap((entry) => {
      const { establishment, uncorrected } = entry;
      const fresh = {
        ...entry,
        establishment: rekeyed(establishment),
        ...(uncorrected && { uncorrected: rekeyed(uncorrected) }),
      };
      return uncorrected || fresh.establishment.keys.join() !== establishment.keys.join() ? fresh : [];
    });
    await Promise.all(changed.map((entry) => store.put(entry)));
    entries = await store.getAll(IDBKeyRange.lowerBound(last.establishment.id, true), BATCH);
  }
}

const rekeyed = (entry: Establishment): Establishment => ({
  ...entry,
  keys: entry.correction?.hidden ? [] : keysOf(entry),
});
