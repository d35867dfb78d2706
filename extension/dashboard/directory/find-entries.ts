import type { Establishment } from '../../../core/protocol/establishment.ts';
import type { DirectoryFilter } from '../../../core/protocol/routes/directory.ts';
import { background } from '../../client/background.ts';
import type { DirectoryPage, DirectoryQuery } from '../../store/listings.ts';
import type { StoredEntry } from '../../store/schema.ts';

/** The most that the companion lists at once. */
const REGION_BATCH = 500;
const BROWSER_BATCH = 4000;

type Filter = DirectoryFilter & Pick<DirectoryQuery, 'withUnlisted'>;

export interface SearchResult {
  establishments: Establishment[];
  total: number;
  counts?: DirectoryPage['counts'];
}

let held: Promise<unknown> = Promise.resolve();

/** Searches wait for `work`: each batch of an import would otherwise have the whole list read and sorted again. */
export function pauseSearchesFor(work: Promise<void>): Promise<void> {
  held = work.catch(() => {});
  return work;
}

/** From this browser's copy, which needs no companion. Only the companion knows the regions. */
export async function findEntries(
  filter: Filter,
  range: { offset: number; limit: number },
): Promise<SearchResult> {
  await held;
  if (filter.region) return background.companion('directory/list', { ...filter, ...range });
  const { entries, ...rest } = await background.searchDirectory({ ...filter, ...range });
  return { establishments: entries.map(({ establishment }) => establishment), ...rest };
}

export async function findAllEntries(filter: Filter): Promise<Establishment[]> {
  const limit = filter.region ? REGION_BATCH : BROWSER_BATCH;
  // By id, since a sync between two batches may move an entry from one into the next.
  const all = new Map<string, Establishment>();
  for (let offset = 0; ; offset += limit) {
    const { establishments, total } = await findEntries(filter, { offset, limit });
    for (const entry of establishments) all.set(entry.id, entry);
    if (offset + limit >= total) return [...all.values()];
  }
}

export async function findEntry(
  id: string,
  isConnected: boolean,
): Promise<{ entry: Establishment | null; origin: StoredEntry['origin'] }> {
  const held = await background.readEntry(id);
  if (held || !isConnected)
    return { entry: held?.establishment ?? null, origin: held?.origin ?? 'companion' };
  return { entry: (await background.companion('directory/get', { id })).establishment, origin: 'companion' };
}
