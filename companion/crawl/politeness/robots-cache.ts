import QuickLRU from 'quick-lru';
import type { Database } from '../../store/database.ts';
import { robotsMatcher, type RobotsRules } from '../../net/robots.ts';

const MAX_AGE_MS = 24 * 3_600_000;

export interface Robots {
  allows(url: string): boolean;
  delayMs: number;
  fetchedAt: number;
}

export interface AnsweredOrigin {
  origin: string;
  isPrivate: boolean;
}

const robotsOf = (rules: RobotsRules, fetchedAt: number): Robots => ({
  allows: robotsMatcher(rules),
  delayMs: rules.delayMs,
  fetchedAt,
});

/** The robots.txt files that one crawl has read. A new crawl reads them anew. */
export class RobotsCache {
  readonly #db: Database;
  readonly #crawlId: number;
  readonly #recent = new QuickLRU<string, Robots>({ maxSize: 1000 });

  constructor(db: Database, crawlId: number) {
    this.#db = db;
    this.#crawlId = crawlId;
  }

  /** Undefined when the file has yet to be fetched, or is too old. */
  get(origin: string): Robots | undefined {
    const robots = this.#recent.get(origin) ?? this.#load(origin);
    return robots && Date.now() - robots.fetchedAt < MAX_AGE_MS ? robots : undefined;
  }

  set({ origin, isPrivate }: AnsweredOrigin, rules: RobotsRules): void {
    const now = Date.now();
    const sql = 'INSERT OR REPLACE INTO crawl_robots VALUES (?, ?, ?, ?, ?)';
    this.#db.run(sql, this.#crawlId, origin, JSON.stringify(rules), isPrivate, now);
    this.#recent.set(origin, robotsOf(rules, now));
  }

  latestOrigins(count: number): AnsweredOrigin[] {
    const sql =
      'SELECT origin, is_private FROM crawl_robots WHERE crawl_id = ? ORDER BY fetched_at DESC LIMIT ?';
    const rows = this.#db.all<{ origin: string; is_private: number }>(sql, this.#crawlId, count);
    return rows.map((row) => ({ origin: row.origin, isPrivate: row.is_private === 1 }));
  }

  #load(origin: string): Robots | undefined {
    const sql = 'SELECT rules, fetched_at FROM crawl_robots WHERE crawl_id = ? AND origin = ?';
    const row = this.#db.get<{ rules: string; fetched_at: number }>(sql, this.#crawlId, origin);
    if (!row) return undefined;
    const robots = robotsOf(JSON.parse(row.rules) as RobotsRules, row.fetched_at);
    this.#recent.set(origin, robots);
    return robots;
  }
}
