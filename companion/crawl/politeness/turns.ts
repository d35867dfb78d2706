import { clockTimeOf } from '../../clock.ts';
import type { Database } from '../../store/database.ts';
import { isBeingRun } from '../../runs/lease.ts';

const POLL_MS = 25;
/** How long past its time a turn is kept for the crawl that asked to be next. */
const RESERVATION_MS = 1000;

interface TurnRow {
  holder: number | null;
  ended_at: number;
  free_at: number;
}

/** The scripts of a crawl's pages take turns under an id of their own, so that neither starves the other. */
export const scriptsOf = (crawlId: number): number => -crawlId;

/**
 * Lets the crawls of a data folder, in whatever process, take turns at a host. Use it inside a transaction.
 * It is told times of `steadyNow`, and stores them as the clock shows them.
 */
export class Turns {
  readonly #db: Database;
  readonly #crawlId: number;

  constructor(db: Database, crawlId: number) {
    this.#db = db;
    this.#crawlId = crawlId;
  }

  /** Takes the turn and returns null, or returns when to ask again. */
  take(host: string, gapMs: number, steadyTime: number): number | null {
    const now = clockTimeOf(steadyTime);
    const { changes } = this.#db.run(
      `INSERT INTO host_turns (host, holder) VALUES (?1, ?2)
       ON CONFLICT DO UPDATE SET holder = ?2, next_holder = NULL, reserved_until = 0
       WHERE holder IS NULL AND max(free_at, ended_at + ?3) <= ?4 AND (next_holder = ?2 OR reserved_until < ?4)`,
      host,
      this.#crawlId,
      gapMs,
      now,
    );
    return changes > 0 ? null : steadyTime + this.#queueUp(host, gapMs, now) - now;
  }

  giveBack(host: string, endedAt: number, freeAt: number): void {
    const sql =
      'UPDATE host_turns SET holder = NULL, ended_at = ?, free_at = ? WHERE host = ? AND holder = ?';
    this.#db.run(sql, clockTimeOf(endedAt), clockTimeOf(freeAt), host, this.#crawlId);
  }

  /** For requests that were cut off, here or in a process that died. */
  giveBackAll(holder = this.#crawlId): void {
    const now = Date.now();
    this.#db.run('UPDATE host_turns SET holder = NULL, ended_at = ? WHERE abs(holder) = abs(?)', now, holder);
    this.#db.run(
      'DELETE FROM host_turns WHERE holder IS NULL AND max(ended_at, free_at) < ?',
      now - 3_600_000,
    );
  }

  #queueUp(host: string, gapMs: number, now: number): number {
    // A turn that ended in the future did so before the clock was set back.
    this.#db.run(
      `UPDATE host_turns SET free_at = free_at - (ended_at - ?1), ended_at = ?1, reserved_until = 0
       WHERE host = ?2 AND ended_at > ?1`,
      now,
      host,
    );
    const turn = this.#db.get<TurnRow>(
      'SELECT holder, ended_at, free_at FROM host_turns WHERE host = ?',
      host,
    );
    if (!turn) return now;
    if (turn.holder !== null && !isBeingRun(this.#db, 'crawl', Math.abs(turn.holder)))
      this.giveBackAll(turn.holder);
    const freeAt = Math.max(turn.free_at, turn.ended_at + gapMs);
    // A crawl with a longer gap than the holder's gets its turn too, because the host is kept for it.
    this.#db.run(
      `UPDATE host_turns SET next_holder = ?1, reserved_until = ?2
       WHERE host = ?3 AND (next_holder = ?1 OR reserved_until < ?4)`,
      this.#crawlId,
      Math.min(Math.max(freeAt, now), now + 60_000) + RESERVATION_MS,
      host,
      now,
    );
    return freeAt > now ? freeAt : now + POLL_MS;
  }
}
