import type { exportRoutes } from '../../../core/protocol/routes/exports.ts';
import { importFileJob, reconcileJob } from '../../collect/jobs.ts';
import { runJob } from '../../runs/job.ts';
import type { Handlers } from './handlers.ts';

export const exportHandlers: Handlers<typeof exportRoutes> = {
  async 'directory/export'({ format, withoutOsm, ...filter }, { db }) {
    const { exportDirectory } = await import('../../../core/directory/exchange/export.ts');
    const { listEstablishments } = await import('../../directory/queries.ts');
    return exportDirectory(listEstablishments(db, filter), format, { withoutOsm });
  },
  'directory/import': (request, { db }) => runJob(db, importFileJob, request),
  'directory/reconcile': (request, { db }) => runJob(db, reconcileJob, request),
};
