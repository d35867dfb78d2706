import pLimit, { type LimitFunction } from 'p-limit';
import QuickLRU from 'quick-lru';
import { fetchProblem } from '../../core/messages/english.ts';
import { retryAfterMs } from '../../core/retry-after.ts';
import { exchange, type Answer, type ExchangeOptions } from '../net/exchange.ts';
import { failureOfStatus, type Failure } from '../net/failure.ts';
import { follow } from '../net/follow.ts';
import { isSuccess } from '../net/headers.ts';
import { ROBOTS_LIMITS } from '../net/limits.ts';
import { NO_RULES, parseRobots, robotsMatcher } from '../net/robots.ts';

interface Robots {
  allows(url: string): boolean;
  delayMs: number;
}

/** How scripts' requests share hosts with whoever else is asking them. */
export interface Politeness {
  /** Waits until the host is free and has rested for `gapMs`. The function gives it back, to rest for so long. */
  takeTurn(host: string, gapMs: number, signal: AbortSignal): Promise<(restMs: number) => void>;
  /** The rules that have been read already. */
  knownRobots?(origin: string): Robots | undefined;
}

/** Who asks. */
export interface Asker {
  /** Names the crawl. What was fetched for one is not used for another. */
  crawl: string;
  userAgent: string;
  delayMs: number;
}

export type Fetched = Answer | { cause: Failure['cause'] | 'robots'; detail: string };
type Request = ExchangeOptions & { signal: AbortSignal };

const ROBOTS_AGE_MS = 3_600_000;
const FAILURE_AGE_MS = 60_000;
const SCRIPT_AGE_MS = 10 * 60_000;
const MOST_SCRIPT_BYTES = 32 * 1024 * 1024;
/** No page is kept open for a host that wants a longer rest. */
const LONGEST_REST_MS = 60_000;

const BARRED = { cause: 'robots', detail: fetchProblem('barred') } as const;
const RESTING = { cause: 'rate-limited', detail: fetchProblem('hostResting') } as const;

/** Makes scripts' requests as a crawl makes its own: within robots.txt, one at a time to a host, with the gap kept. */
export class PoliteFetcher {
  readonly #politeness: Politeness;
  readonly #closing: AbortSignal;
  readonly #lines = new Map<string, LimitFunction>();
  readonly #resting = new QuickLRU<string, true>({ maxSize: 1000 });
  readonly #robots = new QuickLRU<string, Promise<Robots | Failure>>({ maxSize: 1000 });
  readonly #scripts = new QuickLRU<string, Answer>({ maxSize: 1000, maxAge: SCRIPT_AGE_MS });
  #scriptBytes = 0;

  constructor(politeness: Politeness, closing: AbortSignal) {
    this.#politeness = politeness;
    this.#closing = closing;
  }

  /** It follows no redirect. A site's pages share their scripts, so one that `isScript` is asked for once. */
  async fetch(url: string, request: Request, asker: Asker, isScript: boolean): Promise<Fetched> {
    const { origin, host } = new URL(url);
    const robots = await this.#robotsOf(origin, request.allowPrivate, asker);
    if ('cause' in robots) return robots;
    if (!robots.allows(url)) return BARRED;
    if (robots.delayMs > LONGEST_REST_MS) return RESTING;
    const key = [asker.crawl, request.allowPrivate, request.headers?.origin, url].join(' ');
    return this.#inLine(host, async () => {
      const kept = isScript && this.#scripts.get(key);
      if (kept) return kept;
      const answer = await this.#ask(url, request, asker, () => robots.delayMs);
      if (isScript && !('cause' in answer)) this.#keep(key, answer);
      return answer;
    });
  }

  /** Resolves when no request holds a host's turn. */
  async settled(): Promise<void> {
    await Promise.all([...this.#lines.values()].map((line) => line(() => {})));
  }

  async #inLine<Result>(host: string, work: () => Promise<Result>): Promise<Result> {
    const line = this.#lines.get(host) ?? pLimit(1);
    this.#lines.set(host, line);
    return line(() => work().finally(() => line.pendingCount === 0 && this.#lines.delete(host)));
  }

  async #ask(
    url: string,
    request: Request,
    { userAgent, delayMs }: Asker,
    crawlDelayOf: (answer?: Answer) => number,
  ): Promise<Answer | Failure> {
    const { host } = new URL(url);
    if (this.#resting.has(host)) return RESTING;
    request.signal.throwIfAborted();
    let restMs = Math.max(delayMs, crawlDelayOf());
    const giveBack = await this.#politeness.takeTurn(host, restMs, request.signal);
    try {
      const headers = { ...request.headers, 'user-agent': userAgent };
      const answer = await exchange(url, { ...request, headers });
      if ('cause' in answer) return answer;
      const waitMs = isSuccess(answer.status) ? 0 : (retryAfterMs(answer.headers) ?? 0);
      if (waitMs > LONGEST_REST_MS) this.#resting.set(host, true, { maxAge: waitMs });
      restMs = Math.max(restMs, Math.min(Math.max(waitMs, crawlDelayOf(answer)), LONGEST_REST_MS));
      return answer;
    } finally {
      giveBack(restMs);
    }
  }

  #keep(key: string, answer: Answer): void {
    const { status, headers, body } = answer;
    if (status !== 200 || headers['set-cookie'] || /no-store/i.test(headers['cache-control'] ?? '')) return;
    this.#scriptBytes += body.length;
    if (this.#scriptBytes > MOST_SCRIPT_BYTES) {
      this.#scripts.clear();
      this.#scriptBytes = body.length;
    }
    this.#scripts.set(key, answer);
  }

  async #robotsOf(origin: string, allowPrivate: boolean, asker: Asker): Promise<Robots | Failure> {
    const key = [asker.crawl, allowPrivate, origin].join(' ');
    const known = this.#politeness.knownRobots?.(origin) ?? this.#robots.get(key);
    if (known) return known;
    const reading = this.#readRobots(origin, allowPrivate, asker);
    this.#robots.set(key, reading, { maxAge: ROBOTS_AGE_MS });
    if ('cause' in (await reading)) this.#robots.set(key, reading, { maxAge: FAILURE_AGE_MS });
    return reading;
  }

  async #readRobots(origin: string, allowPrivate: boolean, asker: Asker): Promise<Robots | Failure> {
    const signal = this.#closing;
    const options = { allowPrivate, limits: ROBOTS_LIMITS, wantsBody: isSuccess, truncate: true };
    let rules = NO_RULES;
    const crawlDelayOf = (answer?: Answer): number => {
      if (answer && isSuccess(answer.status)) rules = parseRobots(answer.body);
      return rules.delayMs;
    };
    const last = await follow(`${origin}/robots.txt`, options, (url, hop) =>
      this.#inLine(new URL(url).host, () => this.#ask(url, { ...hop, signal }, asker, crawlDelayOf)),
    );
    // As in a crawl, a file beyond endless or forbidden redirects counts as absent.
    if ('cause' in last) {
      const isAbsent = last.redirects.length > 0 && /^(redirect-loop|private-address)$/.test(last.cause);
      if (!isAbsent) return last;
    } else if (last.status === 429 || last.status >= 500) return failureOfStatus(last.status);
    return { allows: robotsMatcher(rules), delayMs: rules.delayMs };
  }
}
