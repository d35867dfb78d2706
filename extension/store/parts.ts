import { joinTwins, twinFinder } from '../../core/directory/twins.ts';
import { MOST_PER_KEY, soughtKeysOf } from '../../core/identity/keys.ts';
import { compareText, distinct, present } from '../../core/lists.ts';
import { isPaperAnswer } from '../../core/protocol/establishment.ts';
import { database } from './database.ts';
import { corrected, deleteEntry, putEntry } from './directory.ts';
import type { StoredEntry, Transaction } from './schema.ts';

/*
 * A part is an entry as one origin gives it. A destination's or a label's part that has a twin is stored inside
 * that twin's row, so that look-ups and lists meet each lodging once, at no cost of their own.
 */

/** What the parts made from labels are filed under, as a destination's are under its id. */
export const LABELS = 'labels';

/** A part joins one of an earlier origin. */
const ORIGINS: StoredEntry['origin'][] = ['companion', 'import', 'destination', 'label'];

const idOf = ({ establishment }: StoredEntry): string => establishment.id;
const isLocal = ({ origin }: StoredEntry): boolean => origin === 'destination' || origin === 'label';
const pendingCorrection = (entry?: StoredEntry): StoredEntry['establishment']['correction'] =>
  entry?.uncorrected && entry.establishment.correction;

export function partsOf(row: StoredEntry): StoredEntry[] {
  const { joined, holds: _, ...own } = row;
  if (!joined) return [own];
  const { uncorrected: _joined, ...rest } = own;
  return [corrected({ ...rest, establishment: joined.alone }, pendingCorrection(row)), ...joined.twins];
}

function rowOf(main: StoredEntry, twins: StoredEntry[]): StoredEntry {
  const holds = distinct([...[main, ...twins].flatMap(holdersOf), ...twins.map(idOf)]);
  if (twins.length === 0) return holds.length > 0 ? { ...main, holds } : main;
  const { uncorrected: alone = main.establishment, ...rest } = main;
  const establishment = twins.map((twin) => twin.establishment).reduce(joinTwins, alone);
  return corrected({ ...rest, establishment, joined: { alone, twins }, holds }, pendingCorrection(main));
}

const holdersOf = ({ origin, kept = [] }: StoredEntry): string[] =>
  origin === 'label' ? [LABELS] : kept.flatMap(({ destinations }) => destinations);

/** Those of a destination, or of `LABELS`. */
export async function partsHeldBy(holder: string): Promise<StoredEntry[]> {
  const rows = await (await database()).getAllFromIndex('directory', 'holds', holder);
  return rows.flatMap(partsOf).filter((part) => holdersOf(part).includes(holder));
}

/** The rows that may be about the same lodgings. A hidden one has no keys, and must keep its twins hidden too. */
export async function rowsNear(
  tx: Transaction,
  lodgings: (Parameters<typeof soughtKeysOf>[0] & { keys?: string[] })[],
): Promise<StoredEntry[]> {
  const store = tx.objectStore('directory');
  const keys = distinct(lodgings.flatMap((each) => [...soughtKeysOf(each), ...(each.keys ?? [])]));
  const [hidden, ...found] = await Promise.all([
    tx.objectStore('listings').index('statuses').getAllKeys('hidden'),
    ...keys.map((key) => store.index('keys').getAllKeys(key, MOST_PER_KEY)),
  ]);
  return present(await Promise.all(distinct([hidden, ...found].flat()).map((id) => store.get(id))));
}

/** Stores some parts and removes others, joining and parting twins as that requires. */
export async function replaceParts(
  tx: Transaction,
  put: StoredEntry[],
  removed: string[] = [],
): Promise<void> {
  const store = tx.objectStore('directory');
  if (!put.some(isLocal) && !(await store.index('holds').getKey(IDBKeyRange.lowerBound('')))) {
    await Promise.all([
      ...removed.map((id) => deleteEntry(tx, id)),
      ...put.map((part) => putEntry(tx, part)),
    ]);
    return;
  }
  const changed = new Set([...put.map(idOf), ...removed]);
  const rowHolding = async (id: string): Promise<StoredEntry | undefined> =>
    (await store.get(id)) ?? store.index('holds').get(id);
  const touched = new Map(
    present(await Promise.all([...changed].map(rowHolding))).map((row) => [idOf(row), row]),
  );
  const before = new Map([...touched.values()].flatMap(partsOf).map((part) => [idOf(part), part]));
  const loose = [
    ...[...before.values()].filter((part) => !changed.has(idOf(part))),
    // Nobody else keeps the user's correction of a local part.
    ...put.map((part) => (isLocal(part) ? corrected(part, pendingCorrection(before.get(idOf(part)))) : part)),
  ];
  const lodgings = loose.map(({ establishment }) => establishment);
  const near = (await mayHaveTwins(tx, loose)) ? await rowsNear(tx, lodgings) : [];
  const bystanders = new Map(near.filter((row) => !touched.has(idOf(row))).map((row) => [idOf(row), row]));

  const groups = grouped([...loose.map((part) => [part]), ...[...bystanders.values()].map(partsOf)]);
  const isAsBefore = (id: string, twins: StoredEntry[]): boolean =>
    bystanders.has(id) && (bystanders.get(id)?.joined?.twins.length ?? 0) === twins.length;
  await Promise.all([
    ...[...touched.keys(), ...bystanders.keys()]
      .filter((id) => !groups.has(id))
      .map((id) => deleteEntry(tx, id)),
    ...[...groups].map(([id, { main, twins }]) => isAsBefore(id, twins) || putEntry(tx, rowOf(main, twins))),
  ]);
}

/** Most browsers hold only destinations, which are decided together. */
async function mayHaveTwins(tx: Transaction, parts: StoredEntry[]): Promise<boolean> {
  const others = ORIGINS.filter((origin) => origin !== 'destination');
  const rows = await Promise.all(
    others.map((origin) => tx.objectStore('listings').index('origin').getKey(origin)),
  );
  return rows.some(Boolean) || parts.some(({ origin }) => origin !== 'destination');
}

interface Group {
  main: StoredEntry;
  twins: StoredEntry[];
}

/** Each row's parts stay together. A destination's or a label's row moves into its twin's, if it has one. */
function grouped(rows: StoredEntry[][]): Map<string, Group> {
  const all = rows.flatMap(([main, ...twins]) => (main ? { main, twins } : []));
  all.sort((a, b) => compareText(idOf(a.main), idOf(b.main)));
  const groups = new Map<string, Group>();
  const finder = (): ReturnType<typeof twinFinder> =>
    twinFinder(
      [...groups.values()].map(({ main }) => main.establishment).filter(({ id }) => !isPaperAnswer(id)),
    );
  for (const origin of ORIGINS) {
    let twinOf: ReturnType<typeof twinFinder> | null = null;
    for (const group of all.filter(({ main }) => main.origin === origin)) {
      const { main, twins } = group;
      const twin =
        isLocal(main) && !main.establishment.correction?.hidden && (twinOf ??= finder())(main.establishment);
      if (twin) groups.get(twin.id)?.twins.push(main, ...twins);
      else groups.set(idOf(main), group);
      // Destinations are decided together, but two labelled sites may be one lodging's.
      if (!twin && origin === 'label') twinOf = null;
    }
  }
  return groups;
}

export async function removePartsFrom(tx: Transaction, origin: 'companion' | 'import'): Promise<void> {
  await replaceParts(tx, [], await tx.objectStore('listings').index('origin').getAllKeys(origin));
}
