import { describeFailure } from '../failure.ts';
import type { Database } from '../store/database.ts';
import { waitUntil } from '../wait.ts';
import { runJob, type Job } from './job.ts';
import { isBeingRun, type RunName } from './lease.ts';

export interface RunKind {
  /** Takes the run's lease and does it. Returns a line for the log. */
  job: Job<{ id: number }, string>;
  /** The runs that go on when the companion starts. */
  interrupted(db: Database): number[];
  onJobFailed?(db: Database, id: number, error: unknown): void;
}

/** The companion's long work, as named tasks: `crawl 3`, `recheck`. At most one of a name runs at a time. */
export class Runner {
  readonly #running = new Map<string, Promise<void>>();
  readonly #db: Database;
  readonly #log: (message: string) => void;
  readonly #kinds: Record<RunName, RunKind>;
  #controller = new AbortController();

  constructor(db: Database, log: (message: string) => void, kinds: Record<RunName, RunKind>) {
    this.#db = db;
    this.#log = log;
    this.#kinds = kinds;
  }

  get taskNames(): string[] {
    return [...this.#running.keys()];
  }

  /** A failure is logged. The signal fires when the companion stops: leave the work resumable and return. */
  startTask(name: string, work: (signal: AbortSignal) => Promise<unknown>): void {
    const { signal } = this.#controller;
    if (signal.aborted || this.#running.has(name)) return;
    const task = Promise.resolve()
      .then(() => work(signal))
      .catch((error: unknown) => signal.aborted || this.#log(`${name} failed: ${describeFailure(error)}`))
      .then(() => void this.#running.delete(name));
    this.#running.set(name, task);
  }

  startRun(kind: RunName, id: number): void {
    const { job, onJobFailed } = this.#kinds[kind];
    const name = `${kind} ${id}`;
    const onNotice = (text: string): void => this.#log(`${name}: ${text}`);
    this.startTask(name, async (signal) => {
      try {
        if (!isBeingRun(this.#db, kind, id))
          onNotice(await runJob(this.#db, job, { id }, { signal, onNotice }));
      } catch (error) {
        if (!signal.aborted) onJobFailed?.(this.#db, id, error);
        throw error;
      }
    });
  }

  /** Resolves once the run shows as running, or has failed to start. `prepare` is called if it must be started. */
  async ensureRunning(kind: RunName, id: number, prepare?: () => void): Promise<void> {
    const isSettled = (): boolean => !this.#running.has(`${kind} ${id}`) || isBeingRun(this.#db, kind, id);
    // A run that was just stopped gives up its lease a moment before its task ends.
    await waitUntil(isSettled);
    if (isBeingRun(this.#db, kind, id)) return;
    prepare?.();
    this.startRun(kind, id);
    await waitUntil(isSettled);
  }

  resumeInterrupted(): void {
    for (const kind of Object.keys(this.#kinds) as RunName[]) {
      for (const id of this.#kinds[kind].interrupted(this.#db)) this.startRun(kind, id);
    }
  }

  /** Stops every task, and starts none from then on. */
  async halt(): Promise<void> {
    this.#controller.abort();
    await Promise.all(this.#running.values());
  }

  async whileHalted(work: () => void): Promise<void> {
    await this.halt();
    try {
      work();
    } finally {
      this.#controller = new AbortController();
    }
  }
}
