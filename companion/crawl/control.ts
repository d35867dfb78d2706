import { UserError } from '../../core/errors.ts';
import type { Crawl } from '../../core/protocol/crawl.ts';
import type { Database } from '../store/database.ts';
import { waitUntil } from '../wait.ts';
import { isBeingRun } from '../runs/lease.ts';
import { HAS_NO_LABEL } from '../pages/evict.ts';
import { readCrawl } from './records.ts';

/** Whichever process runs the crawl sees the new state at its next step. */
async function recall(db: Database, id: number, state: 'paused' | 'stopped'): Promise<Crawl> {
  db.run(
    'UPDATE crawls SET state = ?, message = NULL, retry_at = NULL, recrawl_at = NULL WHERE id = ?',
    state,
    id,
  );
  await waitUntil(() => !isBeingRun(db, id));
  return readCrawl(db, id);
}

const hasFuture = ({ state, nextRunAt }: Crawl): boolean =>
  nextRunAt !== null || state === 'running' || state === 'interrupted' || state === 'paused';

export async function pauseCrawl(db: Database, id: number): Promise<Crawl> {
  const crawl = readCrawl(db, id);
  return hasFuture(crawl) ? recall(db, id, 'paused') : crawl;
}

/** Also ends its schedule. Its pages stay. */
export async function stopCrawl(db: Database, id: number): Promise<Crawl> {
  const crawl = readCrawl(db, id);
  return hasFuture(crawl) ? recall(db, id, 'stopped') : crawl;
}

export async function deleteCrawl(db: Database, id: number, withPages = false): Promise<void> {
  await stopCrawl(db, id);
  db.transaction(() => {
    if (withPages) {
      db.run(
        `DELETE FROM pages WHERE id IN (SELECT page_id FROM crawl_pages WHERE crawl_id = ?1) AND ${HAS_NO_LABEL}
         AND NOT EXISTS (SELECT 1 FROM crawl_pages WHERE page_id = pages.id AND crawl_id != ?1)`,
        id,
      );
    }
    db.run('DELETE FROM frontier WHERE crawl_id = ?', id);
    db.run('DELETE FROM crawls WHERE id = ?', id);
  });
}

/** The crawl, unless running it is not the caller's business. */
export function resumableCrawl(db: Database, id: number): Crawl {
  const crawl = readCrawl(db, id);
  if (crawl.steered)
    throw new UserError(`crawl ${id} is part of a collection, and goes on when that is resumed`);
  return crawl;
}
