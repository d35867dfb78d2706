import { messageOf } from '../../core/errors.ts';
import { lodgingProfile } from '../../core/profiles/profiles.ts';
import type { ServiceName } from '../../core/protocol/services.ts';
import { loadArea, type SourceProblem, type Sources } from '../../core/sources/areas.ts';
import { isPrivateHostname } from '../../core/sites/private-address.ts';
import { database, write } from '../store/database.ts';
import { changeDestination, readDestination } from '../store/destinations.ts';
import { dropRecords, keepRecords } from './kept-records.ts';

/*
 *   a step arrives ──> `downloads` holds it ──> its source ends or fails ──> the directory takes the source's steps
 *
 * A stopped worker goes on from the steps that are held. Until a source has given all, its earlier records stay.
 */

export interface DownloadListener {
  onProgress(): void;
  onEntries(): void;
}

const stepsOf = (id: string, source = ''): IDBKeyRange =>
  IDBKeyRange.bound([id, source], [id, `${source}\uffff`]);

/** Carries out the destination's pending download. Only a stop is thrown. */
export async function download(id: string, sources: Sources, listener: DownloadListener): Promise<void> {
  const destination = await readDestination(id);
  if (!destination?.download) return;
  const db = await database();
  const held = (await db.getAllKeys('downloads', stepsOf(id))).map(([, key]) => key);
  const { finished } = destination.download;
  const problems: SourceProblem[] = [];

  const report = async (source: ServiceName, done = 0, total = 0): Promise<void> => {
    await changeDestination(id, () => ({ download: { finished, progress: { source, done, total } } }));
    listener.onProgress();
  };
  async function deliver(source: ServiceName, isWhole: boolean): Promise<void> {
    const records = (await db.getAll('downloads', stepsOf(id, source))).flat();
    const fromPrivateSource = isPrivateHostname(new URL(sources.addresses[source] ?? '').hostname);
    await keepRecords(id, { records, isWhole, fromPrivateSource });
    if (isWhole) finished.push(source);
    await changeDestination(id, ({ loadedAt }) => ({
      download: { finished },
      loadedAt: isWhole ? Date.now() : loadedAt,
    }));
    await db.delete('downloads', stepsOf(id, source));
    if (records.length > 0) listener.onEntries();
  }

  for (const [source, address] of Object.entries(sources.addresses) as [ServiceName, string | null][]) {
    if (!address || finished.includes(source)) continue;
    await report(source);
    try {
      const alone = { ...sources, addresses: { [source]: address } };
      // The last step's key would pass for a source whose records the directory has taken.
      const doneKeys = held.filter((key) => key !== source);
      for await (const step of loadArea(alone, destination.place, lodgingProfile, doneKeys)) {
        if ('problem' in step) problems.push(step);
        else {
          await db.put('downloads', step.records, [id, step.key]);
          await report(source, step.done, step.total);
        }
      }
      await deliver(source, !problems.some((each) => each.source === source));
    } catch (error) {
      sources.signal?.throwIfAborted();
      problems.push({ source, problem: messageOf(error) });
    }
  }
  await db.delete('downloads', stepsOf(id));
  await changeDestination(id, () => ({ download: null, triedAt: Date.now(), problems }));
  listener.onProgress();
}

/** Its download must have been stopped. The row goes last, so that nothing is left that no row shows. */
export async function removeDestination(id: string): Promise<void> {
  await changeDestination(id, () => ({ download: null }));
  await dropRecords(id);
  await write(async (tx) => {
    await tx.objectStore('downloads').delete(stepsOf(id));
    await tx.objectStore('destinations').delete(id);
  });
}
