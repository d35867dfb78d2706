import { createHash, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { messageOf } from '../../core/errors.ts';
import { fetchProblem } from '../../core/messages/english.ts';
import type { AnalysisSetup } from '../crawl/visits/analysis.ts';
import type { FailureResult, Visit, Visitor, VisitResult } from '../crawl/visits/visit.ts';
import { fromJsonForm, toJsonForm } from '../pages/packing.ts';
import { briefly, connect } from './connect.ts';
import { keys, LEFTOVER_MS, VISITS_QUEUE, type JobResult, type VisitJob } from './protocol.ts';

const SWEEP_MS = 1500;
const SILENCE_BEFORE_NOTICE_MS = 5000;
/** A page that kills every worker that takes it must not go round for ever. */
const MOST_SENDS = 4;
const RESULTS_AT_ONCE = 200;

const GIVEN_UP: FailureResult = {
  kind: 'failure',
  cause: 'unreadable',
  detail: fetchProblem('workersFailed'),
  status: null,
  retryAfterMs: null,
};

interface OpenVisit {
  job: VisitJob;
  sends: number;
  wasMissing: boolean;
  resolve(result: VisitResult): void;
}

/** Hands visits to `noren worker` processes. */
export class QueueVisitor implements Visitor {
  readonly #redis: Redis;
  readonly #listener: Redis;
  readonly #queue: Queue<VisitJob>;
  readonly #crawl: string;
  readonly #setup: { json: string; hash: string };
  readonly #onNotice: (text: string) => void;
  readonly #open = new Map<string, OpenVisit>();
  readonly #unsent: OpenVisit[] = [];
  readonly #closing = new AbortController();
  #heardAt = Date.now();

  /** `crawl` is the same for every run of a crawl, so that a new run voids the jobs of a killed one. */
  static async open(
    address: string,
    crawl: string,
    setup: AnalysisSetup,
    onNotice: (text: string) => void,
  ): Promise<Visitor> {
    const visitor = new QueueVisitor(await connect(address, onNotice), crawl, setup, onNotice);
    await visitor.#redis.del(keys.wanted(crawl), keys.results(crawl));
    await visitor.#renewSetup();
    void visitor.#keepDoing(() => visitor.#receive());
    void visitor.#keepDoing(() =>
      sleep(SWEEP_MS, null, { signal: visitor.#closing.signal }).then(() => visitor.#sweep()),
    );
    return visitor;
  }

  private constructor(redis: Redis, crawl: string, setup: AnalysisSetup, onNotice: (text: string) => void) {
    const json = JSON.stringify(setup);
    this.#redis = redis;
    this.#listener = redis.duplicate().on('error', () => {});
    this.#queue = new Queue<VisitJob>(VISITS_QUEUE, {
      connection: redis,
      streams: { events: { maxLen: 100 } },
    });
    this.#queue.on('error', () => {});
    this.#crawl = crawl;
    this.#setup = { json, hash: createHash('sha256').update(json).digest('hex') };
    this.#onNotice = onNotice;
  }

  visit({ stored, ...request }: Visit): Promise<VisitResult> {
    const visit = { ...request, stored: stored && toJsonForm(stored) };
    return new Promise((resolve) => {
      const job = { id: randomUUID(), crawl: this.#crawl, setup: this.#setup.hash, visit };
      const open = { job, sends: 0, wasMissing: false, resolve };
      this.#open.set(job.id, open);
      // The coordinator starts many visits in one step, and they travel together.
      if (this.#unsent.push(open) === 1)
        queueMicrotask(() => void this.#send(this.#unsent.splice(0)).catch((error) => this.#report(error)));
    });
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await briefly(
      this.#redis.del(keys.wanted(this.#crawl), keys.results(this.#crawl)).then(() => this.#queue.close()),
    );
    this.#listener.disconnect();
    this.#redis.disconnect();
  }

  #report(error: unknown): void {
    if (!this.#closing.signal.aborted)
      this.#onNotice(`The queue failed, and is tried again: ${messageOf(error)}`);
  }

  async #keepDoing(work: () => Promise<void>): Promise<void> {
    while (!this.#closing.signal.aborted) {
      await work().catch((error: unknown) => {
        this.#report(error);
        return this.#closing.signal.aborted ? null : sleep(SWEEP_MS);
      });
    }
  }

  async #send(visits: OpenVisit[]): Promise<void> {
    const wanted = keys.wanted(this.#crawl);
    await this.#redis
      .multi()
      .sadd(
        wanted,
        visits.map(({ job }) => job.id),
      )
      .pexpire(wanted, LEFTOVER_MS)
      .exec();
    await this.#queue.addBulk(
      visits.map(({ job }) => ({
        name: 'visit',
        data: job,
        opts: { jobId: job.id, removeOnComplete: true, removeOnFail: true },
      })),
    );
    for (const visit of visits) Object.assign(visit, { sends: visit.sends + 1, wasMissing: false });
  }

  async #receive(): Promise<void> {
    const results = keys.results(this.#crawl);
    const first = await this.#listener.blpop(results, 1);
    if (!first) return;
    const others = await this.#listener.lpop(results, RESULTS_AT_ONCE);
    this.#heardAt = Date.now();
    for (const text of [first[1], ...(others ?? [])]) this.#settle(JSON.parse(text) as JobResult);
  }

  #settle({ id, result }: JobResult): void {
    this.#open.get(id)?.resolve(result.kind === 'page' ? fromJsonForm(result) : result);
    this.#open.delete(id);
  }

  async #renewSetup(): Promise<void> {
    const key = keys.setup(this.#setup.hash);
    if (!(await this.#redis.pexpire(key, LEFTOVER_MS)))
      await this.#redis.set(key, this.#setup.json, 'PX', LEFTOVER_MS);
  }

  /** Sends again what Redis has lost. A job that has just ended is missing too, so it takes two sweeps. */
  async #sweep(): Promise<void> {
    await this.#renewSetup();
    await this.#redis.pexpire(keys.wanted(this.#crawl), LEFTOVER_MS);
    const visits = [...this.#open.values()];
    const exists = await Promise.all(visits.map(({ job }) => this.#redis.exists(this.#queue.toKey(job.id))));
    const lost = visits.filter(
      (visit, at) => visit.wasMissing && !exists[at] && this.#open.has(visit.job.id),
    );
    visits.forEach((visit, at) => (visit.wasMissing = !exists[at]));
    for (const { job, sends } of lost)
      if (sends >= MOST_SENDS) this.#settle({ id: job.id, result: GIVEN_UP });
    const again = lost.filter(({ sends }) => sends < MOST_SENDS);
    if (again.length > 0) await this.#send(again);
    await this.#noticeNoWorker();
  }

  async #noticeNoWorker(): Promise<void> {
    if (this.#open.size === 0 || Date.now() - this.#heardAt < SILENCE_BEFORE_NOTICE_MS) return;
    if ((await this.#queue.getActiveCount()) > 0) return;
    this.#onNotice(
      'Waiting for a worker: start `noren worker --queue ADDRESS`, of the same version as this one.',
    );
    this.#heardAt = Infinity;
  }
}
