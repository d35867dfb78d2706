import { createHash, randomBytes, randomInt } from 'node:crypto';
import { tidyPairingCode } from '../../core/protocol/pairing-code.ts';
import type { Database } from './database.ts';

export const CODE_LIFE_MINUTES = 10;
/** No 0, O, 1 or I, which are misread. */
const CODE_LETTERS = '23456789ABCDEFGHJKLMNPQRSTUVWXYZ';
const SEEN_PRECISION_MS = 3_600_000;

/** Only hashes are stored, so a backup lets nobody in. */
const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('hex');

export const newToken = (): string => randomBytes(32).toString('base64url');

export function newPairingCode(db: Database, port: number): string {
  const block = (): string =>
    Array.from({ length: 4 }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');
  const code = `${port}-${block()}-${block()}`;
  db.run('DELETE FROM pairing_codes WHERE expires_at < ?', Date.now());
  db.run('INSERT INTO pairing_codes VALUES (?, ?)', hashOf(code), Date.now() + CODE_LIFE_MINUTES * 60_000);
  return code;
}

/** True at most once for a code. */
export function useUpPairingCode(db: Database, code: string): boolean {
  const sql = 'DELETE FROM pairing_codes WHERE code_hash = ? AND expires_at >= ?';
  return db.run(sql, hashOf(tidyPairingCode(code)), Date.now()).changes === 1;
}

export function pairBrowser(db: Database, browser: string): string {
  const token = newToken();
  db.run(
    'INSERT INTO pairings (token_hash, browser, paired_at) VALUES (?, ?, ?)',
    hashOf(token),
    browser,
    Date.now(),
  );
  return token;
}

export function isPaired(db: Database, token: string): boolean {
  const hash = hashOf(token);
  const row = db.get<{ seen_at: number | null }>('SELECT seen_at FROM pairings WHERE token_hash = ?', hash);
  if (row && Date.now() - (row.seen_at ?? 0) > SEEN_PRECISION_MS) {
    db.run('UPDATE pairings SET seen_at = ? WHERE token_hash = ?', Date.now(), hash);
  }
  return row !== undefined;
}

/** The time of an erase that this browser has not yet followed. */
export const eraseDueFrom = (db: Database, token: string): number | undefined =>
  db.value<number | null>('SELECT erased_at FROM pairings WHERE token_hash = ?', hashOf(token)) ?? undefined;

export function noteEraseFollowed(db: Database, token: string, erasedAt: number): void {
  db.run(
    'UPDATE pairings SET erased_at = NULL WHERE token_hash = ? AND erased_at = ?',
    hashOf(token),
    erasedAt,
  );
}

export function unpair(db: Database, token: string): void {
  db.run('DELETE FROM pairings WHERE token_hash = ?', hashOf(token));
}

export function unpairAll(db: Database): number {
  db.run('DELETE FROM pairing_codes');
  return db.run('DELETE FROM pairings').changes;
}

export function pairedBrowsers(db: Database): string[] {
  return db
    .all<{ browser: string }>('SELECT browser FROM pairings ORDER BY paired_at')
    .map((row) => row.browser);
}
