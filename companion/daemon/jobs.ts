import type { FindRequest } from '../../core/protocol/routes/collections.ts';
import type { Upload } from '../../core/protocol/routes/models.ts';
import type { Database } from '../store/database.ts';

/** Tells how far the work has come. Call it freely: reports that come too fast are dropped. */
export type Report = (message: string) => void;

export interface JobContext {
  db: Database;
  report: Report;
  onNotice(text: string): void;
  /** A job that asks for the signal is given time to stop cleanly. Any other is simply ended. */
  stopSignal(): AbortSignal;
}

// oxlint-disable typescript/explicit-module-boundary-types -- each returns what the function behind it does
/** The heavy work, each piece of which runs in a process of its own and loads only its own code. */
export const jobs = {
  async crawl({ id }: { id: number }, { db, stopSignal, onNotice }: JobContext) {
    const options = { signal: stopSignal(), onNotice };
    return (await import('../crawl/run.ts')).runCrawl(db, id, options);
  },
  async collect({ id }: { id: number }, { db, stopSignal, onNotice }: JobContext) {
    const options = { signal: stopSignal(), onNotice };
    return (await import('../collect/run.ts')).runCollection(db, id, options);
  },
  /** Reports the number of sites dealt with. */
  async recheck({ ids }: { ids: string[] }, { db, stopSignal, report }: JobContext) {
    const options = { signal: stopSignal(), onProgress: (checked: number) => report(String(checked)) };
    const { entriesToRecheck } = await import('../collect/recheck-choice.ts');
    const outcomes = await (
      await import('../collect/recheck.ts')
    ).recheck(db, entriesToRecheck(db, { ids }), options);
    return {
      checked: outcomes.length,
      changed: outcomes.filter(({ hasChanged }) => hasChanged).length,
      unreachable: outcomes.filter(({ problem }) => problem).length,
    };
  },
  async findOfficial(request: FindRequest, { db }: JobContext) {
    return (await import('../collect/find/find-official.ts')).findOfficial(db, request);
  },
  async refit({ model }: { model: string }, { db, report }: JobContext) {
    return (await import('../models/fit.ts')).fitIfStale(db, model, report);
  },
  async train(input: { model: string; files: Upload[]; className?: string }, { db, report }: JobContext) {
    return (await import('../learn/uploads.ts')).trainFromUploads(db, input, report);
  },
  async evaluate({ model, folds }: { model: string; folds: number }, { db, report }: JobContext) {
    return (await import('../learn/evaluation.ts')).evaluateOwnLabels(db, model, folds, report);
  },
  async suggest({ model, limit }: { model: string; limit: number }, { db, report }: JobContext) {
    return (await import('../learn/suggest.ts')).suggestPages(db, model, limit, report);
  },
  async export({ model, withLabels }: { model: string; withLabels: boolean }, { db }: JobContext) {
    return (await import('../learn/exchange.ts')).exportModel(db, model, withLabels);
  },
  async import({ text, ...options }: { text: string; model?: string; replace: boolean }, { db }: JobContext) {
    return (await import('../learn/exchange.ts')).importModel(db, text, options);
  },
};

export type JobName = keyof typeof jobs;
export type JobInput<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;

export interface JobRequest {
  databaseFile: string;
  name: JobName;
  input: unknown;
}

export type JobMessage =
  | { kind: 'progress' | 'notice'; message: string }
  | { kind: 'done'; output: unknown }
  | { kind: 'failed'; message: string; isUserError: boolean };
