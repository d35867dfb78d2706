import type { DBSchema, IDBPDatabase, IDBPTransaction, StoreNames } from 'idb';
import type { RouteRequest } from '../../core/protocol/routes/api.ts';
import type { Correction, Establishment, SourceRecord } from '../../core/protocol/establishment.ts';
import type { Label, LabelSummary } from '../../core/protocol/label.ts';
import type { ModelSnapshot } from '../../core/protocol/model.ts';
import type { ImportedRecord } from '../../core/directory/exchange/browser-import.ts';
import type { SearchRow } from '../../core/directory/query/search.ts';
import type { Visit } from '../../core/directory/in-memory.ts';
import type { ServiceName } from '../../core/protocol/services.ts';
import type { SourceProblem } from '../../core/sources/areas.ts';
import type { Place } from '../../core/sources/common/source.ts';

export interface StoredEntry {
  /** As it is shown and looked up, with the user's correction applied. */
  establishment: Establishment;
  origin: 'companion' | 'import' | 'destination' | 'label';
  /** Kept while a correction is known to this browser alone, so that it can be undone. */
  uncorrected?: Establishment;
  /** Of an imported entry: what it was made of, for the next import to build on. */
  records?: ImportedRecord[];
  /** Of a destination's entry: what it was decided from. */
  kept?: KeptRecord[];
  /** Set when the row shows several origins' entries as one: see `parts.ts`. */
  joined?: { alone: Establishment; twins: StoredEntry[] };
  /** Its twins' ids, and the destinations and labels that have a part in it. */
  holds?: string[];
}

export type DatedVisit = Visit & { at: number };

export interface KeptRecord {
  record: SourceRecord;
  /** The ids of those that it came with. */
  destinations: string[];
  fromPrivateSource: boolean;
  /** What following its addresses showed. */
  visits: DatedVisit[];
}

/** An area whose lodgings this browser keeps. Times are milliseconds since 1970. */
export interface Destination {
  id: string;
  place: Place;
  regions: string[];
  /** For an area around a position, which has no name: the town or the lodging there. */
  around: string | null;
  /** Then an address must name its region too, to be taken to lie in it. */
  hasNamesakes: boolean;
  addedAt: number;
  triedAt: number | null;
  /** When a source last gave all that it has. */
  loadedAt: number | null;
  lodgings: number;
  withSite: number;
  bytes: number;
  /** The sources of its records. */
  credited: string[];
  /** Of the last download. */
  problems: SourceProblem[];
  /** Set until a download has ended. */
  download: {
    finished: ServiceName[];
    progress?: { source: ServiceName; done: number; total: number };
  } | null;
}

export type Listing = SearchRow & Pick<StoredEntry, 'origin'> & { hasTwin?: true };

export interface ModelInfo {
  name: string;
  classes: string[];
  selectors: string[];
}

export type CrawlRequest = RouteRequest<'crawls/start'>;

/** Something for the companion. A newer version of the same thing replaces it, under the same `key`. */
export type OutboxItem = { key: string; queuedAt: number } & (
  | { kind: 'label'; id: string }
  | {
      kind: 'correction';
      id: string;
      undoFirst: boolean;
      correction: Correction | null;
      /** For a companion that was reset or replaced, and may not know the id. */
      entry?: Establishment;
    }
  | { kind: 'crawl'; url: string; request: CrawlRequest }
);

export interface Schema extends DBSchema {
  /** Single values; `state.ts` gives their types. */
  state: { key: string; value: unknown };
  labels: { key: string; value: { label: LabelSummary; domain: string }; indexes: { domain: string } };
  /** The pages behind the labels made in this browser, by label id. */
  labelPages: { key: string; value: Pick<Label, 'page' | 'html'> };
  models: { key: string; value: ModelInfo };
  snapshots: { key: string; value: ModelSnapshot };
  directory: { key: string; value: StoredEntry; indexes: { keys: string; holds: string } };
  listings: { key: string; value: Listing; indexes: { statuses: string; origin: string } };
  outbox: { key: string; value: OutboxItem };
  destinations: { key: string; value: Destination };
  /** The records of a download's steps, until the directory takes them. */
  downloads: { key: [destination: string, step: string]; value: SourceRecord[] };
  sourceCache: { key: string; value: { text: string; until: number }; indexes: { until: number } };
}

export type Database = IDBPDatabase<Schema>;
export type Transaction = IDBPTransaction<Schema, StoreNames<Schema>[], 'readwrite'>;
export type Upgrade = IDBPTransaction<Schema, StoreNames<Schema>[], 'versionchange'>;
