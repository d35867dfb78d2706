import type { exportRoutes } from '../../../core/protocol/routes/exports.ts';
import type { Handlers } from './handlers.ts';

export const exportHandlers: Handlers<typeof exportRoutes> = {
  async 'directory/export'({ format, withoutOsm, ...filter }, { db }) {
    const { exportDirectory } = await import('../../../core/directory/exchange/export.ts');
    const { listEstablishments } = await import('../../directory/queries.ts');
    return exportDirectory(listEstablishments(db, filter), format, { withoutOsm });
  },
  async 'directory/import'({ base64, ...options }, { db }) {
    const { importDirectory } = await import('../../directory/import.ts');
    return importDirectory(db, Buffer.from(base64, 'base64'), options);
  },
  async 'directory/reconcile'({ base64, ...options }, { db }) {
    const { reconcileMembers } = await import('../../directory/members.ts');
    return reconcileMembers(db, Buffer.from(base64, 'base64'), options);
  },
};
