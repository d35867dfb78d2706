import { steadyNow } from '../clock.ts';
import { setImmediate as yieldToEvents } from 'node:timers/promises';
import { refreshDirectory } from '../directory/refresh.ts';
import { surveyAndRead } from '../directory/survey.ts';
import { readSettings } from '../store/meta.ts';
import { evictPages } from '../pages/evict.ts';
import { withRate } from './records.ts';
import type { Run } from './state/run-state.ts';
import { saveFocus } from './state/setup.ts';

/** The event loop is held for about this long at a time while the directory is brought up to date. */
const REFRESH_SLICE_MS = 100;
/** A task takes at most about this share of the run's time. */
const TASK_SHARE = 0.03;
/** A drained domain is surveyed once, now or at the end, so that work may take more. */
const DRAINED_SHARE = 0.3;
const DRAINED_SLICE_MS = 30;

interface Task {
  everyMs: number;
  share: number;
  dueAt: number;
  work(): unknown;
}

/** The work that a run does now and then, beside fetching. */
export class PeriodicWork {
  readonly #run: Run;
  readonly #tasks: Task[];
  #wasOffline = false;

  constructor(run: Run) {
    this.#run = run;
    const every = (everyMs: number, work: () => unknown, share = TASK_SHARE): Task => ({
      everyMs,
      share,
      work,
      dueAt: steadyNow() + everyMs,
    });
    this.#tasks = [
      every(100, () => this.#report()),
      every(100, () => this.#surveyDrained(), DRAINED_SHARE),
      every(2000, () => refreshDirectory(run.db, { budgetMs: REFRESH_SLICE_MS })),
      every(5000, () => saveFocus(run)),
      every(10_000, () => this.#evict()),
    ];
  }

  doWhatIsDue(): void {
    for (const task of this.#tasks) {
      const startedAt = steadyNow();
      if (startedAt < task.dueAt) continue;
      task.work();
      task.dueAt = startedAt + Math.max(task.everyMs, (steadyNow() - startedAt) / task.share);
    }
  }

  /** A run that is being stopped does not wait for the directory: a later refresh finds the stale entries. */
  async finish(isHurried: boolean): Promise<void> {
    const { db, options } = this.#run;
    saveFocus(this.#run);
    this.#evict();
    while (!refreshDirectory(db, { budgetMs: REFRESH_SLICE_MS }) && !isHurried && !options.signal?.aborted) {
      await yieldToEvents();
    }
  }

  #surveyDrained(): void {
    const { db, crawl, openDomains } = this.#run;
    const deadline = steadyNow() + DRAINED_SLICE_MS;
    db.transaction(() => {
      for (const domain of openDomains.takeDrained()) {
        surveyAndRead(db, domain, crawl.settings.profile);
        if (steadyNow() > deadline) return;
      }
    });
  }

  #evict(): void {
    const { db, options } = this.#run;
    const { storageBudgetMb } = readSettings(db);
    const count = evictPages(db, storageBudgetMb * 2 ** 20);
    if (count > 0)
      options.onNotice?.(
        `${count} stored pages were deleted to stay within storageBudgetMb=${storageBudgetMb}`,
      );
  }

  #report(): void {
    const { crawl, counts, options, network } = this.#run;
    if (network.isLost !== this.#wasOffline && options.waitForNetwork) {
      options.onNotice?.(
        network.isLost ? 'The network is lost. The crawl waits for it.' : 'The network is back.',
      );
    }
    this.#wasOffline = network.isLost;
    options.onProgress?.({ ...crawl, ...withRate(counts) });
  }
}
