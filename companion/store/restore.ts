import { chmodSync, constants, copyFileSync, existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../core/errors.ts';
import { isDiskFull } from '../failure.ts';
import { fileError, readFileStart } from '../inputs/files.ts';
import { withTemporaryFolder } from '../inputs/temporary.ts';
import { backUp } from './backup.ts';
import { checkAndLetGo, UnfitDatabase } from './check.ts';
import { Database } from './database.ts';
import { emptyTables, LOCAL_TABLES } from './empty-tables.ts';
import { renewStoreId } from './meta.ts';
import { migrationsAfter } from './migrate.ts';
import { databaseFile, ensureHome, openDatabase } from './open.ts';

/** What a restore replaces is kept beside the database, under a name that no later restore reuses. */
const replacedFile = (home: string): string =>
  join(home, `replaced-${new Date().toISOString().replace(/[:.]/g, '-')}.db`);

/** Copies rows in place of swapping files, so that it works while other processes have the database open. */
export function restoreInto(db: Database, home: string, backup: string): void {
  withStagedBackup(backup, home, (staged) => {
    backUp(db, replacedFile(home));
    db.run('ATTACH ? AS staged', staged);
    try {
      emptyTables(db, LOCAL_TABLES, (tables) => {
        for (const table of tables) db.exec(`INSERT INTO main."${table}" SELECT * FROM staged."${table}"`);
      });
    } finally {
      db.exec('DETACH staged');
    }
  });
}

/** For when no companion runs. It also works when the database in place cannot be opened. */
export function restoreHome(home: string, backup: string): void {
  ensureHome(home);
  const file = databaseFile(home);
  const isKept = isFit(file);
  if (!isKept) {
    withStagedBackup(backup, home, (staged) => {
      const aside = replacedFile(home);
      for (const suffix of ['', '-wal', '-shm']) {
        if (existsSync(file + suffix)) renameSync(file + suffix, aside + suffix);
      }
      renameSync(staged, file);
    });
  }
  const db = openDatabase(home);
  if (isKept) restoreInto(db, home, backup);
  else renewStoreId(db);
  db.close();
}

function isFit(file: string): boolean {
  try {
    return existsSync(file) && checkAndLetGo(file, file) > 0;
  } catch (error) {
    if (error instanceof UnfitDatabase) return false;
    throw error;
  }
}

/** Checks a backup and migrates a copy of it, so that the backup itself is never changed. */
function withStagedBackup(backup: string, home: string, work: (staged: string) => void): void {
  // Before it is copied, since the wrong file may be a large one.
  if (!readFileStart(backup, 'backup').toString('latin1').startsWith('SQLite format 3\0'))
    throw new UserError(`${backup} is no database, so it is no backup. \`noren backup\` writes one.`);
  withTemporaryFolder(home, (folder) => {
    const staged = join(folder, 'staged.db');
    copyDatabase(backup, staged);
    const version = checkAndLetGo(staged, backup);
    if (version === 0) throw new UserError(`${backup} is empty, so it is no backup.`);
    // `exec` alone, so that closing lets go of the file.
    const copy = new Database(staged);
    try {
      copy.transaction(() => copy.exec(migrationsAfter(version)));
    } finally {
      copy.close();
    }
    work(staged);
  });
}

function copyDatabase(from: string, to: string): void {
  try {
    copyFileSync(from, to, constants.COPYFILE_FICLONE);
    chmodSync(to, 0o600);
    if (existsSync(`${from}-wal`)) copyFileSync(`${from}-wal`, `${to}-wal`);
  } catch (error) {
    throw isDiskFull(error) ? error : fileError('read', from, error);
  }
}
