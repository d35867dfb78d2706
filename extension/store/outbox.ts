import { database } from './database.ts';
import type { OutboxItem, Transaction } from './schema.ts';

type NewItem<Each> = Each extends OutboxItem ? Omit<Each, 'key' | 'queuedAt'> : never;

export async function enqueue(tx: Transaction, item: NewItem<OutboxItem>): Promise<void> {
  const outbox = tx.objectStore('outbox');
  const key = `${item.kind} ${item.kind === 'crawl' ? item.url : item.id}`;
  const queuedAt = Math.max(Date.now(), ((await outbox.get(key))?.queuedAt ?? 0) + 1);
  await outbox.put({ ...item, key, queuedAt });
}

/** Oldest first. */
export async function readOutbox<Kind extends OutboxItem['kind']>(
  kind: Kind,
  tx?: Transaction,
): Promise<Extract<OutboxItem, { kind: Kind }>[]> {
  const store = tx?.objectStore('outbox') ?? (await database()).transaction('outbox').store;
  const items = await store.getAll(IDBKeyRange.bound(`${kind} `, `${kind}!`));
  return items.sort((a, b) => a.queuedAt - b.queuedAt) as Extract<OutboxItem, { kind: Kind }>[];
}

/** An item that was replaced while it was on its way stays, to be sent again. */
export async function dequeue(tx: Transaction, items: OutboxItem[]): Promise<void> {
  const outbox = tx.objectStore('outbox');
  for (const { key, queuedAt } of items) {
    if ((await outbox.get(key))?.queuedAt === queuedAt) await outbox.delete(key);
  }
}
