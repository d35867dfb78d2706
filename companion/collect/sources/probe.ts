import type { Database } from '../../store/database.ts';
import { readSettings } from '../../store/meta.ts';
import { messageOf } from '../../../core/errors.ts';
import { PoliteClient } from './service-client.ts';
import { openers } from '../../../core/sources/openers.ts';
import { fullTitle, SERVICES } from '../../../core/protocol/services.ts';
import { type Probe } from '../../../core/protocol/routes/collections.ts';

const PROBE_MS = 15_000;

/** Puts one cheap question to each source that is on. */
export function probeSources(db: Database): Promise<Probe[]> {
  const settings = readSettings(db);
  const probes = SERVICES.map(async (service) => {
    const { name, retryMs } = service;
    const title = fullTitle(service);
    const address = settings[`${name}Url`];
    const signal = AbortSignal.timeout(PROBE_MS);
    try {
      const politeness = { delayMs: 0, longestWaitMs: 0, signal };
      if (address) await openers[name](address, new PoliteClient(db, address, retryMs, politeness)).probe();
      return { name, title, address, problem: null };
    } catch (error) {
      const problem = signal.aborted ? `it did not answer within ${PROBE_MS / 1000} s` : messageOf(error);
      return { name, title, address, problem };
    }
  });
  return Promise.all(probes);
}
