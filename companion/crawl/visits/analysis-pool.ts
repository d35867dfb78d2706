import { availableParallelism } from 'node:os';
import { AnalysisThread } from './analysis-thread.ts';
import {
  createReader,
  type AnalysisSetup,
  type Reader,
  type Reading,
  type ReceivedPage,
} from './analysis.ts';

/** A thread takes longer to start than this many pages take to read. */
const PAGES_BEFORE_THREADS = 40;
/** A larger page always goes to a thread, which can be ended if the page proves too much. */
const MAX_INLINE_BYTES = 512 * 1024;
/** With this many pages waiting at every thread, the main thread reads the next one itself. */
const BACKLOG = 6;
const MAX_THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));

/** Reads pages on worker threads, which are started as the load calls for them. */
export class AnalysisPool {
  readonly #setup: AnalysisSetup;
  readonly #readInline: Reader;
  readonly #threads: AnalysisThread[] = [];
  #pages = 0;

  static async start(setup: AnalysisSetup): Promise<AnalysisPool> {
    return new AnalysisPool(setup, await createReader(setup));
  }

  private constructor(setup: AnalysisSetup, readInline: Reader) {
    this.#setup = setup;
    this.#readInline = readInline;
  }

  read(page: ReceivedPage): Promise<Reading> {
    this.#pages += 1;
    const isLarge = page.body.length > MAX_INLINE_BYTES;
    if (!isLarge && this.#pages <= PAGES_BEFORE_THREADS) return this.#readInline(page);
    const thread = this.#leastBusyThread();
    return isLarge || (thread.isReady && thread.load < BACKLOG) ? thread.read(page) : this.#readInline(page);
  }

  async close(): Promise<void> {
    await Promise.all(this.#threads.map((thread) => thread.close()));
  }

  #leastBusyThread(): AnalysisThread {
    const [least] = this.#threads.sort((a, b) => a.load - b.load);
    if (least && (least.load < 2 || this.#threads.length >= MAX_THREADS)) return least;
    const added = new AnalysisThread(this.#setup);
    this.#threads.push(added);
    return added;
  }
}
