import pLimit from 'p-limit';
import { withChanges } from '../../core/directory/choose/changes.ts';
import { claimOfRecord } from '../../core/directory/claims/record-claim.ts';
import { decideRecords } from '../../core/directory/from-records.ts';
import { twinFinder } from '../../core/directory/twins.ts';
import { distinct, present, sum } from '../../core/lists.ts';
import type { Establishment, SourceRecord } from '../../core/protocol/establishment.ts';
import { longHash } from '../../core/records/kinds/record-file.ts';
import { boxesMeet } from '../../core/sources/common/box.ts';
import { DAY_MS } from '../../core/sources/client/client.ts';
import { inSlices } from '../../core/steps.ts';
import { write } from '../store/database.ts';
import { changeDestination, readDestinations } from '../store/destinations.ts';
import { partsHeldBy, partsOf, replaceParts, rowsNear } from '../store/parts.ts';
import type { DatedVisit, KeptRecord, StoredEntry } from '../store/schema.ts';

// A destination's entries carry the records that they were decided from. Overlapping destinations share them.

/** Few enough for the badge to be answered between two transactions. */
const BATCH = 100;
/** After that, a refresh has a site listed again, since a domain may change hands. */
const VISIT_HOLDS_MS = 90 * DAY_MS;

const inTurn = pLimit(1);

const keyOf = ({ source, id }: SourceRecord): string => `${source} ${id}`;
const keptIn = (parts: StoredEntry[]): KeptRecord[] => parts.flatMap(({ kept = [] }) => kept);
const without = (kept: KeptRecord, id: string): KeptRecord => ({
  ...kept,
  destinations: kept.destinations.filter((each) => each !== id),
});
const decidedOf = ({ establishment, uncorrected = establishment }: StoredEntry): Establishment => uncorrected;

export interface Delivery {
  records: SourceRecord[];
  /** They are all that their source has, so its other records have gone. */
  isWhole: boolean;
  fromPrivateSource: boolean;
}

/** Adds what one source gave for a destination. Run twice, it changes nothing more. */
export function keepRecords(id: string, { records, isWhole, fromPrivateSource }: Delivery): Promise<void> {
  return inTurn(async () => {
    // An empty answer is more often a fault than a town that has closed.
    if (records.length === 0) return;
    const parts = await partsHeldBy(id);
    if (await meetsAnother(id)) parts.push(...(await partsSharing(records, id)));
    const sources = distinct(records.map(({ source }) => source));
    const all = new Map(
      keptIn(parts).map((kept) => [
        keyOf(kept.record),
        isWhole && sources.includes(kept.record.source) ? without(kept, id) : kept,
      ]),
    );
    for (const record of records) {
      const { destinations = [], visits = [] } = all.get(keyOf(record)) ?? {};
      all.set(keyOf(record), {
        record,
        destinations: distinct([...destinations, id]).sort(),
        fromPrivateSource,
        visits: visits.filter(
          ({ url, at }) => linksOf(record).includes(url) && at > Date.now() - VISIT_HOLDS_MS,
        ),
      });
    }
    await measure(id, await decideAgain(parts, [...all.values()]));
  });
}

export const linksOf = (record: SourceRecord): string[] => claimOfRecord(record).links;

async function meetsAnother(id: string): Promise<boolean> {
  const all = await readDestinations();
  const own = all.find((each) => each.id === id);
  return all.some((other) => own && other !== own && boxesMeet(own.place.box, other.place.box));
}

/** Other destinations' entries for the same lodgings. */
async function partsSharing(records: SourceRecord[], id: string): Promise<StoredEntry[]> {
  const found = new Map<string, StoredEntry>();
  for (let at = 0; at < records.length; at += BATCH) {
    const batch = records.slice(at, at + BATCH);
    const others = (await write((tx) => rowsNear(tx, batch)))
      .flatMap(partsOf)
      .filter(({ kept }) => kept?.every(({ destinations }) => !destinations.includes(id)));
    const keys = new Set(batch.map(keyOf));
    const twinOf = twinFinder(others.map(decidedOf));
    const twins = new Set(batch.map((record) => twinOf({ ...record, officialUrl: record.website })?.id));
    for (const part of others) {
      const { id: partId } = part.establishment;
      if (twins.has(partId) || part.kept?.some(({ record }) => keys.has(keyOf(record))))
        found.set(partId, part);
    }
  }
  return [...found.values()];
}

