import { UserError } from '../../core/errors.ts';
import { crawlProblem } from '../../core/messages/english.ts';
import type { Crawl, CrawlProblem, CrawlSettings, CrawlState } from '../../core/protocol/crawl.ts';
import type { Database } from '../store/database.ts';
import { stateOf, type RunRow } from '../runs/lease.ts';
import type { Counts } from './state/counts.ts';

interface CrawlRow extends RunRow<CrawlState> {
  settings: string;
  steered: number;
  created_at: number;
  message: string | null;
  tally: string;
  retry_at: number | null;
  recrawl_at: number | null;
}

interface Paging {
  offset?: number;
  limit?: number;
}

function crawlOf(db: Database, row: CrawlRow): Crawl {
  const counts = JSON.parse(row.tally) as Counts;
  const seeds = db.get<{ urls: string }>(
    `SELECT json_group_array(url) AS urls FROM (SELECT url FROM frontier
     WHERE crawl_id = ? AND is_seed AND depth = 0 ORDER BY id LIMIT 5)`,
    row.id,
  );
  return {
    id: row.id,
    seeds: JSON.parse(seeds?.urls ?? '[]') as string[],
    settings: JSON.parse(row.settings) as CrawlSettings,
    state: stateOf(row),
    message: row.message,
    steered: row.steered === 1,
    createdAt: row.created_at,
    nextRunAt: row.retry_at ?? row.recrawl_at,
    ...withRate(counts),
  };
}

export function withRate(counts: Counts): Counts & Pick<Crawl, 'pagesPerMinute'> {
  return { ...counts, pagesPerMinute: Math.round((counts.pages * 60_000) / Math.max(counts.activeMs, 1000)) };
}

export function findCrawl(db: Database, id: number): Crawl | undefined {
  const row = db.get<CrawlRow>('SELECT * FROM crawls WHERE id = ?', id);
  return row && crawlOf(db, row);
}

export function readCrawl(db: Database, id: number): Crawl {
  const crawl = findCrawl(db, id);
  if (!crawl) throw new UserError(crawlProblem('unknownCrawl', { id }));
  return crawl;
}

/** Drops the message and the next run's time, which belonged to the old state. */
export function setState(db: Database, id: number, state: CrawlState, message: string | null = null): void {
  const sql = 'UPDATE crawls SET state = ?, message = ?, retry_at = NULL, recrawl_at = NULL WHERE id = ?';
  db.run(sql, state, message, id);
}

/** Newest first. */
export function listCrawls(db: Database, { offset = 0, limit = -1 }: Paging = {}): Crawl[] {
  const rows = db.all<CrawlRow>('SELECT * FROM crawls ORDER BY id DESC LIMIT ? OFFSET ?', limit, offset);
  return rows.map((row) => crawlOf(db, row));
}

export function harvestSeries(db: Database, { id, pages }: Crawl): { pages: number; relevant: number }[] {
  return db.all(
    `SELECT ordinal AS pages, relevant_so_far AS relevant FROM crawl_pages
     WHERE crawl_id = ? AND ordinal > 0 AND (ordinal % ? = 0 OR ordinal = ?) ORDER BY ordinal`,
    id,
    Math.ceil(pages / 199) || 1,
    pages,
  );
}

export function crawlProblems(
  db: Database,
  id: number,
  { cause, offset = 0, limit = -1 }: Paging & { cause?: string } = {},
): { problems: CrawlProblem[]; total: number } {
  const from = `FROM frontier WHERE crawl_id = ? AND state = coalesce(?, state) AND detail IS NOT NULL
                AND state NOT IN ('taken', 'read', 'redirected')`;
  const values = [id, cause ?? null];
  const select = `SELECT url, state AS cause, detail ${from} ORDER BY id LIMIT ? OFFSET ?`;
  return {
    problems: db.all<CrawlProblem>(select, ...values, limit, offset),
    total: db.value<number>(`SELECT count(*) ${from}`, ...values) ?? 0,
  };
}
