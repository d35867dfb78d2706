import type { Correction } from '../../core/protocol/establishment.ts';
import type { LabelSummary } from '../../core/protocol/label.ts';
import type { Connection } from '../connection.ts';
import { database } from '../store/database.ts';
import { searchDirectory } from '../store/listings.ts';
import type { StoredEntry } from '../store/schema.ts';
import type { Preferences } from '../store/state.ts';
import { askCompanion, readConnection } from './companion.ts';
import { cancelQueuedCrawls, crawlFromTab, viewCrawls, type CrawlOptions } from './crawls.ts';
import {
  addDestination,
  findPlaces,
  listDestinations,
  refreshDestination,
  removeDestination,
} from './destinations.ts';
import { correctEntry, importEntries, removeImportedEntries } from './directory.ts';
import { doubtedLabel, dropDoubtedLabel, holdIfDoubted } from './doubted-label.ts';
import {
  applyLabelChange,
  labelOfTab,
  labelTab,
  listLabels,
  objectionToLabel,
  type LabelChoice,
} from './labels.ts';
import { lodgingsOnTab } from './listed.ts';
import { lookUp, needsConsent, viewLookUp } from './look-up.ts';
import { allowPairingByItself, callCompanion, pairWithCode, unpair } from './pairing.ts';
import { changePreferences, preferences } from './preferences.ts';
import { setSourceAddresses, sourceAddresses } from './sources.ts';
import { deleteEverything, storageUsed } from './storage.ts';
import { sync, syncNow, syncSoon } from './sync.ts';
import { viewTab } from './tabs.ts';
import { chooseModel, chosenModel, classifyTab, topicModels } from './topic-models.ts';
import { searchWeb } from './web-search.ts';

/** All that the popup and the dashboard can ask of the background. `client/background.ts` is the other end. */
export const api = {
  // The companion

  /** Any route. It throws a `ConnectionError` when the companion cannot be asked. */
  companion: callCompanion,
  /** As `companion`, for polling: it does not start a companion that the user has stopped. */
  runningCompanion: askCompanion,
  /** As last seen; it makes no request. */
  connection: readConnection,
  /** Sends the outbox and fetches what is new. It first pairs or starts the companion, if it can. */
  syncNow,
  /** A screen calls `askConsent()` first. */
  async pair(code: string): Promise<Connection> {
    await pairWithCode(code);
    syncSoon();
    return readConnection();
  },
  unpair,
  /** As `syncNow`, but it pairs through `noren install`’s host even after the user has unpaired. */
  connect: (): Promise<Connection> => allowPairingByItself().then(syncNow),

  // The tab in front

  viewTab,
  lodgingsOnTab,
  classifyTab,
  needsConsent,
  lookUp,
  viewLookUp,
  searchWeb,
  async crawlFromTab(tabId: number, options: CrawlOptions): Promise<void> {
    await crawlFromTab(tabId, options, sync);
    syncSoon();
  },
  viewCrawls,
  cancelQueuedCrawls,

  // Labels and models: these work with no companion

  topicModels,
  chosenModel,
  chooseModel,
  labelOfTab,
  objectionToLabel,
  holdIfDoubted,
  doubtedLabel,
  dropDoubtedLabel,
  listLabels,
  labelTab: (tabId: number, choice: LabelChoice): Promise<LabelSummary> => thenSync(labelTab(tabId, choice)),
  undoLabel: (id: string): Promise<void> => thenSync(applyLabelChange(id, 'undo')),
  removeLabel: (id: string): Promise<void> => thenSync(applyLabelChange(id, 'remove')),
  restoreLabel: (id: string): Promise<void> => thenSync(applyLabelChange(id, 'restore')),

  // This browser's copy of the directory: these work with no companion too

  searchDirectory,
  readEntry: async (id: string): Promise<StoredEntry | null> =>
    (await (await database()).get('directory', id)) ?? null,
  /** Send a large file a few thousand entries at a time: one message holds 64 MB at most. */
  importEntries,
  removeImportedEntries,
  correctEntry: (id: string, correction: Correction): Promise<StoredEntry> =>
    thenSync(correctEntry(id, correction)),
  undoCorrection: (id: string): Promise<StoredEntry> => thenSync(correctEntry(id, null)),

  // Destinations, which need no companion either

  findPlaces,
  listDestinations,
  addDestination,
  refreshDestination,
  removeDestination,

  // Settings

  preferences,
  updatePreferences: (changes: Partial<Preferences>): Promise<Preferences> =>
    changePreferences(() => changes),
  setPaused: (site: string, paused: boolean): Promise<Preferences> =>
    changePreferences(({ pausedSites }) => ({
      pausedSites: [...pausedSites.filter((each) => each !== site), ...(paused ? [site] : [])],
    })),
  sourceAddresses,
  setSourceAddresses,
  storageUsed,
  /** Without `inCompanion` it also unpairs. */
  deleteEverything: ({ inCompanion }: { inCompanion: boolean }): Promise<void> =>
    deleteEverything(inCompanion ? () => callCompanion('data/erase', { confirm: true }) : null),
};

export type BackgroundApi = typeof api;

async function thenSync<Result>(change: Promise<Result>): Promise<Result> {
  const result = await change;
  syncSoon();
  return result;
}
