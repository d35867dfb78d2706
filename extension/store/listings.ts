import { byName, searchRowOf, searchRows, type DirectoryStatus } from '../../core/directory/query/search.ts';
import { database } from './database.ts';
import type { Listing, StoredEntry } from './schema.ts';
import { type DirectoryFilter } from '../../core/protocol/routes/directory.ts';

/** With no `status`, all but the hidden entries. */
export interface DirectoryQuery extends Omit<DirectoryFilter, 'region'> {
  origin?: Listing['origin'];
  offset?: number;
  limit?: number;
}

export interface DirectoryPage {
  /** By name. */
  entries: StoredEntry[];
  total: number;
  /** What `total` would be for each status. */
  counts: Partial<Record<DirectoryStatus, number>>;
}

let sorted: Promise<Listing[]> | null = null;

export function forgetListings(): void {
  sorted = null;
}

export async function searchDirectory(wanted: DirectoryQuery): Promise<DirectoryPage> {
  const { origin, offset = 0, limit = 50, ...filter } = wanted;
  sorted ??= database().then(async (db) => (await db.getAll('listings')).sort(byName));
  const listings = (await sorted).filter((each) => !origin || each.origin === origin);
  const { rows: matches, counts } = searchRows(listings, filter);
  const { store } = (await database()).transaction('directory');
  const entries = await Promise.all(matches.slice(offset, offset + limit).map(({ id }) => store.get(id)));
  return { entries: entries.filter((entry) => entry !== undefined), total: matches.length, counts };
}

export const listingOf = ({ establishment, origin }: StoredEntry): Listing => ({
  ...searchRowOf(establishment),
  origin,
});
