import { openDB } from 'idb';
import { UserError } from '../../core/errors.ts';
import { companionProblem } from '../../core/messages/english.ts';
import { rekeyEntries } from './rekey-entries.ts';
import type { Database, Schema, Transaction, Upgrade } from './schema.ts';

export const DATABASE_NAME = 'noren';

/** The database's version is the length of this list. Add to it; never edit a released step. */
const MIGRATIONS: ((db: Database, tx: Upgrade) => void | Promise<void>)[] = [
  (db) => {
    db.createObjectStore('state');
    db.createObjectStore('labels', { keyPath: 'label.id' }).createIndex('domain', 'domain');
    db.createObjectStore('labelPages');
    db.createObjectStore('models', { keyPath: 'name' });
    db.createObjectStore('snapshots', { keyPath: 'name' });
    const directory = db.createObjectStore('directory', { keyPath: 'establishment.id' });
    directory.createIndex('keys', 'establishment.keys', { multiEntry: true });
    db.createObjectStore('listings', { keyPath: 'id' });
    db.createObjectStore('outbox', { keyPath: 'key' });
  },
  (_, tx) => rekeyEntries(tx),
  (db, tx) => {
    db.createObjectStore('destinations', { keyPath: 'id' });
    db.createObjectStore('downloads');
    db.createObjectStore('sourceCache').createIndex('until', 'until');
    tx.objectStore('directory').createIndex('holds', 'holds', { multiEntry: true });
    tx.objectStore('listings').createIndex('statuses', 'statuses', { multiEntry: true });
    tx.objectStore('listings').createIndex('origin', 'origin');
  },
];

let opened: Promise<Database> | null = null;

export function database(): Promise<Database> {
  opened ??= openDB<Schema>(DATABASE_NAME, MIGRATIONS.length, {
    async upgrade(db, oldVersion, _, tx) {
      for (const migrate of MIGRATIONS.slice(oldVersion)) await migrate(db, tx);
    },
    blocking: () => void closeDatabase(),
    terminated: () => (opened = null),
  }).catch((error: Error) => {
    opened = null;
    if (error.name !== 'VersionError') throw error;
    throw new UserError(companionProblem('newerData'));
  });
  return opened;
}

export async function closeDatabase(): Promise<void> {
  const closing = opened;
  opened = null;
  (await closing)?.close();
}

/** One transaction over every store: all of `work` is kept, or none. It may await only the store. */
export async function write<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result> {
  const db = await database();
  const tx = db.transaction([...db.objectStoreNames], 'readwrite');
  const attempt = work(tx).catch((error: unknown) => {
    if (!tx.error) tx.abort();
    throw error;
  });
  const [result, commit] = await Promise.allSettled([attempt, tx.done]);
  if (result.status === 'rejected') throw result.reason;
  if (commit.status === 'rejected') throw commit.reason;
  return result.value;
}
