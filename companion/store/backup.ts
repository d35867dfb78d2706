import { chmodSync, constants, copyFileSync, existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../core/errors.ts';
import { fileError } from '../inputs/files.ts';
import { Database } from './database.ts';
import { renewStoreId } from './meta.ts';
import { migrate, schemaVersionOf } from './migrate.ts';
import { openChecked } from './open.ts';

/** Pairings belong to this computer, so a restore leaves them as they are. */
const LOCAL_TABLES = ['pairings', 'pairing_codes'];

/** A consistent copy, taken while others write. A failure leaves no half-written file under that name. */
export function backUp(db: Database, file: string): void {
  const partial = `${file}.partial`;
  try {
    writeFileSync(partial, '', { mode: 0o600 });
  } catch (error) {
    throw fileError('write', file, error);
  }
  try {
    db.run('VACUUM INTO ?', partial);
    renameSync(partial, file);
  } finally {
    rmSync(partial, { force: true });
  }
}

/** Checks a backup and migrates a copy of it, so that the backup itself is never changed. */
export function stageBackup(file: string, home: string): string {
  const staged = join(home, `restoring-${process.pid}.db`);
  try {
    copyFileSync(file, staged, constants.COPYFILE_FICLONE);
    chmodSync(staged, 0o600);
    if (existsSync(`${file}-wal`)) copyFileSync(`${file}-wal`, `${staged}-wal`);
  } catch (error) {
    throw fileError('read', file, error);
  }
  try {
    const copy = openChecked(staged, true, '');
    if (schemaVersionOf(copy) === 0) throw new UserError(`${file} is empty, so it is no backup.`);
    migrate(copy);
    copy.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    copy.close();
    return staged;
  } catch (error) {
    removeDatabase(staged);
    throw error instanceof UserError ? new UserError(error.message.replace(staged, file)) : error;
  }
}

export function removeDatabase(file: string): void {
  for (const suffix of ['', '-wal', '-shm']) rmSync(file + suffix, { force: true });
}

/** Copies rows in place of swapping files, so that other processes see one atomic change. */
export function replaceContents(db: Database, staged: string, keptTables = LOCAL_TABLES): void {
  const objects = db.all<{ type: string; name: string; sql: string }>(
    'SELECT type, name, sql FROM sqlite_schema',
  );
  const tables = objects.filter(
    ({ type, name }) => type === 'table' && !name.startsWith('sqlite_stat') && !keptTables.includes(name),
  );
  const triggers = objects.filter(({ type }) => type === 'trigger');
  db.run('ATTACH ? AS staged', staged);
  db.exec('PRAGMA foreign_keys = OFF');
  try {
    db.transaction(() => {
      for (const { name } of triggers) db.exec(`DROP TRIGGER "${name}"`);
      for (const { name } of tables) {
        db.exec(`DELETE FROM main."${name}"; INSERT INTO main."${name}" SELECT * FROM staged."${name}"`);
      }
      for (const { sql } of triggers) db.exec(sql);
      renewStoreId(db);
    });
  } finally {
    db.exec('PRAGMA foreign_keys = ON; DETACH staged');
  }
}

/** Leaves only pairings and settings, and no trace of the rest in the file. */
export function eraseData(db: Database, home: string): void {
  const file = join(home, `erasing-${process.pid}.db`);
  const empty = new Database(file);
  try {
    migrate(empty);
    replaceContents(db, file, [...LOCAL_TABLES, 'meta']);
    rmSync(join(home, 'uploads'), { recursive: true, force: true });
    db.exec('VACUUM; PRAGMA wal_checkpoint(TRUNCATE)');
  } finally {
    empty.close();
    removeDatabase(file);
  }
}
