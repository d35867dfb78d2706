import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';
import { requestService, type ServiceAnswer } from '../../net/request-service.ts';
import type { Database } from '../../store/database.ts';
import { readSettings } from '../../store/meta.ts';
import { SourceDown, type Reply } from '../../../core/sources/common/reply.ts';
import type { ServiceClient, ServiceQuestion } from '../../../core/sources/common/source.ts';

export interface Politeness {
  /** The gap between an answer and the next request. */
  delayMs: number;
  /** The longest rate limit that is waited out. */
  longestWaitMs: number;
  signal?: AbortSignal;
  onWait?(seconds: number): void;
}

const CACHE_MS = 24 * 3_600_000;
const TIMEOUT_MS = 120_000;
const MOST_TRIES = 4;
const SERVER_ERROR_WAIT_MS = 250;

interface Lane {
  inTurn: LimitFunction;
  answeredAt: number;
}

/** One for each service address, shared by all clients. */
const queues = new Map<string, Lane>();

/** Talks to one service: one question at a time, a delay apart, from the cache if it can, never too early. */
export class PoliteClient implements ServiceClient {
  /** Whether the service is on a private address, and so may lead to others. */
  isPrivate = false;
  readonly #db: Database;
  readonly #address: string;
  readonly #retryMs: number;
  readonly #politeness: Politeness;

  constructor(db: Database, address: string, retryMs: number, politeness: Politeness) {
    this.#db = db;
    this.#address = address;
    this.#retryMs = retryMs;
    this.#politeness = politeness;
  }

  /** `read` throws on a bad answer, which is then not cached. */
  async ask<Result>(question: ServiceQuestion, read: (answer: Reply) => Result): Promise<Result> {
    const hash = createHash('sha256').update(JSON.stringify(question)).digest('hex');
    const cached = question.cache ? this.#cached(hash) : undefined;
    if (cached) {
      this.isPrivate = Boolean(cached.is_private);
      return read({ status: 200, text: cached.body });
    }
    const answer = await this.#inTurn(() => this.#requestWithRetries(question));
    this.isPrivate = answer.isPrivate;
    const result = read(answer);
    if (question.cache) this.#remember(hash, answer);
    return result;
  }

  get #queue(): Lane {
    const queue = queues.get(this.#address) ?? { inTurn: pLimit(1), answeredAt: -Infinity };
    queues.set(this.#address, queue);
    return queue;
  }

  #inTurn(work: () => Promise<ServiceAnswer>): Promise<ServiceAnswer> {
    const { signal } = this.#politeness;
    const turn = this.#queue.inTurn(work);
    return new Promise((resolve, reject) => {
      const giveUp = (): void => reject(signal?.reason);
      signal?.addEventListener('abort', giveUp);
      turn.then(resolve, reject).finally(() => signal?.removeEventListener('abort', giveUp));
    });
  }

  async #requestWithRetries(question: ServiceQuestion): Promise<ServiceAnswer> {
    for (let tries = 1; ; tries++) {
      await this.#waitUntilAllowed();
      const answer = await this.#request(question);
      const isLimited = answer.status === 429 || (answer.status === 503 && answer.retryAfterMs !== null);
      const waitMs = answer.retryAfterMs ?? this.#retryMs * 2 ** (tries - 1);
      if (isLimited) {
        this.#db.run('REPLACE INTO source_waits VALUES (?, ?)', this.#address, Date.now() + waitMs);
        if (tries === MOST_TRIES || waitMs > this.#politeness.longestWaitMs) return answer;
      } else if (answer.status >= 500 && tries === 1) await this.#sleep(SERVER_ERROR_WAIT_MS);
      else return answer;
    }
  }

  async #waitUntilAllowed(): Promise<void> {
    const sql = 'SELECT until FROM source_waits WHERE address = ?';
    const waitMs = (this.#db.value<number>(sql, this.#address) ?? 0) - Date.now();
    if (waitMs > this.#politeness.longestWaitMs) {
      throw new SourceDown(`its rate limit lasts another ${Math.ceil(waitMs / 60_000)} min`);
    }
    if (waitMs > 0) this.#politeness.onWait?.(Math.ceil(waitMs / 1000));
    await this.#sleep(
      Math.max(waitMs, this.#queue.answeredAt + this.#politeness.delayMs - performance.now()),
    );
  }

  async #sleep(ms: number): Promise<void> {
    const { signal } = this.#politeness;
    signal?.throwIfAborted();
    // A timer may fire a millisecond early.
    if (ms > 0) await sleep(ms + 2, undefined, { signal });
  }

  async #request({ url, form }: ServiceQuestion): Promise<ServiceAnswer> {
    const accept = 'application/json, application/sparql-results+json, */*;q=0.1';
    try {
      return await requestService(url, {
        method: form ? 'POST' : 'GET',
        headers: { accept, ...(form && { 'content-type': 'application/x-www-form-urlencoded' }) },
        body: form && String(new URLSearchParams(form)),
        contact: readSettings(this.#db).contact,
        timeoutMs: TIMEOUT_MS,
        signal: this.#politeness.signal,
      });
    } finally {
      this.#queue.answeredAt = performance.now();
    }
  }

  #cached(hash: string): { body: string; is_private: number } | undefined {
    const sql = 'SELECT body, is_private FROM source_answers WHERE request_hash = ? AND answered_at > ?';
    return this.#db.get(sql, hash, Date.now() - CACHE_MS);
  }

  #remember(hash: string, { text, isPrivate }: ServiceAnswer): void {
    this.#db.run('DELETE FROM source_answers WHERE answered_at <= ?', Date.now() - CACHE_MS);
    this.#db.run('REPLACE INTO source_answers VALUES (?, ?, ?, ?)', hash, text, isPrivate, Date.now());
  }
}
