import { DEFAULT_SETTINGS, type Settings } from '../../core/protocol/settings.ts';
import type { Database } from './database.ts';

function readMeta(db: Database, key: string): string {
  return db.value<string>('SELECT value FROM meta WHERE key = ?', key) ?? '';
}

export const storeIdOf = (db: Database): string => readMeta(db, 'store_id');

/** A new id makes browsers sync from the start, as they must after a restore. */
export function renewStoreId(db: Database): void {
  db.run("UPDATE meta SET value = lower(hex(randomblob(16))) WHERE key = 'store_id'");
}

export const currentRevision = (db: Database): number => Number(readMeta(db, 'revision'));

/** The stamp for a row that browsers sync. Call it inside the transaction that writes the row. */
export function nextRevision(db: Database): number {
  db.run("UPDATE meta SET value = CAST(value AS INTEGER) + 1 WHERE key = 'revision'");
  return currentRevision(db);
}

/** Whether a migration has left the directory to be decided again. A refresh that runs to its end does that. */
export const isDirectoryUpgrading = (db: Database): boolean => readMeta(db, 'directory_upgrade') !== '';

export function endDirectoryUpgrade(db: Database): void {
  if (isDirectoryUpgrading(db)) db.run("DELETE FROM meta WHERE key = 'directory_upgrade'");
}

const chosenSettings = (db: Database): Partial<Settings> =>
  JSON.parse(readMeta(db, 'settings')) as Partial<Settings>;

export function readSettings(db: Database): Settings {
  const chosen = chosenSettings(db);
  // A script older than Overture keeps off the public servers by changing these two alone.
  const shunsPublicServers = (['overpassUrl', 'wikidataUrl'] as const).every(
    (name) => name in chosen && chosen[name] !== DEFAULT_SETTINGS[name],
  );
  return { ...DEFAULT_SETTINGS, ...(shunsPublicServers && { overtureUrl: null }), ...chosen };
}

export function updateSettings(db: Database, changes: Partial<Settings>): Settings {
  return db.transaction(() => {
    const chosen = JSON.stringify({ ...chosenSettings(db), ...changes });
    db.run("UPDATE meta SET value = ? WHERE key = 'settings'", chosen);
    return readSettings(db);
  });
}
