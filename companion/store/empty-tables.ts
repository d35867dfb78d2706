import type { Database } from './database.ts';
import { renewStoreId } from './meta.ts';

/** Pairings belong to this computer, so a restore and an erase leave them as they are. */
export const LOCAL_TABLES = ['pairings', 'pairing_codes'];

/** Empties every table but the kept ones, and lets `refill` fill each. Other processes see one atomic change. */
export function emptyTables(db: Database, kept: string[], refill?: (table: string) => void): void {
  const objects = db.all<{ type: string; name: string; sql: string }>(
    'SELECT type, name, sql FROM sqlite_schema',
  );
  const tables = objects.filter(
    ({ type, name }) => type === 'table' && !name.startsWith('sqlite_stat') && !kept.includes(name),
  );
  const triggers = objects.filter(({ type }) => type === 'trigger');
  db.exec('PRAGMA foreign_keys = OFF');
  try {
    db.transaction(() => {
      for (const { name } of triggers) db.exec(`DROP TRIGGER "${name}"`);
      for (const { name } of tables) {
        db.exec(`DELETE FROM main."${name}"`);
        refill?.(name);
      }
      for (const { sql } of triggers) db.exec(sql);
      renewStoreId(db);
    });
  } finally {
    db.exec('PRAGMA foreign_keys = ON');
  }
}
