import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { removeLeftovers, removeTree } from '../inputs/temporary.ts';
import type { Database } from './database.ts';
import { emptyTables, LOCAL_TABLES } from './empty-tables.ts';

/** What holds the user's data outside the database. A restore leaves a `replaced-` copy of all of it. */
const DATA_FILES = /^(?:replaced-[\w-]+\.db(?:-wal|-shm|\.partial)?|logs|profiles|uploads)$/;

/** Deletes only what Noren made, because `NOREN_HOME` may name a folder that holds other things. */
export function removeDataFiles(home: string): void {
  removeLeftovers(home);
  for (const name of readdirSync(home)) if (DATA_FILES.test(name)) removeTree(join(home, name));
}

/** Leaves only pairings and settings, and no trace of the rest in the file. Each paired browser is to follow. */
export function eraseData(db: Database, home: string): void {
  removeDataFiles(home);
  emptyTables(db, [...LOCAL_TABLES, 'meta'], () => {
    db.run("DELETE FROM meta WHERE key NOT IN ('store_id', 'revision', 'settings')");
    db.run('UPDATE pairings SET erased_at = ?', Date.now());
  });
  db.exec('VACUUM; PRAGMA wal_checkpoint(TRUNCATE)');
}
