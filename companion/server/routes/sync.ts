import type { syncRoutes } from '../../../core/protocol/routes/sync.ts';
import { describeFailure } from '../../failure.ts';
import { refitStaleModels } from '../../models/refit.ts';
import { storeIdOf } from '../../store/meta.ts';
import type { Handlers } from './handlers.ts';

export const syncHandlers: Handlers<typeof syncRoutes> = {
  async 'sync/push'({ labels }, { db, log }) {
    const { saveLabels } = await import('../../models/labels.ts');
    const { refreshDirectoryGently } = await import('../../directory/refresh.ts');
    saveLabels(db, labels);
    await refreshDirectoryGently(db);
    // The labels are safe whatever becomes of the refit, which the schedule tries again.
    await refitStaleModels(db).catch((error: unknown) => log(`Refitting failed: ${describeFailure(error)}`));
    return { storeId: storeIdOf(db) };
  },
  async 'sync/pull'(cursor, { db }) {
    const { deltaSince } = await import('./delta.ts');
    return deltaSince(db, cursor);
  },
};
