import {
  byName,
  isCorrected,
  searchRowOf,
  searchRows,
  type DirectoryStatus,
} from '../../core/directory/query/search.ts';
import { database } from './database.ts';
import type { Listing, StoredEntry } from './schema.ts';
import { readState } from './state.ts';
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
  sorted ??= readListings();
  const listings = (await sorted).filter((each) => !origin || each.origin === origin);
  const { rows: matches, counts } = searchRows(listings, filter);
  const { store } = (await database()).transaction('directory');
  const entries = await Promise.all(matches.slice(offset, offset + limit).map(({ id }) => store.get(id)));
  return { entries: entries.filter((entry) => entry !== undefined), total: matches.length, counts };
}

async function readListings(): Promise<Listing[]> {
  const unlisted = new Set((await readState('listing'))?.unlisted);
  const all = await (await database()).getAll('listings');
  // As in the companion, what the user has corrected is always listed.
  const isListed = (row: Listing): boolean => !unlisted.has(row.id) || isCorrected(row);
  return all.filter(isListed).sort(byName);
}

export const listingOf = ({ establishment, origin }: StoredEntry): Listing => ({
  ...searchRowOf(establishment),
  origin,
});
