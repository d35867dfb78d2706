import { join } from 'node:path';
import { removeTree } from '../inputs/temporary.ts';
import type { Database } from './database.ts';
import { emptyTables, LOCAL_TABLES } from './empty-tables.ts';

/** Leaves only pairings and settings, and no trace of the rest in the file. */
export function eraseData(db: Database, home: string): void {
  emptyTables(db, [...LOCAL_TABLES, 'meta']);
  removeTree(join(home, 'uploads'));
  db.exec('VACUUM; PRAGMA wal_checkpoint(TRUNCATE)');
}
