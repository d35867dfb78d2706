import type { Database } from '../../store/database.ts';
import { readSettings } from '../../store/meta.ts';
import { messageOf } from '../../../core/errors.ts';
import { sourceProblem } from '../../../core/messages/english.ts';
import { connectTo } from './connection.ts';
import { openService } from '../../../core/sources/openers.ts';
import { fullTitle, SERVICES } from '../../../core/protocol/services.ts';
import { type Probe } from '../../../core/protocol/routes/collections.ts';

const PROBE_MS = 15_000;

/** Puts one small question, of the kind that it really gets, to each source that is on. */
export function probeSources(db: Database): Promise<Probe[]> {
  const settings = readSettings(db);
  const probes = SERVICES.map(async (service) => {
    const { name } = service;
    const title = fullTitle(service);
    const address = settings[`${name}Url`];
    const signal = AbortSignal.timeout(PROBE_MS);
    try {
      if (address) await openService(service, address, connectTo(db, address, { signal })).probe();
      return { name, title, address, problem: null };
    } catch (error) {
      const problem = signal.aborted ? sourceProblem('late', { seconds: PROBE_MS / 1000 }) : messageOf(error);
      return { name, title, address, problem };
    }
  });
  return Promise.all(probes);
}
