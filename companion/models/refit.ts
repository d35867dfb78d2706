import type { ModelSnapshot } from '../../core/protocol/model.ts';
import type { Database } from '../store/database.ts';
import { staleModels } from './definitions.ts';
import { runJob } from '../runs/run-job.ts';

/** The latest refit of each model. Each waits for the one before, which may leave it nothing to do. */
const refits = new WeakMap<Database, Map<string, Promise<void>>>();

export function refitModel(db: Database, model: string, signal?: AbortSignal): Promise<void> {
  const latest = refits.get(db) ?? new Map<string, Promise<void>>();
  const refitIfStale = async (): Promise<void> => {
    if (staleModels(db).includes(model)) await runJob(db, 'refit', { model }, { signal });
  };
  const refit = (latest.get(model) ?? Promise.resolve()).then(refitIfStale, refitIfStale);
  refits.set(db, latest.set(model, refit));
  return refit;
}

/** Refits, in another process, the models whose labels or settings have changed. Cheap when none has. */
export async function refitStaleModels(db: Database, signal?: AbortSignal): Promise<void> {
  const failures: unknown[] = [];
  for (const model of staleModels(db))
    await refitModel(db, model, signal).catch((error) => failures.push(error));
  if (failures.length > 0 && !signal?.aborted) throw failures[0];
}

/** The model with all its labels so far. */
export async function freshModel(db: Database, name: string): Promise<ModelSnapshot> {
  await refitModel(db, name);
  return (await import('./models.ts')).readModel(db, name);
}
