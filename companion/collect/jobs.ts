import type { RouteRequest } from '../../core/protocol/routes/api.ts';
import type { FindRequest } from '../../core/protocol/routes/collections.ts';
import { defineJob } from '../runs/job.ts';

/** Reports the number of sites dealt with. */
export const recheckJob = defineJob(
  'recheck',
  async (choice: { ids: string[] }, { db, stopSignal, report }) => {
    const options = { signal: stopSignal(), onProgress: (checked: number) => report(String(checked)) };
    const { entriesToRecheck } = await import('./recheck-choice.ts');
    const { recheck } = await import('./recheck.ts');
    const outcomes = await recheck(db, entriesToRecheck(db, choice), options);
    return {
      checked: outcomes.length,
      changed: outcomes.filter(({ hasChanged }) => hasChanged).length,
      unreachable: outcomes.filter(({ problem }) => problem).length,
    };
  },
);

export const findOfficialJob = defineJob('findOfficial', async (request: FindRequest, { db }) =>
  (await import('./find/find-official.ts')).findOfficial(db, request),
);

export const importFileJob = defineJob(
  'importFile',
  async (request: RouteRequest<'directory/import'>, { db }) =>
    (await import('./uploaded-records.ts')).importUpload(db, request),
);

export const reconcileJob = defineJob(
  'reconcile',
  async (request: RouteRequest<'directory/reconcile'>, { db }) =>
    (await import('./uploaded-records.ts')).reconcileUpload(db, request),
);
