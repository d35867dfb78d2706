import { foldToAscii } from '../../core/page/fold.ts';
import { database } from './database.ts';
import type { DirectoryStatus, Listing, StoredEntry } from './schema.ts';

export interface DirectoryQuery {
  /** Words of the name, address or site, or a phone number however it is written. */
  query?: string;
  /** With none, all but the hidden entries. */
  status?: DirectoryStatus;
  profile?: string;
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

async function readListings(): Promise<Listing[]> {
  const listings = await (await database()).getAll('listings');
  return listings.sort((a, b) => Number(a.text > b.text) - Number(a.text < b.text));
}

export async function searchDirectory(wanted: DirectoryQuery): Promise<DirectoryPage> {
  const { query = '', status, profile, origin, offset = 0, limit = 50 } = wanted;
  const words = searchWords(query);
  const found = (await (sorted ??= readListings()))
    .filter((each) => (!profile || each.profile === profile) && (!origin || each.origin === origin))
    .filter(({ text }) => words.every((word) => text.includes(word)));
  const counts: DirectoryPage['counts'] = {};
  for (const { statuses } of found) for (const each of statuses) counts[each] = (counts[each] ?? 0) + 1;

  const matches = found.filter(({ statuses }) =>
    status ? statuses.includes(status) : !statuses.includes('hidden'),
  );
  const { store } = (await database()).transaction('directory');
  const entries = await Promise.all(matches.slice(offset, offset + limit).map(({ id }) => store.get(id)));
  return { entries: entries.filter((entry) => entry !== undefined), total: matches.length, counts };
}

function searchWords(query: string): string[] {
  const folded = foldToAscii(query).trim();
  // Phones are stored in E.164, which has no separators and no trunk zero.
  const isPhone = /^[+(]?\d[\d\s().ー-]{5,}$/.test(folded);
  return isPhone ? [folded.replace(/\D/g, '').replace(/^0+/, '')] : folded.split(/\s+/);
}

export function listingOf({ establishment, origin }: StoredEntry): Listing {
  const { id, profile, name, aliases, address, phones, officialUrl } = establishment;
  // The last code unit sorts an entry with no name last.
  const text = foldToAscii([name ?? '\uffff', ...aliases, address, officialUrl, ...phones].join(' '));
  return { id, text, profile, origin, statuses: statusesOf(establishment) };
}

function statusesOf({
  officialUrl,
  confirmed,
  changes,
  correction,
}: StoredEntry['establishment']): DirectoryStatus[] {
  if (correction?.hidden) return ['hidden'];
  const statuses: DirectoryStatus[] = [officialUrl ? (confirmed ? 'confirmed' : 'likely') : 'no-site'];
  if (changes.length > 0) statuses.push('changed');
  if (correction) statuses.push('corrected');
  return statuses;
}
