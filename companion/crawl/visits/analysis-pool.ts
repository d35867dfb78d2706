import { availableParallelism } from 'node:os';
import { setImmediate as yieldToEvents } from 'node:timers/promises';
import { AnalysisThread, type AnalysisJob } from './analysis-thread.ts';
import {
  createReader,
  type AnalysisSetup,
  type Reader,
  type PageAnalysisResult,
  type ReceivedPage,
} from './analysis.ts';

/** A thread takes longer to start than this many pages take to read. */
const PAGES_BEFORE_THREADS = 40;
/** A larger page always goes to a thread, which can be ended if the page proves too much. */
const MAX_INLINE_BYTES = 512 * 1024;
/** Pages sent ahead to each thread, so that it is not left idle while the main thread is busy. */
const BACKLOG = 6;
/** The main thread cannot store what more threads than this would read. */
const MAX_THREADS = Math.min(3, Math.max(1, availableParallelism() - 1));
/** Smaller pages take longer to store than to read, so a second thread would only take memory. */
const SMALL_PAGE_BYTES = 8 * 1024;

/** Reads pages on worker threads, which start as the load calls for them. The main thread reads the overflow. */
export class AnalysisPool {
  readonly #setup: AnalysisSetup;
  readonly #readInline: Reader;
  readonly #threads: AnalysisThread[] = [];
  readonly #waiting: AnalysisJob[] = [];
  #pages = 0;
  #bytes = 0;
  #isHelping = false;

  static async start(setup: AnalysisSetup): Promise<AnalysisPool> {
    return new AnalysisPool(setup, await createReader(setup));
  }

  private constructor(setup: AnalysisSetup, readInline: Reader) {
    this.#setup = setup;
    this.#readInline = readInline;
  }

  read(page: ReceivedPage): Promise<PageAnalysisResult> {
    return new Promise((resolve, reject) => {
      const job = { page, resolve, reject };
      this.#pages += 1;
      this.#bytes += page.body.length;
      if (page.body.length > MAX_INLINE_BYTES) return this.#leastBusyThread().take(job);
      this.#waiting.push(job);
      this.#feedThreads();
      if (!this.#isHelping) void this.#help();
    });
  }

  async close(): Promise<void> {
    this.#waiting.length = 0;
    await Promise.all(this.#threads.map((thread) => thread.close()));
  }

  #feedThreads(): void {
    while (this.#waiting.length > 0 && this.#pages > PAGES_BEFORE_THREADS) {
      const thread = this.#leastBusyThread();
      if (!thread.isReady || thread.load >= BACKLOG) return;
      for (const job of this.#waiting.splice(0, 1)) thread.take(job);
    }
  }

  /** One page a turn of the event loop, so that fetching and the threads are served in between. */
  async #help(): Promise<void> {
    this.#isHelping = true;
    while (this.#waiting.length > 0) {
      await yieldToEvents();
      this.#feedThreads();
      const job = this.#waiting.shift();
      if (job) await this.#readInline(job.page).then(job.resolve, job.reject);
    }
    this.#isHelping = false;
  }

  #leastBusyThread(): AnalysisThread {
    const [least] = this.#threads.sort((a, b) => a.load - b.load);
    const mostThreads = this.#bytes < this.#pages * SMALL_PAGE_BYTES ? 1 : MAX_THREADS;
    if (least && (least.load < BACKLOG / 2 || this.#threads.length >= mostThreads)) return least;
    const added = new AnalysisThread(this.#setup);
    this.#threads.push(added);
    return added;
  }
}
