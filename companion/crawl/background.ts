import { messageOf } from '../../core/errors.ts';
import type { CompanionContext } from '../context.ts';
import { runJob } from '../runs/run-job.ts';
import type { Database } from '../store/database.ts';
import { waitUntil } from '../wait.ts';
import { isBeingRun } from '../runs/lease.ts';
import { emptyTally } from './state/tally.ts';

function idsWhere(db: Database, condition: string, ...values: number[]): number[] {
  const rows = db.all<{ id: number }>(
    `SELECT id FROM crawls WHERE NOT steered AND ${condition} ORDER BY id`,
    ...values,
  );
  return rows.map(({ id }) => id).filter((id) => !isBeingRun(db, id));
}

/** Crawls whose process ended first, that a fault paused, or that put hosts aside. */
export const unfinishedCrawls = (db: Database): number[] =>
  idsWhere(db, "(state = 'running' OR retry_at IS NOT NULL)");

/** Resolves once the crawl shows as running, or has failed to start. */
export async function runInCompanion({ db, log, runTask }: CompanionContext, id: number): Promise<void> {
  let hasEnded = false;
  runTask(`crawl ${id}`, async (signal) => {
    try {
      if (isBeingRun(db, id)) return;
      const onNotice = (text: string): void => log(`crawl ${id}: ${text}`);
      const { state, pages, message } = await runJob(db, 'crawl', { id }, { signal, onNotice });
      log(`crawl ${id} ${state} with ${pages} pages${message ? `: ${message}` : ''}`);
    } catch (error) {
      const sql = "UPDATE crawls SET state = 'paused', message = ? WHERE id = ? AND owner_token IS NULL";
      if (!signal.aborted) db.run(sql, messageOf(error), id);
      throw error;
    } finally {
      hasEnded = true;
    }
  });
  await waitUntil(() => hasEnded || isBeingRun(db, id));
}

function runAll(context: CompanionContext, ids: number[]): void {
  for (const id of ids)
    runInCompanion(context, id).catch((error) => context.log(`crawl ${id}: ${messageOf(error)}`));
}

/** For the companion's start. */
export function resumeCrawls(context: CompanionContext): void {
  runAll(context, idsWhere(context.db, "state = 'running'"));
}

/** Starts the scheduled crawls that are due, and retries those that had to wait. Cheap when there is none. */
export function runDueRecrawls(context: CompanionContext, now = Date.now()): void {
  const { db } = context;
  const rewound = idsWhere(db, 'recrawl_at <= ?', now);
  for (const id of rewound) rewind(db, id);
  runAll(context, [...rewound, ...idsWhere(db, 'retry_at <= ?', now)]);
}

/** Takes a crawl back to its seeds. What its link model has learned stays. */
function rewind(db: Database, id: number): void {
  db.transaction(() => {
    db.run('DELETE FROM frontier WHERE crawl_id = ? AND NOT is_seed', id);
    db.run(
      `UPDATE frontier SET state = 'waiting', detail = NULL, attempts = 0, hops = 0, priority = abs(priority)
       WHERE crawl_id = ?`,
      id,
    );
    db.run('DELETE FROM crawl_pages WHERE crawl_id = ?', id);
    db.run('DELETE FROM crawl_robots WHERE crawl_id = ?', id);
    db.run(
      `UPDATE crawls SET state = 'running', tally = ?, retry_at = NULL, recrawl_at = NULL, fruitless_runs = 0
       WHERE id = ?`,
      JSON.stringify(emptyTally()),
      id,
    );
  });
}
