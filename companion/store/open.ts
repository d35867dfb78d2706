import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf, UserError } from '../../core/errors.ts';
import { RESTORE_ADVICE } from '../failure.ts';
import { fileError } from '../inputs/files.ts';
import { Database } from './database.ts';
import { migrate, SCHEMA_VERSION, schemaVersionOf } from './migrate.ts';
import { APPLICATION_ID } from './migrations/001-companion.ts';

/** Checking reads the whole file, so a larger one is checked only by `serve`, `doctor` and `restore`. */
const ALWAYS_CHECKED_BYTES = 32 * 2 ** 20;

export const databaseFile = (home: string): string => join(home, 'noren.db');

export function ensureHome(home: string): void {
  try {
    mkdirSync(home, { recursive: true, mode: 0o700 });
    accessSync(home, constants.W_OK);
  } catch (error) {
    throw fileError('write', `the data folder ${home}`, error);
  }
}

export function openDatabase(home: string, { thorough = false } = {}): Database {
  ensureHome(home);
  const file = databaseFile(home);
  const isSmall = !existsSync(file) || statSync(file).size <= ALWAYS_CHECKED_BYTES;
  const db = openChecked(file, thorough || isSmall, RESTORE_ADVICE);
  db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON');
  db.exec(`PRAGMA journal_size_limit = ${64 * 2 ** 20}`);
  migrate(db);
  return db;
}

/** Opens a file without writing to it, and refuses one that this version could harm. */
export function openChecked(file: string, thorough: boolean, advice: string): Database {
  let db: Database | undefined;
  let fault: string | null;
  try {
    db = new Database(file);
    fault = faultOf(db, thorough, advice);
    if (fault === null) return db;
  } catch (error) {
    if (codeOf(error)?.startsWith('SQLITE_BUSY')) throw error;
    fault = db ? `is damaged, or is no database. ${advice}` : 'cannot be opened. Check its permissions.';
  }
  db?.close();
  throw new UserError(`${file} ${fault.trim()} It was left as it is.`);
}

function faultOf(db: Database, thorough: boolean, advice: string): string | null {
  const version = schemaVersionOf(db);
  if (version > SCHEMA_VERSION) {
    return `is from a newer Noren (format ${version}; this one reads up to ${SCHEMA_VERSION}). Update Noren.`;
  }
  const isEmpty = db.get('SELECT 1 FROM sqlite_schema') === undefined;
  const owner = db.value<number>('PRAGMA application_id');
  if (!isEmpty && owner !== APPLICATION_ID) return "is another program's database.";
  const isSound = !thorough || db.value<string>('PRAGMA quick_check(1)') === 'ok';
  return isSound ? null : `is damaged. ${advice}`;
}
