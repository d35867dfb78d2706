import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Database } from './database.ts';
import { migrate } from './migrate.ts';

export const databaseFile = (home: string): string => join(home, 'noren.db');

export function openDatabase(home: string): Database {
  mkdirSync(home, { recursive: true, mode: 0o700 });
  const db = new Database(databaseFile(home));
  db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON');
  migrate(db);
  return db;
}
