import type { Database } from '../store/database.ts';

export const HAS_NO_LABEL = 'key NOT IN (SELECT page_key FROM labels WHERE NOT removed)';

const IS_WANTED = `(verdict != 'other' OR EXISTS (SELECT 1 FROM crawl_pages WHERE page_id = pages.id AND on_topic))`;

/** Evicts to below the budget, so that the next page does not need another eviction. */
const SHARE_KEPT = 0.9;

export const storedPageBytes = (db: Database): number =>
  db.value<number>('SELECT total(stored_bytes) FROM pages') ?? 0;

/**
 * Deletes stored pages until they fit the budget: unrelated ones first, then the oldest. A page with a label
 * stays, and so does what the directory learned from a page. Returns how many went.
 */
export function evictPages(db: Database, budgetBytes: number): number {
  const bytes = storedPageBytes(db);
  if (bytes <= budgetBytes) return 0;
  return db.run(
    `DELETE FROM pages WHERE id IN (SELECT id FROM (
       SELECT id, sum(stored_bytes) OVER (ORDER BY ${IS_WANTED}, fetched_at, id) - stored_bytes AS freed
       FROM pages WHERE ${HAS_NO_LABEL}
     ) WHERE freed < ?)`,
    bytes - budgetBytes * SHARE_KEPT,
  ).changes;
}
