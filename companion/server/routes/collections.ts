import type { collectionRoutes } from '../../../core/protocol/routes/collections.ts';
import { findOfficialJob } from '../../collect/jobs.ts';
import { recheckProgress, startRecheck } from '../../collect/recheck-task.ts';
import { listCollections } from '../../collect/records.ts';
import { runJob } from '../../runs/job.ts';
import type { Handlers } from './handlers.ts';

const manage = (): Promise<typeof import('../../collect/manage.ts')> => import('../../collect/manage.ts');

export const collectionHandlers: Handlers<typeof collectionRoutes> = {
  'collections/start': async (request, context) => (await manage()).startCollection(context, request),
  'collections/list': (paging, { db }) => ({
    collections: listCollections(db, paging),
    total: db.count('collections'),
  }),
  'collections/stop': async ({ id }, { db }) => (await manage()).stopCollection(db, id),
  'collections/resume': async ({ id }, context) => (await manage()).resumeCollection(context, id),
  'collections/delete': async ({ id }, { db, home }) => (await manage()).deleteCollection(db, home, id),
  'collections/recheck': async (choice, context) => ({ queued: await startRecheck(context, choice) }),
  'collections/recheck-progress': (_, { db }) => recheckProgress(db),
  'collections/find-official': (request, { db }) => runJob(db, findOfficialJob, request),
  'sources/probe': async (_, { db }) => ({
    sources: await (await import('../../collect/sources/probe.ts')).probeSources(db),
  }),
};
