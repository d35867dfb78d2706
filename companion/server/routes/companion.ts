import { companionProblem } from '../../../core/messages/english.ts';
import { PROTOCOL_VERSION } from '../../../core/protocol/routes/api.ts';
import { ApiError } from '../../../core/protocol/routes/client.ts';
import type { companionRoutes } from '../../../core/protocol/routes/companion.ts';
import { version } from '../../paths.ts';
import { eraseData } from '../../store/erase.ts';
import { readSettings, storeIdOf, updateSettings } from '../../store/meta.ts';
import { pairBrowser, unpair, useUpPairingCode } from '../../store/pairings.ts';
import { restoreInto } from '../../store/restore.ts';
import { storedBytes } from '../../store/size.ts';
import { isOwnToken } from './admit.ts';
import type { Call, Handlers } from './handlers.ts';

export const companionHandlers: Handlers<typeof companionRoutes, Call> = {
  pair({ code, browser }, { db, log }) {
    if (!useUpPairingCode(db, code)) {
      throw new ApiError('unpaired', companionProblem('wrongCode'));
    }
    log(`Paired with ${browser}`);
    return { token: pairBrowser(db, browser) };
  },
  unpair: (_, { db, token }) => unpair(db, token),
  status: (_, { db, home, runner }) => ({
    version,
    protocol: PROTOCOL_VERSION,
    storeId: storeIdOf(db),
    home,
    storedBytes: storedBytes(db),
    tasks: runner.taskNames,
  }),
  'settings/get': (_, { db }) => readSettings(db),
  'settings/update': (changes, { db }) => updateSettings(db, changes),
  'data/erase': (_, { db, home, runner }) => runner.whileHalted(() => eraseData(db, home)),
  async 'data/restore'({ file }, call) {
    if (!isOwnToken(call.token, call)) throw new ApiError('forbidden', 'Restore with `noren restore FILE`.');
    const { db, home, runner } = call;
    await runner.whileHalted(() => restoreInto(db, home, file)).finally(() => runner.resumeInterrupted());
  },
  stop(_, { stop }) {
    setImmediate(stop);
  },
};
