import { messageOf } from '../../core/errors.ts';
import { metresBetween } from '../../core/identity/positions.ts';
import { lodgingProfile } from '../../core/profiles/profiles.ts';
import type { SourceRecord } from '../../core/protocol/establishment.ts';
import type { Position } from '../../core/protocol/verdict.ts';
import type { ServiceName } from '../../core/protocol/services.ts';
import { loadArea, type SourceProblem, type Sources } from '../../core/sources/areas.ts';
import { centreOf } from '../../core/sources/common/box.ts';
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

const NEAREST = 200;

function nearestTo(centre: Position, records: SourceRecord[]): SourceRecord[] {
  const metres = ({ position }: SourceRecord): number =>
    position ? metresBetween(centre, position) : Number.MAX_VALUE;
  return records.toSorted((a, b) => metres(a) - metres(b)).slice(0, NEAREST);
}

/** Carries out the destination's pending download. Only a stop is thrown. */
export async function download(id: string, sources: Sources, listener: DownloadListener): Promise<void> {
  const destination = await readDestination(id);
  if (!destination?.download) return;
  const db = await database();
  const held = (await db.getAllKeys('downloads', stepsOf(id))).map(([, key]) => key);
  const { finished } = destination.download;
  const problems: SourceProblem[] = [];
  const { box, names } = destination.place;
  let isAwaited = names.length === 0 && destination.lodgings === 0;

  const report = async (source: ServiceName, done = 0, total = 0): Promise<void> => {
    await changeDestination(id, (old) => ({
      download: old.download && { finished, progress: { source, done, total } },
    }));
    listener.onProgress();
  };
  async function deliver(source: ServiceName, isWhole: boolean): Promise<void> {
    const records = (await db.getAll('downloads', stepsOf(id, source))).flat();
    const fromPrivateSource = isPrivateHostname(new URL(sources.addresses[source] ?? '').hostname);
    // Someone is waiting for the lodging in the middle, and a large city takes seconds to decide.
    if (isAwaited && records.length > 2 * NEAREST) {
      await keepRecords(id, {
        records: nearestTo(centreOf(box), records),
        isWhole: false,
        fromPrivateSource,
      });
      listener.onEntries();
    }
    isAwaited &&= records.length === 0;
    await keepRecords(id, { records, isWhole, fromPrivateSource });
    if (isWhole) finished.push(source);
    await changeDestination(id, (old) => ({
      download: old.download && { ...old.download, finished },
      loadedAt: isWhole && (records.length > 0 || old.loadedAt === null) ? Date.now() : old.loadedAt,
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
  await dropRecords(id);
  await write(async (tx) => {
    await tx.objectStore('downloads').delete(stepsOf(id));
    await tx.objectStore('destinations').delete(id);
  });
}
