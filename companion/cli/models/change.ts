import { fitIfStale } from '../../models/fit.ts';
import { describeModel } from '../../learn/summary.ts';
import type { Database } from '../../store/database.ts';
import { printLine, progress } from '../common/output.ts';
import { withDatabase } from '../common/run.ts';

/** Changes a model, refits it, and says what it now holds. `work` may return a sentence on what it did. */
export function changeModel(
  model: string,
  work: (db: Database) => Promise<string | void> | string | void,
): Promise<void> {
  return withDatabase(async (db) => {
    const done = await work(db);
    await fitIfStale(db, model, progress);
    await printLine(`${done ?? ''} ${describeModel(db, model)}`.trim());
  });
}

export const describeStopped = (crawlIds: number[]): string =>
  crawlIds.map((id) => `Stopped crawl ${id}, which has no class left to look for.`).join(' ');
