import type { Locale } from '../../core/messages/locales.ts';
import type { LodgingModel } from '../../core/verdict/page/lodging-model.ts';
import type { CompanionAddress } from '../../core/protocol/routes/client.ts';
import type { ServiceName } from '../../core/protocol/services.ts';
import type { ConnectionStatus } from '../connection.ts';
import { database } from './database.ts';
import type { Transaction } from './schema.ts';

/** Null for a source that is off. */
export type SourceAddresses = Partial<Record<ServiceName, string | null>>;

export interface Preferences {
  language: Locale | 'auto';
  /** Marks beside links to confirmed official sites. */
  linkMarks: boolean;
  /** As `siteOf` names them. */
  pausedSites: string[];
  /** The user has agreed that the area of a page's lodging is sent to the sources. */
  mayAskSources: boolean;
  /** A portal's page has its area loaded with no click. */
  loadsByItself: boolean;
  /** Those that are not at their default. */
  sources: SourceAddresses;
}

const DEFAULT_PREFERENCES: Preferences = {
  language: 'auto',
  linkMarks: false,
  pausedSites: [],
  mayAskSources: false,
  loadsByItself: false,
  sources: {},
};

interface State {
  preferences: Preferences;
  pairing: CompanionAddress;
  /** The user unpaired, so Noren must not pair again by itself. */
  staysUnpaired: boolean;
  status: ConnectionStatus;
  /** How far this browser has followed which companion's history. */
  cursor: { storeId: string; revision: number };
  /** The ids of synced entries that the companion leaves out of its lists. */
  listing: { revision: number; unlisted: string[] };
  syncedAt: number;
  /** The synced or the starter model, taught the labels that wait in the outbox. */
  taughtLodgingModel: LodgingModel;
  /** The model that the popup labels with. */
  chosenModel: string;
  /** For each domain with a lodging label: the state of its labels when its entries were made. */
  labelledDomains: Map<string, string>;
  /** The crawl that was last started here, which the popup shows on every site while it runs. */
  lastCrawl: { id: number; site: string; barred: boolean };
}

export async function readState<Key extends keyof State>(
  key: Key,
  tx?: Transaction,
): Promise<State[Key] | undefined> {
  const value = tx ? tx.objectStore('state').get(key) : (await database()).get('state', key);
  return value as Promise<State[Key] | undefined>;
}

/** `undefined` removes the value. */
export async function writeState<Key extends keyof State>(
  key: Key,
  value: State[Key] | undefined,
  tx?: Transaction,
): Promise<void> {
  const store = tx?.objectStore('state') ?? (await database()).transaction('state', 'readwrite').store;
  await (value === undefined ? store.delete(key) : store.put(value, key));
}

export async function readPreferences(tx?: Transaction): Promise<Preferences> {
  return { ...DEFAULT_PREFERENCES, ...(await readState('preferences', tx)) };
}
