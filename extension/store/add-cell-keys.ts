import { cellKey } from '../../core/identity/positions.ts';
import type { Establishment } from '../../core/protocol/establishment.ts';
import type { Upgrade } from './schema.ts';

const BATCH = 1000;

/** Entries of the first format were not filed under their position. */
export async function addCellKeys(tx: Upgrade): Promise<void> {
  const store = tx.objectStore('directory');
  let entries = await store.getAll(null, BATCH);
  for (let last = entries.at(-1); last; last = entries.at(-1)) {
    const placed = entries.filter(({ establishment }) => establishment.position);
    for (const { establishment, uncorrected } of placed) [establishment, uncorrected].forEach(addCellKey);
    await Promise.all(placed.map((entry) => store.put(entry)));
    entries = await store.getAll(IDBKeyRange.lowerBound(last.establishment.id, true), BATCH);
  }
}

function addCellKey(entry?: Establishment): void {
  if (entry?.position && !entry.correction?.hidden) entry.keys.push(cellKey(entry.position));
}
