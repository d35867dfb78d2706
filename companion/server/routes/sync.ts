import type { syncRoutes } from '../../../core/protocol/routes/sync.ts';
import { describeFailure } from '../../failure.ts';
import { refitStaleModels } from '../../models/refit.ts';
import { storeIdOf } from '../../store/meta.ts';
import { eraseDueFrom, noteEraseFollowed } from '../../store/pairings.ts';
import { refuseErased, withRefusals } from './erased-labels.ts';
import type { Call, Handlers } from './handlers.ts';

export const syncHandlers: Handlers<typeof syncRoutes, Call> = {
  async 'sync/push'({ labels, corrected = [] }, { db, log, token }) {
    const { saveLabels } = await import('../../models/labels.ts');
    const { refreshDirectoryGently } = await import('../../directory/refresh.ts');
    const { adoptCorrection } = await import('../../directory/corrections.ts');
    const erasedAt = eraseDueFrom(db, token);
    saveLabels(db, erasedAt ? refuseErased(labels, erasedAt, token) : labels);
    if (!erasedAt) for (const entry of corrected) adoptCorrection(db, entry);
    await refreshDirectoryGently(db);
    // The labels are safe whatever becomes of the refit, which the schedule tries again.
    await refitStaleModels(db).catch((error: unknown) => log(`Refitting failed: ${describeFailure(error)}`));
    return { storeId: storeIdOf(db) };
  },
  async 'sync/pull'({ followedErase, ...cursor }, { db, token }) {
    const { deltaSince } = await import('./delta.ts');
    if (followedErase) noteEraseFollowed(db, token, followedErase);
    return { ...withRefusals(db, deltaSince(db, cursor), token), erasedAt: eraseDueFrom(db, token) };
  },
};
