import type { FailureCause, SkipCause } from '../../../core/protocol/crawl.ts';
import { jsonRows } from '../../directory/json-rows.ts';
import { REDIRECT_LOOP } from '../../net/follow.ts';
import { MAX_REDIRECTS } from '../../net/limits.ts';
import type { Database, SqlValue } from '../../store/database.ts';
import { NO_PATTERN } from './traps.ts';

/** Seeds, redirect targets and frames go before every scored link. */
export const FIRST = 1e9;
/** An entry that has failed twice goes after every scored link. */
export const LAST = -1e9;

export interface NewFrontierUrl {
  key: string;
  url: string;
  host: string;
  purpose: 'page' | 'sitemap';
  depth: number;
  priority: number;
  /** What the focus knows of the link; null when its priority is fixed. */
  clues: string | null;
  pattern: number;
  allowPrivate: boolean;
  /** Redirects followed to get here. */
  hops: number;
}

export interface FrontierUrl extends NewFrontierUrl {
  id: number;
  attempts: number;
}

export type UrlState = 'waiting' | 'taken' | 'stored' | 'read' | 'redirected' | FailureCause | SkipCause;

/** A page seldom has more new links, and each count of rows takes a prepared statement of its own. */
const ROWS_AT_ONCE = 64;

const inserts: string[] = [];
const insertOf = (rows: number): string =>
  (inserts[rows] ??= `INSERT OR IGNORE INTO frontier
     (crawl_id, is_seed, key, url, host, purpose, depth, priority, clues, pattern, allow_private, hops)
     VALUES ${Array(rows).fill('(?1, ?2, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)').join()}`);

/** Every URL that one crawl has admitted, on disk, with what became of it. */
export class Frontier {
  readonly #db: Database;
  readonly #crawlId: number;
  #rescoredKey = '';

  constructor(db: Database, crawlId: number) {
    this.#db = db;
    this.#crawlId = crawlId;
  }

  /** Returns the keys that were new. */
  add(entries: NewFrontierUrl[], areSeeds = false): Set<string> {
    const added = new Set<string>();
    for (let from = 0; from < entries.length; from += ROWS_AT_ONCE) {
      for (const key of this.#insert(entries.slice(from, from + ROWS_AT_ONCE), areSeeds)) added.add(key);
    }
    return added;
  }

  #insert(entries: NewFrontierUrl[], areSeeds: boolean): string[] {
    const values: SqlValue[] = [this.#crawlId, areSeeds];
    for (const { key, url, host, purpose, depth, priority, clues, pattern, allowPrivate, hops } of entries)
      values.push(key, url, host, purpose, depth, priority, clues, pattern, allowPrivate, hops);
    const { changes, lastId } = this.#db.run(insertOf(entries.length), ...values);
    if (changes === entries.length) return entries.map(({ key }) => key);
    const latest = 'SELECT json_quote(key) AS json FROM frontier WHERE id > ?';
    return changes === 0 ? [] : jsonRows(this.#db, latest, lastId - changes);
  }

  /** Lets a better link to a waiting entry take the place of the earlier one. Returns the entry's host if so. */
  raise({ key, priority, clues, depth, allowPrivate }: NewFrontierUrl): string | undefined {
    return this.#db.get<{ host: string }>(
      `UPDATE frontier SET priority = ?1, clues = ?2, depth = min(depth, ?3), allow_private = max(allow_private, ?4)
       WHERE crawl_id = ?5 AND key = ?6 AND state = 'waiting' AND priority < ?1 RETURNING host`,
      priority,
      clues,
      depth,
      allowPrivate,
      this.#crawlId,
      key,
    )?.host;
  }

  /** Makes a finished entry wait again, perhaps at another form of its address. */
  reopen({ key, url, host, priority, allowPrivate, hops }: NewFrontierUrl): void {
    this.#db.run(
      `UPDATE frontier SET state = 'waiting', detail = NULL, attempts = 0, url = ?, host = ?, priority = ?,
       allow_private = ?, hops = ? WHERE crawl_id = ? AND key = ?`,
      url,
      host,
      priority,
      allowPrivate,
      hops,
      this.#crawlId,
      key,
    );
  }

