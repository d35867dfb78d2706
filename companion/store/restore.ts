import { existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../core/errors.ts';
import { backUp, removeDatabase, replaceContents, stageBackup } from './backup.ts';
import type { Database } from './database.ts';
import { renewStoreId } from './meta.ts';
import { databaseFile, ensureHome, openDatabase } from './open.ts';

/** What a restore replaces is kept beside the database, under a name that no later restore reuses. */
const replacedFile = (home: string): string =>
  join(home, `replaced-${new Date().toISOString().replace(/[:.]/g, '-')}.db`);

export function restoreInto(db: Database, home: string, backup: string): void {
  const staged = stageBackup(backup, home);
  try {
    backUp(db, replacedFile(home));
    replaceContents(db, staged);
  } finally {
    removeDatabase(staged);
  }
}

/** For when no companion runs. It also works when the database in place cannot be opened. */
export function restoreHome(home: string, backup: string): void {
  ensureHome(home);
  const current = existsSync(databaseFile(home)) ? openIfSound(home) : null;
  if (current) {
    restoreInto(current, home, backup);
    return current.close();
  }
  const staged = stageBackup(backup, home);
  const aside = replacedFile(home);
  for (const suffix of ['', '-wal', '-shm']) {
    if (existsSync(databaseFile(home) + suffix)) renameSync(databaseFile(home) + suffix, aside + suffix);
  }
  renameSync(staged, databaseFile(home));
  removeDatabase(staged);
  const restored = openDatabase(home);
  renewStoreId(restored);
  restored.close();
}

function openIfSound(home: string): Database | null {
  try {
    return openDatabase(home, { thorough: true });
  } catch (error) {
    if (error instanceof UserError) return null;
    throw error;
  }
}
