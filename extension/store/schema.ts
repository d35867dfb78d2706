import type { DBSchema, IDBPDatabase, IDBPTransaction, StoreNames } from 'idb';
import type { RouteRequest } from '../../core/protocol/routes/api.ts';
import type { Correction, Establishment } from '../../core/protocol/establishment.ts';
import type { Label, LabelSummary } from '../../core/protocol/label.ts';
import type { ModelSnapshot } from '../../core/protocol/model.ts';
import type { ImportedRecord } from '../../core/directory/exchange/browser-import.ts';
import type { SearchRow } from '../../core/directory/query/search.ts';

export interface StoredEntry {
  /** As it is shown and looked up, with the user's correction applied. */
  establishment: Establishment;
  origin: 'companion' | 'import';
  /** Kept while a correction is known to this browser alone, so that it can be undone. */
  uncorrected?: Establishment;
  /** Of an imported entry: what it was made of, for the next import to build on. */
  records?: ImportedRecord[];
}

export type Listing = SearchRow & Pick<StoredEntry, 'origin'>;

export interface ModelInfo {
  name: string;
  classes: string[];
  selectors: string[];
}

export type CrawlRequest = RouteRequest<'crawls/start'>;

/** Something for the companion. A newer version of the same thing replaces it, under the same `key`. */
export type OutboxItem = { key: string; queuedAt: number } & (
  | { kind: 'label'; id: string }
  | { kind: 'correction'; id: string; undoFirst: boolean; correction: Correction | null }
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
  directory: { key: string; value: StoredEntry; indexes: { keys: string } };
  listings: { key: string; value: Listing };
  outbox: { key: string; value: OutboxItem };
}

export type Database = IDBPDatabase<Schema>;
export type Transaction = IDBPTransaction<Schema, StoreNames<Schema>[], 'readwrite'>;
export type Upgrade = IDBPTransaction<Schema, StoreNames<Schema>[], 'versionchange'>;
