import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '../../core/errors.ts';
import type { Settings } from '../../core/protocol/settings.ts';
import { NO_RULES, parseRobots, robotsMatcher, type RobotsRules } from '../net/robots.ts';
import { failureOfStatus } from '../net/failure.ts';
import { fetchPage } from '../net/fetch-page.ts';
import { follow } from '../net/follow.ts';
import { isSuccess, userAgent } from '../net/headers.ts';
import { ROBOTS_LIMITS } from '../net/limits.ts';

/** A user is waiting for the training to end. */
const LONGEST_CRAWL_DELAY_MS = 60_000;

/** Fetches a list of pages as a crawl would: by robots.txt, and with a gap between requests to one host. */
export class PoliteFetcher {
  readonly #settings: Settings;
  readonly #lastTurns = new Map<string, Promise<unknown>>();
  /** By origin. A string says why the file could not be read. */
  readonly #rules = new Map<string, Promise<RobotsRules | string>>();

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  async fetch(url: string): Promise<{ url: string; html: string }> {
    const failure = (cause: string): UserError => new UserError(`Cannot fetch ${url}: ${cause}.`);
    const { origin, host } = new URL(url);
    if (!this.#rules.has(origin))
      this.#rules.set(
        origin,
        this.#inTurn(host, 0, () => this.#readRobots(origin)),
      );
    const rules = await this.#rules.get(origin)!;
    if (typeof rules === 'string') throw failure(rules);
    if (!robotsMatcher(rules)(url)) throw failure('robots.txt bars it');
    if (rules.delayMs > LONGEST_CRAWL_DELAY_MS) throw failure('robots.txt asks for too long a delay');
    const answer = await this.#inTurn(host, rules.delayMs, () =>
      fetchPage(url, { contact: this.#settings.contact }),
    );
    if (answer.kind === 'page') return answer;
    throw failure(answer.kind === 'failure' ? answer.detail : 'it sent no page');
  }

  #inTurn<Result>(host: string, crawlDelayMs: number, request: () => Promise<Result>): Promise<Result> {
    const gap = (): Promise<void> => sleep(Math.max(crawlDelayMs, this.#settings.delayMs));
    const turn = (this.#lastTurns.get(host)?.then(gap, gap) ?? Promise.resolve()).then(request);
    this.#lastTurns.set(host, turn);
    return turn;
  }

  async #readRobots(origin: string): Promise<RobotsRules | string> {
    const answer = await follow(`${origin}/robots.txt`, {
      allowPrivate: true,
      headers: { 'user-agent': userAgent(this.#settings.contact) },
      limits: ROBOTS_LIMITS,
      wantsBody: isSuccess,
      truncate: true,
    });
    if ('cause' in answer) return answer.cause === 'redirect-loop' ? NO_RULES : answer.detail;
    if (answer.status === 429 || answer.status >= 500)
      return `for robots.txt, ${failureOfStatus(answer.status).detail}`;
    return isSuccess(answer.status) ? parseRobots(answer.body) : NO_RULES;
  }
}
