import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { UserError } from '../../core/errors.ts';
import { RESTORE_ADVICE } from '../failure.ts';
import { fileError } from '../inputs/files.ts';
import { removeLeftovers } from '../inputs/temporary.ts';
import { checkSchema } from './check.ts';
import { Database } from './database.ts';
import { migrate } from './migrate.ts';

/** Checking reads the whole file, so a larger one is checked only by `serve`, `doctor` and `restore`. */
const ALWAYS_CHECKED_BYTES = 32 * 2 ** 20;

export const databaseFile = (home: string): string => join(home, 'noren.db');

export const homeOf = (db: Database): string =>
  dirname(db.value<string>('SELECT file FROM pragma_database_list') ?? '');

export function ensureHome(home: string): void {
  try {
    mkdirSync(home, { recursive: true, mode: 0o700 });
    accessSync(home, constants.W_OK);
    removeLeftovers(home);
  } catch (error) {
    throw fileError('write', `the data folder ${home}`, error);
  }
}

export function openDatabase(home: string, { thorough = false } = {}): Database {
  ensureHome(home);
  const file = databaseFile(home);
  const isSmall = !existsSync(file) || statSync(file).size <= ALWAYS_CHECKED_BYTES;
  const db = connect(file);
  checkSchema(db, 'main', { name: file, thorough: thorough || isSmall, advice: RESTORE_ADVICE });
  db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON');
  db.exec(`PRAGMA journal_size_limit = ${64 * 2 ** 20}`);
  migrate(db);
  return db;
}

function connect(file: string): Database {
  try {
    return new Database(file);
  } catch {
    throw new UserError(`${file} cannot be opened. Check its permissions, and that the disk has room.`);
  }
}
