import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { codeOf } from '../../core/errors.ts';
import { Database } from '../store/database.ts';
import { SCHEMA_VERSION } from '../store/migrate.ts';

const PresenceSchema = v.object({
  format: v.literal(1),
  pid: v.number(),
  port: v.number(),
  token: v.string(),
  /** Of the database that it works with. The first release did not say. */
  schemaVersion: v.optional(v.number(), 5),
});

/** How commands reach the running companion. After a crash the file is stale, so it proves nothing. */
export type Presence = v.InferOutput<typeof PresenceSchema>;

const presenceFile = (home: string): string => join(home, 'companion.json');
const lockFile = (home: string): string => join(home, 'companion.lock');

export function readPresence(home: string): Presence | null {
  try {
    return v.parse(PresenceSchema, JSON.parse(readFileSync(presenceFile(home), 'utf8')));
  } catch {
    return null;
  }
}

/** Whether a companion has run since before an update. It cannot use the database once that is migrated. */
export const isCompanionOutdated = (home: string): boolean =>
  (readPresence(home)?.schemaVersion ?? SCHEMA_VERSION) < SCHEMA_VERSION && isHomeLocked(home);

export function announce(home: string, port: number, token: string): void {
  const presence: Presence = { format: 1, pid: process.pid, port, token, schemaVersion: SCHEMA_VERSION };
  const file = presenceFile(home);
  writeFileSync(`${file}.partial`, JSON.stringify(presence), { mode: 0o600 });
  renameSync(`${file}.partial`, file);
}

export function withdraw(home: string): void {
  rmSync(presenceFile(home), { force: true });
}

/**
 * Claims the data folder and returns the way to release it, or null if it is taken. SQLite's file lock
 * serves because the system frees it when a process dies, on every platform.
 */
export function lockHome(home: string): (() => void) | null {
  const lock = new Database(lockFile(home));
  try {
    lock.exec('PRAGMA busy_timeout = 500; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    return () => lock.close();
  } catch (error) {
    lock.close();
    if (!codeOf(error)?.startsWith('SQLITE_BUSY')) throw error;
    return null;
  }
}

/** Asks with a shared lock, so that two askers never take each other for a companion. */
export function isHomeLocked(home: string): boolean {
  if (!existsSync(lockFile(home))) return false;
  const lock = new Database(lockFile(home));
  try {
    lock.exec('PRAGMA busy_timeout = 0; SELECT 1 FROM sqlite_schema');
    return false;
  } catch {
    return true;
  } finally {
    lock.close();
  }
}
