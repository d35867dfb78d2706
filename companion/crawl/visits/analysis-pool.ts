import { EventEmitter } from 'node:events';
import { availableParallelism } from 'node:os';
import { setImmediate as yieldToEvents } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import pLimit from 'p-limit';
import { Piscina } from 'piscina';
import { fetchProblem } from '../../../core/messages/english.ts';
import { builtEntry } from '../../paths.ts';
import type { Analysis, AnalysisSetup, Analyser, ReceivedPage } from './analysis.ts';

const PAGE_TIME_LIMIT_MS = 20_000;
const HEAP_LIMIT_MB = 1024;
/** A thread takes longer to start than this many pages take to read. */
const PAGES_BEFORE_THREADS = 40;
/** This many pages waiting for the main thread show that they come faster than it reads. */
const WAITING_BEFORE_THREADS = 8;
/** A larger page always goes to a thread, which can be ended if the page proves too much. */
const MAX_INLINE_BYTES = 512 * 1024;
/** Pages sent ahead to each thread, so that it is not left idle while the main thread is busy. */
const BACKLOG = 12;
/** One a core, since the main thread mostly waits for them. It cannot store what more than three would read. */
const MAX_THREADS = Math.min(3, availableParallelism());
/** Smaller pages take longer to store than to read, so a second thread would only take memory. */
const SMALL_PAGE_BYTES = 8 * 1024;

/**
 * Reading a page runs through hundreds of functions and has no hot loop. With V8's usual inlining, compiling
 * them takes about a fifth of the CPU time of a crawl's first thousands of pages.
 */
const LESS_INLINING = '--max-inlined-bytecode-size-cumulative=250';
/** For the same reason, only what has run ten times as long as usual is optimised. Later Nodes lack the flag. */
const LATER_OPTIMISING = process.versions.node.startsWith('20.') ? ['--interrupt-budget=700000'] : [];
/** On a machine with much memory V8 would let a heap grow to four times what it holds before collecting. */
const LESS_GARBAGE = '--heap-growing-percent=100';

/** A thread answers in JSON text, which crosses faster than objects, and is what a queue would give. */
type Threads = Piscina<ReceivedPage, string>;

/** Piscina counts a thread with one abortable task as full, and would send nothing ahead to it. */
const loadOf = (thread: { isRunningAbortableTask: boolean; currentUsage: number }): number =>
  thread.isRunningAbortableTask ? 1 : thread.currentUsage;

/**
 * Reads pages on worker threads, and on the main thread until one is ready. A thread that crashes or hangs
 * loses its whole backlog, so those pages are read again one by one on a spare thread, where only the culprit fails.
 */
export class AnalysisPool {
  readonly #setup: AnalysisSetup;
  readonly #readInline: Analyser;
  readonly #onMainThread = pLimit(1);
  // Pages wait in these two queues and not in Piscina's, where their time limit would be running.
  readonly #onSharedThread = pLimit(BACKLOG);
  readonly #onSpareThread = pLimit(1);
  #shared: Threads | undefined;
  #spare: Threads | undefined;
  #isReady = false;
  #pages = 0;
  #bytes = 0;
  #isClosed = false;

  constructor(setup: AnalysisSetup, readInline: Analyser) {
    for (const flag of [LESS_INLINING, ...LATER_OPTIMISING, LESS_GARBAGE]) setFlagsFromString(flag);
    this.#setup = setup;
    this.#readInline = readInline;
  }

  async read(page: ReceivedPage): Promise<Analysis> {
    this.#bytes += page.body.length;
    const isLarge = page.body.length > MAX_INLINE_BYTES;
    const isBehind = this.#onMainThread.pendingCount >= WAITING_BEFORE_THREADS;
    if (++this.#pages > PAGES_BEFORE_THREADS || isLarge || isBehind) this.#shared ??= this.#startShared();
    if (isLarge || this.#isReady) return this.#readShared(page);
    // One page a turn of the event loop, so that fetching and the threads are served in between.
    const { result } = await this.#onMainThread(async () => {
      await yieldToEvents();
      return { result: this.#isReady ? this.#readShared(page) : this.#readInline(page) };
    });
    return result;
  }

  /** Pages that are still being read get no answer: they have not failed. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.#onMainThread.clearQueue();
    await Promise.all([this.#shared?.destroy(), this.#spare?.destroy()]);
  }

  #readShared(page: ReceivedPage): Promise<Analysis> {
    const isFirstInLine = this.#onSharedThread.activeCount === 0;
    const result = this.#onSharedThread(() => this.#run(this.#shared!, page));
    return isFirstInLine ? result : result.catch(() => this.#readAlone(page));
  }

  #readAlone(page: ReceivedPage): Promise<Analysis> {
    this.#spare ??= this.#start({ minThreads: 0, maxThreads: 1, idleTimeout: 1000 });
    return this.#onSpareThread(() => this.#run(this.#spare!, page));
  }

  #run(threads: Threads, page: ReceivedPage): Promise<Analysis> {
    return new Promise((resolve, reject) => {
      if (this.#isClosed) return;
      // Piscina takes an emitter as a signal too, and making an `AbortController` costs more than sending the page.
      const deadline = new EventEmitter();
      const timer = setTimeout(() => {
        reject(new Error(fetchProblem('tookLong', { seconds: PAGE_TIME_LIMIT_MS / 1000 })));
        deadline.emit('abort');
      }, PAGE_TIME_LIMIT_MS);
      // The thread is given a copy, since the page is still to be stored, and perhaps to be read again.
      const body = new Uint8Array(page.body);
      threads
        .run({ ...page, body }, { signal: deadline, transferList: [body.buffer] })
        .then((json) => resolve(JSON.parse(json) as Analysis))
        .catch((error) => this.#isClosed || reject(error))
        .finally(() => clearTimeout(timer));
    });
  }

  #startShared(): Threads {
    const maxThreads = this.#bytes < this.#pages * SMALL_PAGE_BYTES ? 1 : MAX_THREADS;
    this.#onSharedThread.concurrency = maxThreads * BACKLOG;
    return this.#start({
      minThreads: 1,
      maxThreads,
      idleTimeout: Infinity,
      concurrentTasksPerWorker: BACKLOG,
      loadBalancer: (_page, threads) =>
        threads.filter((thread) => loadOf(thread) < BACKLOG).sort((a, b) => loadOf(a) - loadOf(b))[0] ?? null,
    }).once('message', () => (this.#isReady = true));
  }

  #start(options: ConstructorParameters<typeof Piscina>[0]): Threads {
    const threads: Threads = new Piscina({
      filename: builtEntry('analysis-worker'),
      workerData: this.#setup,
      resourceLimits: { maxOldGenerationSizeMb: HEAP_LIMIT_MB },
      // With atomics, a thread answers for its whole backlog at once, and then waits.
      atomics: 'disabled',
      recordTiming: false,
      ...options,
    });
    // A thread that dies between pages is replaced, and no page is the worse for it.
    return threads.on('error', () => {});
  }
}