export function keepVisits(id: string, partIds: string[], visits: DatedVisit[]): Promise<void> {
  return inTurn(async () => {
    const madeFor = ({ record }: KeptRecord): DatedVisit[] =>
      visits.filter(({ url }) => linksOf(record).includes(url));
    const all = await partsHeldBy(id);
    const visited = all.filter((part) => partIds.includes(part.establishment.id));
    const others = all.filter((part) => !visited.includes(part));
    const records = keptIn(visited).map((kept) =>
      madeFor(kept).length > 0 ? { ...kept, visits: madeFor(kept) } : kept,
    );
    await measure(id, [...others, ...(await decideAgain(visited, records, others))]);
  });
}

export function dropRecords(id: string): Promise<void> {
  return inTurn(async () => {
    const parts = await partsHeldBy(id);
    const left = (part: StoredEntry): KeptRecord[] => keptIn([part]).map((kept) => without(kept, id));
    const staying = new Set(
      parts.filter((part) => left(part).every(({ destinations }) => destinations.length > 0)),
    );
    await store(
      [...staying].map((part) => ({ origin: part.origin, establishment: decidedOf(part), kept: left(part) })),
    );
    const rest = parts.filter((part) => !staying.has(part));
    await decideAgain(rest, rest.flatMap(left));
  });
}

/** Replaces the parts with those that the records give. An entry keeps its id while it keeps any of its records. */
async function decideAgain(
  parts: StoredEntry[],
  records: KeptRecord[],
  others: StoredEntry[] = [],
): Promise<StoredEntry[]> {
  const wanted = records.filter(({ destinations }) => destinations.length > 0);
  const byKey = new Map(wanted.map((kept) => [keyOf(kept.record), kept]));
  const holders = new Map(parts.flatMap((part) => keptIn([part]).map(({ record }) => [keyOf(record), part])));
  const unclaimed = new Set(parts);
  const now = new Date().toISOString();
  const deciding = decideRecords(
    wanted.map(({ record }) => record),
    wanted.flatMap(({ visits }) => visits),
    others.map((part) => keptIn([part]).map(({ record }) => record)),
  );
  const decided = (await inSlices(deciding)).map(({ entry, records: own }) => {
    const keys = own.map(keyOf);
    const earlier = present(keys.map((key) => holders.get(key))).find((part) => unclaimed.delete(part));
    const id = earlier?.establishment.id ?? `destination:${longHash(keys.join() + now)}`;
    const establishment = withChanges(id, entry, earlier ? decidedOf(earlier) : null, now);
    const part: StoredEntry = {
      origin: 'destination',
      establishment,
      kept: present(keys.map((key) => byKey.get(key))),
    };
    return { part, isChanged: !earlier || contentOf(earlier) !== contentOf(part) };
  });
  await store(
    decided.filter(({ isChanged }) => isChanged).map(({ part }) => part),
    [...unclaimed].map(({ establishment }) => establishment.id),
  );
  return decided.map(({ part }) => part);
}

const contentOf = (part: StoredEntry): string =>
  JSON.stringify([{ ...decidedOf(part), checkedAt: '' }, part.kept]);

/** What goes, goes last, so that a worker that is stopped half way has lost no record. */
async function store(put: StoredEntry[], removed: string[] = []): Promise<void> {
  for (let at = 0; at < put.length; at += BATCH)
    await write((tx) => replaceParts(tx, put.slice(at, at + BATCH)));
  for (let at = 0; at < removed.length; at += BATCH)
    await write((tx) => replaceParts(tx, [], removed.slice(at, at + BATCH)));
}

function measure(id: string, decided: StoredEntry[]): Promise<void> {
  const own = decided.filter(({ kept }) => kept?.some(({ destinations }) => destinations.includes(id)));
  const encoder = new TextEncoder();
  return changeDestination(id, () => ({
    lodgings: own.length,
    withSite: own.filter(({ establishment }) => establishment.officialUrl).length,
    bytes: sum(own.map((part) => encoder.encode(JSON.stringify(part)).length)),
    credited: distinct(keptIn(own).map(({ record }) => record.source)),
  }));
}
