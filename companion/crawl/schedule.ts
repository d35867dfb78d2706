import type { CompanionContext } from '../runs/context.ts';
import type { Database } from '../store/database.ts';
import { idleRuns } from '../runs/lease.ts';
import { emptyCounts } from './state/counts.ts';

/** A steered crawl goes on with its collection, never by itself. */
const idsWhere = (db: Database, condition: string, ...values: number[]): number[] =>
  idleRuns(db, 'crawl', `NOT steered AND ${condition}`, ...values);

export const interruptedCrawls = (db: Database): number[] => idsWhere(db, "state = 'running'");

/** Crawls whose process ended first, that a fault paused, or that put hosts aside. */
export const unfinishedCrawls = (db: Database): number[] =>
  idsWhere(db, "(state = 'running' OR retry_at IS NOT NULL)");

/** Starts the scheduled crawls that are due, and retries those that had to wait. Cheap when there is none. */
export function runDueRecrawls({ db, runner }: CompanionContext, now = Date.now()): void {
  const rewound = idsWhere(db, 'recrawl_at <= ?', now);
  for (const id of rewound) rewind(db, id);
  for (const id of [...rewound, ...idsWhere(db, 'retry_at <= ?', now)]) runner.startRun('crawl', id);
}

/** Takes a crawl back to its seeds. Its pages stay its own, and so does what its link model has learned. */
function rewind(db: Database, id: number): void {
  db.transaction(() => {
    db.run('DELETE FROM frontier WHERE crawl_id = ? AND NOT is_seed', id);
    db.run(
      `UPDATE frontier SET state = 'waiting', detail = NULL, attempts = 0, hops = 0, priority = abs(priority)
       WHERE crawl_id = ?`,
      id,
    );
    db.run('DELETE FROM crawl_pages WHERE crawl_id = ? AND page_id IS NULL', id);
    db.run('UPDATE crawl_pages SET ordinal = -page_id WHERE crawl_id = ? AND ordinal > 0', id);
    db.run('DELETE FROM crawl_robots WHERE crawl_id = ?', id);
    db.run(
      `UPDATE crawls SET state = 'running', tally = ?, retry_at = NULL, recrawl_at = NULL, fruitless_runs = 0
       WHERE id = ?`,
      JSON.stringify(emptyCounts()),
      id,
    );
  });
}
