import { database } from './database.ts';
import type { Parcel, Writing } from './schema.ts';

type Unstamped<Each> = Each extends Parcel ? Omit<Each, 'key' | 'queuedAt'> : never;

export async function enqueue(tx: Writing, parcel: Unstamped<Parcel>): Promise<void> {
  const outbox = tx.objectStore('outbox');
  const key = `${parcel.kind} ${parcel.kind === 'crawl' ? parcel.url : parcel.id}`;
  const queuedAt = Math.max(Date.now(), ((await outbox.get(key))?.queuedAt ?? 0) + 1);
  await outbox.put({ ...parcel, key, queuedAt });
}

/** Oldest first. */
export async function waitingParcels<Kind extends Parcel['kind']>(
  kind: Kind,
  tx?: Writing,
): Promise<Extract<Parcel, { kind: Kind }>[]> {
  const store = tx?.objectStore('outbox') ?? (await database()).transaction('outbox').store;
  const parcels = await store.getAll(IDBKeyRange.bound(`${kind} `, `${kind}!`));
  return parcels.sort((a, b) => a.queuedAt - b.queuedAt) as Extract<Parcel, { kind: Kind }>[];
}

/** A parcel that was replaced while it was on its way stays, to be sent again. */
export async function dequeue(tx: Writing, parcels: Parcel[]): Promise<void> {
  const outbox = tx.objectStore('outbox');
  for (const { key, queuedAt } of parcels) {
    if ((await outbox.get(key))?.queuedAt === queuedAt) await outbox.delete(key);
  }
}
