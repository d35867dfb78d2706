import { steadyNow } from '../clock.ts';
import { UserError } from '../../core/errors.ts';
import { crawlProblem } from '../../core/messages/english.ts';
import { spentBudgets } from '../../core/focus/standing.ts';
import { userAgent } from '../net/headers.ts';
import { readSettings } from '../store/meta.ts';
import { gapMs, takeRequests, visitFor } from './dispatch.ts';
import { followClassChanges } from './model-changes.ts';
import { recordResult } from './outcomes/record.ts';
import { settleHeldAnswers } from './outcomes/settle.ts';
import type { Lease } from '../runs/lease.ts';
import { PATIENCE_MS } from './politeness/hosts.ts';
import type { CrawlRequest, Run } from './state/run-state.ts';
import type { Visitor, VisitResult } from './visits/visit.ts';

/** Why a run ended. `halted`: the crawl was paused, stopped or taken over from outside. */
export type Ending = 'exhausted' | 'pages' | 'bytes' | 'time' | 'interrupted' | 'halted' | 'offline';

/** A pause from another process is noticed within this time. */
const LONGEST_SLEEP_MS = 250;
/** How long a run that must end still waits for the answers that are on their way. */
const GRACE_MS = 1000;
/** How long a result may wait for others to share its commit, which costs about as much as storing it. */
const LINGER_MS = 25;

/**
 * Drives one run in steps. Each step is one transaction that records the results that have come, frees their
 * hosts and takes the next requests. A request keeps its place among the `concurrency` until its result is committed,
 * so a crash repeats only that many requests.
 */
export class Coordinator {
  readonly #run: Run;
  readonly #visitor: Visitor;
  readonly #lease: Lease;
  readonly #userAgent: string;
  readonly #answered: { request: CrawlRequest; at: number }[] = [];
  readonly #results: { request: CrawlRequest; result: VisitResult }[] = [];
  #active = 0;
  #steppedAt = steadyNow();
  #ending: { why: Ending; by: number } | null = null;
  #fault: { error: unknown } | null = null;
  #wake = (): void => {};
  #linger: NodeJS.Timeout | undefined;

  constructor(run: Run, visitor: Visitor, lease: Lease) {
    this.#run = run;
    this.#visitor = visitor;
    this.#lease = lease;
    this.#userAgent = userAgent(readSettings(run.db).contact);
  }

  async drive(afterStep: () => void): Promise<Ending> {
    for (;;) {
      if (this.#fault) throw this.#fault.error;
      for (const request of this.#run.db.transaction(() => this.#step())) this.#start(request);
      const now = steadyNow();
      if (this.#ending && (this.#active === 0 || now >= this.#ending.by)) {
        this.#run.db.transaction(() => {
          followClassChanges(this.#run);
          settleHeldAnswers(this.#run);
          this.#saveProgress(now);
        });
        return this.#ending.why;
      }
      afterStep();
      await this.#sleep(this.#room() > 0 ? this.#run.hosts.nextDueAt(now) - steadyNow() : LONGEST_SLEEP_MS);
    }
  }

  #step(): CrawlRequest[] {
    const run = this.#run;
    followClassChanges(run);
    for (const { request, result } of this.#results.splice(0)) {
      recordResult(run, request, result);
      this.#active -= 1;
    }
    for (const { request, at } of this.#answered.splice(0)) this.#freeHost(request, at);
    const now = steadyNow();
    const isIdle = (): boolean => this.#active === 0 && run.hosts.nextDueAt(now) > now + PATIENCE_MS;
    run.network.review(isIdle(), now);
    this.#endIf(this.#limitReached(), now);
    const requests = takeRequests(run, this.#room(), now);
    this.#active += requests.length;
    if (isIdle() && !run.network.hasDoubts) this.#endIf('exhausted', now);
    if (!this.#saveProgress(now)) this.#endIf('halted', now);
    return requests;
  }

  #endIf(why: Ending | null, now: number): void {
    if (why) this.#ending ??= { why, by: now + GRACE_MS };
  }

  #limitReached(): Ending | null {
    const { crawl, counts, options, network } = this.#run;
    const [spent] = spentBudgets(crawl.settings, counts);
    if (spent) return spent;
    if (options.signal?.aborted) return 'interrupted';
    return network.isLost && !options.waitForNetwork ? 'offline' : null;
  }

  /** Any request in flight may yet be a page, which is what makes `maxPages` exact. */
  #room(): number {
    const { crawl, counts } = this.#run;
    const { concurrency, maxPages } = crawl.settings;
    return this.#ending ? 0 : Math.min(concurrency, (maxPages ?? Infinity) - counts.pages) - this.#active;
  }

  /** Returns whether the crawl is still to run. */
  #saveProgress(now: number): boolean {
    const { counts } = this.#run;
    // A laptop's sleep is not crawling time.
    counts.activeMs += Math.max(0, Math.min(now - this.#steppedAt, 10_000));
    this.#steppedAt = now;
    const state = this.#lease.save('tally', counts);
    if (!state) throw new UserError(crawlProblem('takenOver'));
    return state === 'running';
  }

  #freeHost(request: CrawlRequest, endedAt: number): void {
    const host = this.#run.hosts.edit(request.host);
    host.busy = false;
    host.readyAt = Math.max(host.readyAt, endedAt + gapMs(this.#run, host));
    this.#run.turns.giveBack(host.name, endedAt, host.readyAt);
  }

  #start(request: CrawlRequest): void {
    let isAnswered = false;
    const onAnswered = (): void => {
      if (!isAnswered) this.#answered.push({ request, at: steadyNow() });
      isAnswered = true;
      this.#wakeSoon();
    };
    this.#visitor.visit(visitFor(this.#run, request, this.#userAgent), onAnswered).then(
      (result) => {
        this.#results.push({ request, result });
        onAnswered();
      },
      (error: unknown) => {
        this.#fault ??= { error };
        this.#wake();
      },
    );
  }

  #wakeSoon(): void {
    if (this.#room() > 0 || this.#results.length >= this.#active / 3) this.#wake();
    else this.#linger ??= setTimeout(() => this.#wake(), LINGER_MS);
  }

  /** Ends after the event loop's next turn at the earliest, so that one step takes all that has come. */
  async #sleep(ms: number): Promise<void> {
    if (ms > 0) {
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
        timer = setTimeout(resolve, Math.min(ms, LONGEST_SLEEP_MS));
      });
      clearTimeout(timer);
    }
    await new Promise(setImmediate);
    clearTimeout(this.#linger);
    this.#linger = undefined;
  }
}
