import pLimit, { type LimitFunction } from 'p-limit';
import type { ModelSnapshot } from '../../core/protocol/model.ts';
import type { CompanionContext } from '../runs/context.ts';
import { defineJob, runJob } from '../runs/job.ts';
import type { Database } from '../store/database.ts';
import { staleModels } from './definitions.ts';

export const refitJob = defineJob('refit', async (model: string, { db, report }) =>
  (await import('./fit.ts')).fitIfStale(db, model, report),
);

/** A queue for each model. A refit waits for the one before, which may leave it nothing to do. */
const queues = new Map<string, LimitFunction>();

export function refitModel(db: Database, model: string, signal?: AbortSignal): Promise<void> {
  const inTurn = queues.get(model) ?? pLimit(1);
  queues.set(model, inTurn);
  return inTurn(async () => {
    if (staleModels(db).includes(model)) await runJob(db, refitJob, model, { signal });
  });
}

/** Refits, in another process, the models whose labels or settings have changed. Cheap when none has. */
export async function refitStaleModels(db: Database, signal?: AbortSignal): Promise<void> {
  const failures: unknown[] = [];
  for (const model of staleModels(db))
    await refitModel(db, model, signal).catch((error) => failures.push(error));
  if (failures.length > 0 && !signal?.aborted) throw failures[0];
}

let isRefitWanted = false;

/** Refits in the background. If a refit is under way, it looks for stale models once more when it ends. */
export function refitSoon({ db, runner }: CompanionContext): void {
  isRefitWanted = true;
  runner.startTask('refitting models', async (signal) => {
    while (isRefitWanted && !signal.aborted) {
      isRefitWanted = false;
      await refitStaleModels(db, signal);
    }
  });
}

/** The model with all its labels so far. */
export async function freshModel(db: Database, name: string): Promise<ModelSnapshot> {
  await refitModel(db, name);
  return (await import('./models.ts')).readModel(db, name);
}
