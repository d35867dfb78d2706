import pLimit, { type LimitFunction } from 'p-limit';
import { UserError } from '../../errors.ts';
import { sourceProblem } from '../../messages/english.ts';
import type { Service } from '../../protocol/services.ts';
import { retryAfterMs } from '../../retry-after.ts';
import { exchange, TimedOut, type Answer, type Fetch, type Request } from './exchange.ts';
import { onAbort } from './on-abort.ts';
import { SourceDown, type Reply } from '../common/reply.ts';

/** Texts that outlive the process: answers, files' footers, and rate limits. */
export interface SourceCache {
  /** Undefined once its time is up. */
  get(key: string): Promise<string | undefined>;
  set(key: string, text: string, keepMs: number): Promise<void>;
}

export interface Politeness {
  /** The gap between an answer and the next request. */
  delayMs?: number;
  /** The longest rate limit that is waited out. */
  longestWaitMs?: number;
  signal?: AbortSignal;
  onWait?(seconds: number): void;
}

/** What the extension and the companion each supply. */
export interface Connection extends Politeness {
  fetch: Fetch;
  cache: SourceCache;
  /** Whether the user could add a contact to the User-Agent, and has not. A browser sends its own. */
  lacksContact?(): boolean;
}

export interface ServiceQuestion {
  url: string;
  /** Sent by POST. */
  form?: Record<string, string>;
  /** Whether an answer from the last day will do. */
  cache?: boolean;
}

export const DAY_MS = 24 * 3_600_000;
export const MOST_ANSWER_MB = 64;
const SILENCE_MS = { files: 45_000, queries: 120_000, search: 120_000 };
const MOST_TRIES = 4;
const RETRY_WAIT_MS = 250;
/** A failure that took longer has cost the server real work, which asking again would double. */
const QUICK_FAILURE_MS = 5000;
/** As many as a browser opens to one host. */
const DOWNLOADS_AT_ONCE = 6;

interface Lane {
  inTurn: LimitFunction;
  answeredAt: number;
}

/** Shared by all clients of one address. */
const lanes = new Map<string, Lane>();

/** Talks to one service: one question at a time, a delay apart, from the cache if it can, never too early. */
export class ServiceClient {
  readonly #service: Service;
  readonly #address: string;
  readonly #connection: Connection;
  readonly #lane: Lane;

  constructor(service: Service, address: string, connection: Connection) {
    this.#service = service;
    this.#address = address;
    this.#connection = connection;
    const atOnce = service.kind === 'files' && !connection.delayMs ? DOWNLOADS_AT_ONCE : 1;
    const laneName = `${atOnce} ${address}`;
    this.#lane = lanes.get(laneName) ?? { inTurn: pLimit(atOnce), answeredAt: -Infinity };
    lanes.set(laneName, this.#lane);
  }

  get lacksContact(): boolean {
    return this.#connection.lacksContact?.() ?? false;
  }

  /** `read` throws on a bad answer, which is then not cached. */
  async ask<Result>({ url, form, cache }: ServiceQuestion, read: (answer: Reply) => Result): Promise<Result> {
    const body = form && String(new URLSearchParams(form));
    const key = `answer ${url} ${body ?? ''}`;
    const cached = cache ? await this.#connection.cache.get(key) : undefined;
    if (cached !== undefined) return read({ status: 200, text: cached });
    const headers = {
      accept: 'application/json, application/sparql-results+json, */*;q=0.1',
      ...(form && { 'content-type': 'application/x-www-form-urlencoded' }),
    };
    const reply = replyOf(await this.send({ url, headers, body, maxBytes: MOST_ANSWER_MB * 2 ** 20 }));
    const result = read(reply);
    if (cache) await this.#connection.cache.set(key, reply.text, DAY_MS);
    return result;
  }

  /** Keeps what `work` gives, as JSON. With `isFresh`, what was kept is replaced. */
  async remember<Value>(
    name: string,
    { keepMs, isFresh }: { keepMs: number; isFresh: boolean },
    work: () => Promise<Value>,
  ): Promise<Value> {
    const key = `${name} ${this.#address}`;
    const cached = isFresh ? undefined : await this.#connection.cache.get(key);
    if (cached !== undefined) return JSON.parse(cached) as Value;
    const value = await work();
    await this.#connection.cache.set(key, JSON.stringify(value), keepMs);
    return value;
  }

  send(request: Request): Promise<Answer> {
    return this.#unlessStopped(this.#lane.inTurn(() => this.#sendWithRetries(request)));
  }

  async #sendWithRetries(request: Request): Promise<Answer> {
    const { cache, longestWaitMs = 0 } = this.#connection;
    for (let tries = 1; ; tries++) {
      await this.#waitUntilAllowed();
      const startedAt = Date.now();
      const answer = await this.#sendOnce(request, tries);
      const askedWaitMs = answer && retryAfterMs(answer.headers);
      if (answer && (answer.status === 429 || (answer.status === 503 && askedWaitMs !== null))) {
        const waitMs = askedWaitMs ?? this.#service.retryMs * 2 ** (tries - 1);
        await cache.set(`wait ${this.#address}`, String(Date.now() + waitMs), waitMs);
        if (tries === MOST_TRIES || waitMs > longestWaitMs) return answer;
      } else if (!answer || (tries === 1 && isHiccup(answer, Date.now() - startedAt))) {
        await this.#sleep(RETRY_WAIT_MS * tries);
      } else return answer;
    }
  }

