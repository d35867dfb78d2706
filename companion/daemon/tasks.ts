import { describeFailure } from '../failure.ts';

type Work = (signal: AbortSignal) => Promise<unknown>;

/** The companion's long work, at most one task of a name. */
export class Tasks {
  readonly #running = new Map<string, Promise<void>>();
  readonly #log: (message: string) => void;
  #controller = new AbortController();

  constructor(log: (message: string) => void) {
    this.#log = log;
  }

  get names(): string[] {
    return [...this.#running.keys()];
  }

  run(name: string, work: Work): void {
    const { signal } = this.#controller;
    if (signal.aborted || this.#running.has(name)) return;
    const task = Promise.resolve()
      .then(() => work(signal))
      .catch((error: unknown) => signal.aborted || this.#log(`${name} failed: ${describeFailure(error)}`))
      .then(() => void this.#running.delete(name));
    this.#running.set(name, task);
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
