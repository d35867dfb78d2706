import type { CrawlProblem } from '../../core/protocol/crawl.ts';
import type { Establishment } from '../../core/protocol/establishment.ts';
import type { UncheckedEntry } from '../../core/protocol/routes/collections.ts';
import { markChecked, markGone } from '../directory/intake.ts';
import type { Database } from '../store/database.ts';

/** A domain that has had no address for this long, while other sites answered, has lapsed. */
const LAPSED_AFTER_MS = 7 * 24 * 3_600_000;

export function noteTried(db: Database, id: string): void {
  db.run(
    'INSERT INTO entry_checks (id, tried_at) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET tried_at = ?2',
    id,
    Date.now(),
  );
}

/** `problem` is why the entry's site could not be checked, if it could not. */
export function noteResult(
  db: Database,
  { id, officialUrl, profile }: Establishment,
  problem: CrawlProblem | undefined,
  othersAnswered: boolean,
): void {
  if (!problem) return markChecked(db, id);
  // A day on which nothing answered neither starts the week nor ends it.
  const noAddressMs = db.value<number | null>(
    `UPDATE entry_checks SET problem = ?2, failing_since = min(coalesce(failing_since, tried_at), tried_at),
       no_address_since = iif(?3, iif(?4, coalesce(no_address_since, tried_at), NULL), no_address_since)
     WHERE id = ?1 RETURNING tried_at - no_address_since`,
    id,
    problem.detail,
    othersAnswered,
    problem.cause === 'dns',
  );
  if (officialUrl && othersAnswered && (noAddressMs ?? 0) >= LAPSED_AFTER_MS)
    markGone(db, officialUrl, 'unreachable', profile);
}

const UNCHECKED = `entry_checks JOIN establishments USING (id)
  WHERE failing_since IS NOT NULL AND NOT hidden AND body ->> 'officialUrl' IS NOT NULL`;

/** The entries whose site could not be read at the last try, the longest unread first. */
export function uncheckedEntries(db: Database, limit = -1): { total: number; entries: UncheckedEntry[] } {
  const entries = db.all<UncheckedEntry>(
    `SELECT id, body ->> 'name' AS name, body ->> 'officialUrl' AS officialUrl,
       strftime('%Y-%m-%dT%H:%M:%fZ', failing_since / 1000.0, 'unixepoch') AS since,
       coalesce(problem, 'it gave no page') AS problem
     FROM ${UNCHECKED} ORDER BY failing_since, id LIMIT ?`,
    limit,
  );
  return { total: db.count(UNCHECKED), entries };
}
