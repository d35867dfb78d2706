import {
  byName,
  isCorrected,
  searchRowOf,
  searchRows,
  type DirectoryStatus,
} from '../../core/directory/query/search.ts';
import { isPaperAnswer } from '../../core/protocol/establishment.ts';
import { database } from './database.ts';
import type { Listing, StoredEntry } from './schema.ts';
import { readState } from './state.ts';
import { type DirectoryFilter } from '../../core/protocol/routes/directory.ts';

/** With no `status`, all but the hidden entries. */
export interface DirectoryQuery extends Omit<DirectoryFilter, 'region'> {
  origin?: Listing['origin'];
  /** Also what the companion's lists leave out, in place of the published method's answers. */
  withUnlisted?: boolean;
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
  const { origin, withUnlisted, offset = 0, limit = 50, ...filter } = wanted;
  sorted ??= database().then(async (db) => (await db.getAll('listings')).sort(byName));
  const [all, listing] = await Promise.all([sorted, readState('listing')]);
  const unlisted = new Set(listing?.unlisted);
  // As in the companion, what the user has corrected is always listed. So is what a destination has too.
  const isListed = (row: Listing): boolean =>
    withUnlisted ? !isPaperAnswer(row.id) : !unlisted.has(row.id) || isCorrected(row) || Boolean(row.hasTwin);
  const listings = all.filter((each) => (!origin || each.origin === origin) && isListed(each));
  const { rows: matches, counts } = searchRows(listings, filter);
  const { store } = (await database()).transaction('directory');
  const entries = await Promise.all(matches.slice(offset, offset + limit).map(({ id }) => store.get(id)));
  return { entries: entries.filter((entry) => entry !== undefined), total: matches.length, counts };
}

export const listingOf = ({ establishment, origin, joined }: StoredEntry): Listing => ({
  ...searchRowOf(establishment),
  origin,
  ...(joined && { hasTwin: true }),
});
