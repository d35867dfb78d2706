import { identityOf } from '../../identity/identity.ts';
import { keysOf } from '../../identity/keys.ts';
import { groupBy, present } from '../../lists.ts';
import {
  IMPORT_PREFIX,
  type Candidate,
  type Establishment,
  type SourceRecord,
} from '../../protocol/establishment.ts';
import type { ImportCounts } from '../../protocol/routes/exports.ts';
import { idByContent } from '../../records/kinds/export.ts';
import { longHash, type RecordRow } from '../../records/kinds/record-file.ts';
import { siteOf } from '../../sites/site.ts';
import { establishmentsOfRecords } from '../from-records.ts';
import { compareEditions } from './editions.ts';
import { countImport } from './import-counts.ts';

// An import into the browser alone. The companion's is companion/directory/import.ts.

/** A record, and the series of files that it last came in. */
export interface ImportedRecord {
  record: SourceRecord;
  series: string;
}

export interface ImportedEntry {
  establishment: Establishment;
  /** Empty for an entry that the first release imported. */
  records: ImportedRecord[];
  isHidden?: boolean;
}

export interface ImportPlan {
  put: ImportedEntry[];
  /** Ids of entries. */
  remove: string[];
  counts: ImportCounts;
  /** The names of the records that an earlier edition of the file held, and this one does not. */
  missing: string[];
}

const keyOf = ({ profile, source, id }: SourceRecord): string => `${profile} ${source} ${id}`;
const contentOf = (entry?: ImportedEntry): string => JSON.stringify([entry?.establishment, entry?.records]);
const isExported = ({ record }: ImportedRecord): boolean => record.source === 'import';

/**
 * What a file changes among the entries imported so far. An export's entries stand as their maker decided them.
 * Other records are matched with each other, also with those of earlier files.
 */
export function planImport(held: ImportedEntry[], rows: RecordRow[], removeMissing: boolean): ImportPlan {
  const records = new Map(held.flatMap((entry) => entry.records).map((each) => [keyOf(each.record), each]));
  const holders = new Map(held.flatMap((entry) => entry.records.map(({ record }) => [keyOf(record), entry])));
  const entries = new Map(held.map((entry) => [entry.establishment.id, entry]));
  const keys = rows.map(({ record }) => keyOf(record));
  const { series, missing } = compareEditions(
    [...records].map(([key, each]) => [key, each.series]),
    keys,
  );
  const lacked = present(missing.map((key) => records.get(key)?.record));
  for (const record of [...lacked, ...rows.map((row) => row.record)])
    records.set(keyOf(record), { record, series });
  if (removeMissing) for (const key of missing) records.delete(key);

  const next = new Map<string, ImportedEntry>();
  for (const [id, entry] of entries) {
    const left = present(entry.records.map(({ record }) => records.get(keyOf(record))));
    if (entry.records.length === 0 || left.some(isExported)) next.set(id, { ...entry, records: left });
  }
  const renewed = new Set<string>();
  for (const row of rows.filter(({ exported }) => exported)) {
    // It may have come before in an export that had no ids.
    const unkeyed = entries.get(IMPORT_PREFIX + idByContent(row.record));
    const found = holders.get(keyOf(row.record)) ?? unkeyed;
    const earlier = found && !renewed.has(found.establishment.id) ? found : undefined;
    const establishment = entryOfExport(row, earlier);
    renewed.add(establishment.id);
    next.set(establishment.id, { establishment, records: [{ record: row.record, series }] });
  }
  for (const entry of decideAgain(
    [...records.values()].filter((each) => !isExported(each)),
    holders,
  )) {
    next.set(entry.establishment.id, entry);
  }

  return {
    put: [...next.values()].filter(
      (entry) => contentOf(entry) !== contentOf(entries.get(entry.establishment.id)),
    ),
    remove: [...entries.keys()].filter((id) => !next.has(id)),
    counts: countsOf(rows, [...next.values()], entries),
    missing: lacked.map(({ name, website, phones }) => name ?? website ?? phones[0] ?? '?'),
  };
}

/** An entry keeps its id, and with it the user's correction, while it keeps any of its records. */
function decideAgain(records: ImportedRecord[], holders: Map<string, ImportedEntry>): ImportedEntry[] {
  const imported = new Map(records.map((each) => [each.record, each]));
  const taken = new Set<string>();
  const decided = establishmentsOfRecords([...imported.keys()]);
  return decided.map(({ entry, records: own }) => {
    const earlier = present(own.map((record) => holders.get(keyOf(record))?.establishment)).find(
      ({ id }) => !taken.has(id),
    );
    const id = earlier?.id ?? IMPORT_PREFIX + longHash(own.map(keyOf).join());
    taken.add(id);
    const checkedAt = earlier?.checkedAt ?? new Date().toISOString();
    return {
      establishment: { id, ...entry, checkedAt, changes: [] },
      records: present(own.map((record) => imported.get(record))),
    };
  });
}

function countsOf(
  rows: RecordRow[],
  next: ImportedEntry[],
  before: Map<string, ImportedEntry>,
): ImportCounts {
  const byKey = groupBy(next, ({ records }) => records.map(({ record }) => keyOf(record)));
  return countImport(
    rows.map(({ record }) => record),
    (record) => {
      const entry = byKey.get(keyOf(record))?.[0]?.establishment;
      return entry && { ...entry, isNew: !before.has(entry.id), isHidden: !!before.get(entry.id)?.isHidden };
    },
  );
}

function entryOfExport({ record, exported }: RecordRow, earlier: ImportedEntry | undefined): Establishment {
  const { evidence = [], checkedAt = '', isListed = false } = exported ?? {};
  // A CSV file has the same entry without its evidence.
  const isSame = JSON.stringify(earlier?.records[0]?.record) === JSON.stringify(record);
  if (earlier && isSame && exported?.isAbridged) return earlier.establishment;
  const { website: officialUrl, otherUrls = [], confirmed = false } = record;
  const candidates = present([officialUrl, ...otherUrls]).map((url): Candidate => {
    const site = siteOf(url);
    const linkedFrom = evidence.flatMap(({ source, from, to }) =>
      source === 'web' && from && to && siteOf(to) === site && siteOf(from) !== site ? from : [],
    );
    return { site, url, role: 'official', linkedFrom, ...(isListed && { unread: true }) };
  });
  const entry = {
    id: earlier?.establishment.id ?? IMPORT_PREFIX + record.id,
    profile: record.profile,
    ...identityOf(record),
    officialUrl,
    otherUrls,
    confirmed,
    checkedAt: new Date(Date.parse(checkedAt) || Date.now()).toISOString(),
    evidence: [
      { source: 'import' as const, reason: { code: 'from-export' }, from: null, to: officialUrl },
      ...evidence,
    ],
    candidates,
    changes: [],
  };
  return { ...entry, keys: keysOf(entry) };
}
