import { Worker } from 'node:worker_threads';
import { builtEntry } from '../../paths.ts';
import type { AnalysisSetup, PageAnalysisResult, ReceivedPage } from './analysis.ts';

const PAGE_TIME_LIMIT_MS = 20_000;
const HEAP_LIMIT_MB = 1024;

/** Sent as JSON text, so that a result is the same whether it came from a thread or through a queue. */
export type ThreadMessage = { ready: true } | { reading: PageAnalysisResult } | { error: string };

export interface AnalysisJob {
  page: ReceivedPage;
  resolve(reading: PageAnalysisResult): void;
  reject(error: Error): void;
}

/** One worker thread, which reads pages in order. A page that hangs or crashes it fails alone. */
export class AnalysisThread {
  isReady = false;
  readonly #setup: AnalysisSetup;
  readonly #jobs: AnalysisJob[] = [];
  #worker: Worker | undefined;
  #deadline: NodeJS.Timeout | undefined;

  constructor(setup: AnalysisSetup) {
    this.#setup = setup;
    this.#worker = this.#spawn();
  }

  get load(): number {
    return this.#jobs.length;
  }

  take(job: AnalysisJob): void {
    this.#worker ??= this.#spawn();
    this.#worker.postMessage(job.page);
    if (this.#jobs.push(job) === 1) this.#restartDeadline();
  }

  async close(): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    this.isReady = false;
    clearTimeout(this.#deadline);
    await worker?.removeAllListeners('message').terminate();
  }

  #spawn(): Worker {
    const resourceLimits = { maxOldGenerationSizeMb: HEAP_LIMIT_MB };
    const worker = new Worker(builtEntry('analysis-worker'), { workerData: this.#setup, resourceLimits });
    worker.on('message', (text: string) => this.#receive(JSON.parse(text) as ThreadMessage));
    worker.on('error', (error: Error) => worker === this.#worker && this.#abandonPage(error));
    return worker;
  }

  #receive(message: ThreadMessage): void {
    if ('ready' in message) this.isReady = true;
    else if ('reading' in message) this.#jobs.shift()?.resolve(message.reading);
    else this.#jobs.shift()?.reject(new Error(message.error));
    this.#restartDeadline();
  }

  #restartDeadline(): void {
    clearTimeout(this.#deadline);
    if (this.#jobs.length === 0) return;
    const giveUp = (): void => this.#abandonPage(new Error(`it took over ${PAGE_TIME_LIMIT_MS / 1000} s`));
    this.#deadline = setTimeout(giveUp, PAGE_TIME_LIMIT_MS);
  }

  #abandonPage(error: Error): void {
    void this.close();
    const [culprit, ...others] = this.#jobs.splice(0);
    if (!culprit) return;
    culprit.reject(error);
    this.#worker = this.#spawn();
    for (const job of others) this.take(job);
  }
}