  /** Null when a download broke off, and is worth another try. */
  async #sendOnce(request: Request, tries: number): Promise<Answer | null> {
    const { fetch, signal } = this.#connection;
    const { kind } = this.#service;
    try {
      return await exchange(fetch, request, { silenceMs: SILENCE_MS[kind], signal });
    } catch (error) {
      if (error instanceof TimedOut) throw kind === 'queries' ? new SourceDown(error.message) : error;
      if (kind === 'files' && tries < MOST_TRIES - 1) return null;
      throw error;
    } finally {
      this.#lane.answeredAt = Date.now();
    }
  }

  async #waitUntilAllowed(): Promise<void> {
    const { cache, delayMs = 0, longestWaitMs = 0, signal, onWait } = this.#connection;
    signal?.throwIfAborted();
    const waitMs = Number((await cache.get(`wait ${this.#address}`)) ?? 0) - Date.now();
    if (waitMs > longestWaitMs) {
      throw new SourceDown(sourceProblem('rateLimitLasts', { minutes: Math.ceil(waitMs / 60_000) }));
    }
    if (waitMs > 0) onWait?.(Math.ceil(waitMs / 1000));
    await this.#sleep(Math.max(waitMs, this.#lane.answeredAt + delayMs - Date.now()));
  }

  async #sleep(ms: number): Promise<void> {
    if (ms <= 0) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    // A timer may fire a millisecond early.
    const slept = new Promise<void>((wake) => (timer = setTimeout(wake, ms + 2)));
    await this.#unlessStopped(slept).finally(() => clearTimeout(timer));
  }

  #unlessStopped<Value>(work: Promise<Value>): Promise<Value> {
    const { signal } = this.#connection;
    return new Promise((resolve, reject) => {
      const giveUp = (): void => reject(signal?.reason);
      if (signal?.aborted) giveUp();
      work.then(resolve, reject).finally(onAbort(signal, giveUp));
    });
  }
}

export function replyOf({ status, bytes }: Answer): Reply {
  if (!bytes) throw new UserError(sourceProblem('largeAnswer', { size: MOST_ANSWER_MB }));
  return { status, text: new TextDecoder().decode(bytes) };
}

/** A server error that may be gone in a moment, unlike a query that ran out of time. */
function isHiccup(answer: Answer, tookMs: number): boolean {
  if (answer.status < 500 || answer.status === 504 || tookMs > QUICK_FAILURE_MS) return false;
  return !/time(d )?out/i.test(replyOf(answer).text);
}
