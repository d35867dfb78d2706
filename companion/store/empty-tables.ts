import type { Database } from './database.ts';
import { renewStoreId } from './meta.ts';

/** Pairings belong to this computer, so a restore and an erase leave them as they are. */
export const LOCAL_TABLES = ['pairings', 'pairing_codes'];

/** Empties every table but the kept ones, then calls `finish` with their names. Other processes see one atomic change. */
export function emptyTables(db: Database, kept: string[], finish: (tables: string[]) => void): void {
  // Filling a table that counts its own ids writes to sqlite_sequence, so that one is filled first.
  const objects = db.all<{ type: string; name: string; sql: string }>(
    "SELECT type, name, sql FROM sqlite_schema ORDER BY name != 'sqlite_sequence', rowid",
  );
  const tables = objects.filter(
    ({ type, name }) => type === 'table' && !name.startsWith('sqlite_stat') && !kept.includes(name),
  );
  const triggers = objects.filter(({ type }) => type === 'trigger');
  db.exec('PRAGMA foreign_keys = OFF');
  try {
    db.transaction(() => {
      for (const { name } of triggers) db.exec(`DROP TRIGGER "${name}"`);
      for (const { name } of tables) db.exec(`DELETE FROM main."${name}"`);
      finish(tables.map(({ name }) => name));
      for (const { sql } of triggers) db.exec(sql);
      renewStoreId(db);
    });
  } finally {
    db.exec('PRAGMA foreign_keys = ON');
  }
}