  head(host: string): FrontierUrl | null {
    const row = this.#db.get<Omit<FrontierUrl, 'allowPrivate'> & { allowPrivate: number }>(
      `SELECT id, key, url, host, purpose, depth, priority, clues, pattern, allow_private AS allowPrivate, hops, attempts
       FROM frontier WHERE crawl_id = ? AND host = ? AND state = 'waiting' ORDER BY priority DESC, id LIMIT 1`,
      this.#crawlId,
      host,
    );
    return row ? { ...row, allowPrivate: row.allowPrivate === 1 } : null;
  }

  find(key: string): { state: UrlState; detail: string | null } | undefined {
    return this.#db.get(
      'SELECT state, detail FROM frontier WHERE crawl_id = ? AND key = ?',
      this.#crawlId,
      key,
    );
  }

  /** Where the redirects from an address ended, and what became of that. No state: it was never admitted. */
  endOf(key: string, hopsLeft = MAX_REDIRECTS): { key: string; state?: UrlState; detail?: string | null } {
    const found = this.find(key);
    if (found?.state !== 'redirected' || !found.detail) return { key, ...found };
    return hopsLeft > 0
      ? this.endOf(found.detail, hopsLeft - 1)
      : { key, state: 'redirect-loop', detail: REDIRECT_LOOP.detail };
  }

  /** For an answer that was recorded, and then not believed. */
  markUnread(key: string, why: string): void {
    const sql = "UPDATE frontier SET state = 'unreadable', detail = ? WHERE crawl_id = ? AND key = ?";
    this.#db.run(sql, why, this.#crawlId, key);
  }

  mark({ id }: FrontierUrl, state: UrlState, detail: string | null = null): void {
    this.#db.run('UPDATE frontier SET state = ?, detail = ? WHERE id = ?', state, detail, id);
  }

  putBack({ id, attempts, priority }: FrontierUrl, problem: string): void {
    const sql = "UPDATE frontier SET state = 'waiting', attempts = ?, priority = ?, detail = ? WHERE id = ?";
    this.#db.run(sql, attempts, priority, problem, id);
  }

  /** For the start and the end of a run. */
  putBackTaken(): void {
    this.#db.run(
      "UPDATE frontier SET state = 'waiting' WHERE crawl_id = ? AND state = 'taken'",
      this.#crawlId,
    );
  }

  waitingByHost(): { host: string; count: number }[] {
    const sql =
      "SELECT host, count(*) AS count FROM frontier WHERE crawl_id = ? AND state = 'waiting' GROUP BY host";
    return this.#db.all(sql, this.#crawlId);
  }

  /** Leaves out the patterns met once, of which there may be as many as entries. */
  countsByPattern(): { pattern: number; count: number }[] {
    // Scanning the table from the crawl's first seed is many times faster than going through an index.
    return this.#db.all(
      `SELECT pattern, count(*) AS count FROM frontier
       WHERE id >= (SELECT min(id) FROM frontier WHERE crawl_id = ?1 AND depth = 0) AND +crawl_id = ?1
       AND pattern != ?2 GROUP BY pattern HAVING count > 1`,
      this.#crawlId,
      NO_PATTERN,
    );
  }

  /** The seeds, and where they redirected. */
  rootUrls(): string[] {
    const sql = "SELECT url FROM frontier WHERE crawl_id = ? AND depth = 0 AND (is_seed OR purpose = 'page')";
    return this.#db.all<{ url: string }>(sql, this.#crawlId).map(({ url }) => url);
  }

  /** Gives the next `count` scored entries, going round, a new priority. Returns the hosts affected. */
  rescore(count: number, priorityOf: (clues: string) => number): Set<string> {
    const rows = this.#db.all<{ id: number; key: string; host: string; clues: string; priority: number }>(
      `SELECT id, key, host, clues, priority FROM frontier WHERE crawl_id = ? AND key > ? AND +state = 'waiting'
       AND clues IS NOT NULL AND abs(priority) < ? ORDER BY key LIMIT ?`,
      this.#crawlId,
      this.#rescoredKey,
      FIRST,
      count,
    );
    this.#rescoredKey = rows.length < count ? '' : (rows.at(-1)?.key ?? '');
    const hosts = new Set<string>();
    for (const { id, host, clues, priority } of rows) {
      const fresh = priorityOf(clues);
      if (fresh === priority) continue;
      this.#db.run('UPDATE frontier SET priority = ? WHERE id = ?', fresh, id);
      hosts.add(host);
    }
    return hosts;
  }
}
