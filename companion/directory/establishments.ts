import { createHash } from 'node:crypto';
import { withChanges, type DecidedEstablishment } from '../../core/directory/choose/changes.ts';
import { placedRowOf } from '../../core/directory/query/region.ts';
import { MOST_PER_KEY } from '../../core/identity/keys.ts';
import type { Establishment } from '../../core/protocol/establishment.ts';
import type { Database } from '../store/database.ts';
import { isDirectoryUpgrading, nextRevision } from '../store/meta.ts';
import { jsonRows } from './json-rows.ts';

export function readEstablishment(db: Database, id: string): Establishment | null {
  const body = db.get<{ body: string | null }>('SELECT body FROM establishments WHERE id = ?', id)?.body;
  return body ? (JSON.parse(body) as Establishment) : null;
}

/** The entries that have any of the keys, and of each key the same few as a browser reads. A hidden entry has none. */
export function findEstablishments(db: Database, keys: string[]): Establishment[] {
  return jsonRows(
    db,
    `SELECT body AS json FROM establishments WHERE id IN (
       SELECT held.value FROM json_each(?) AS sought, json_each((
         SELECT json_group_array(id)
         FROM (SELECT id FROM establishment_keys WHERE key = sought.value ORDER BY id LIMIT ${MOST_PER_KEY})
       )) AS held
     ) ORDER BY id`,
    JSON.stringify(keys),
  );
}

/** An id that no present entry has: the one that it was imported with, if it can. Any other depends on the entry, so a rebuilt directory mostly has the same ids. */
export function newId(db: Database, entry: DecidedEstablishment, exportedId?: string): string {
  const isFree = (id: string): boolean =>
    !db.get('SELECT 1 FROM establishments WHERE id = ? AND body IS NOT NULL', id);
  if (exportedId && isFree(exportedId)) return exportedId;
  const seed = [
    entry.profile,
    entry.name,
    entry.phones[0] ?? JSON.stringify([entry.address, entry.position]),
  ].join('\n');
  for (let attempt = 0; ; attempt++) {
    const id = createHash('sha256').update(`${seed}\n${attempt}`).digest('hex').slice(0, 12);
    if (isFree(id)) return id;
  }
}

export function saveEstablishment(db: Database, id: string, entry: DecidedEstablishment): void {
  const earlier = readEstablishment(db, id);
  const establishment = withChanges(id, entry, earlier, new Date().toISOString());
  if (
    earlier &&
    JSON.stringify({ ...establishment, checkedAt: earlier.checkedAt }) === JSON.stringify(earlier)
  ) {
    return;
  }
  // Deciding again on what an earlier Noren stored looks at no site, and must not put off a recheck.
  if (earlier && isDirectoryUpgrading(db)) establishment.checkedAt = earlier.checkedAt;
  const hidden = establishment.correction?.hidden === true;
  const isNewlyFound = !earlier || (earlier.officialUrl === null && entry.officialUrl !== null);
  db.run(
    `INSERT INTO establishments VALUES (?1, ?2, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (id) DO UPDATE
     SET revision = ?2, found_at = iif(?7, ?2, found_at), hidden = ?4, summary = ?5, body = ?6`,
    id,
    nextRevision(db),
    entry.profile,
    hidden,
    JSON.stringify(placedRowOf(establishment)),
    JSON.stringify(establishment),
    isNewlyFound,
  );
  db.run('DELETE FROM establishment_keys WHERE id = ?', id);
  db.run(
    'INSERT OR IGNORE INTO establishment_keys SELECT value, ? FROM json_each(?)',
    id,
    JSON.stringify(entry.keys),
  );
}

export function removeIfUnclaimed(db: Database, id: string): void {
  if (db.get('SELECT 1 FROM claims WHERE establishment_id = ?', id)) return;
  db.run(
    'UPDATE establishments SET revision = ?, summary = NULL, body = NULL WHERE id = ?',
    nextRevision(db),
    id,
  );
  db.run('DELETE FROM establishment_keys WHERE id = ?', id);
}

/** Notes that an entry was looked at again just now. */
export function markChecked(db: Database, id: string): void {
  db.transaction(() => {
    db.run('UPDATE entry_checks SET failing_since = NULL, no_address_since = NULL WHERE id = ?', id);
    db.run(
      "UPDATE establishments SET revision = ?, body = json_set(body, '$.checkedAt', ?) WHERE id = ? AND body IS NOT NULL",
      nextRevision(db),
      new Date().toISOString(),
      id,
    );
  });
}
