import { UserError } from '../../core/errors.ts';
import type { Crawl } from '../../core/protocol/crawl.ts';
import type { Database } from '../store/database.ts';
import { untilReleased } from '../runs/lease.ts';
import { HAS_NO_LABEL } from '../pages/evict.ts';
import { readCrawl, setState } from './records.ts';

async function halt(db: Database, id: number, state: 'paused' | 'stopped'): Promise<Crawl> {
  const crawl = readCrawl(db, id);
  const isOver = crawl.nextRunAt === null && !['running', 'interrupted', 'paused'].includes(crawl.state);
  if (isOver) return crawl;
  setState(db, id, state);
  await untilReleased(db, 'crawl', id);
  return readCrawl(db, id);
}

export const pauseCrawl = (db: Database, id: number): Promise<Crawl> => halt(db, id, 'paused');

/** Also ends its schedule. Its pages stay. */
export const stopCrawl = (db: Database, id: number): Promise<Crawl> => halt(db, id, 'stopped');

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

/** Throws for a crawl that only its collection may run. */
export function resumableCrawl(db: Database, id: number): Crawl {
  const crawl = readCrawl(db, id);
  if (crawl.steered)
    throw new UserError(`crawl ${id} is part of a collection, and goes on when that is resumed`);
  return crawl;
}
