import { applyCorrection } from '../../core/official/directory/correction.ts';
import { foldToAscii } from '../../core/page/fold.ts';
import type { Correction, Establishment } from '../../core/protocol/establishment.ts';
import { database } from './database.ts';
import type { Listing, StoredEntry, Writing } from './schema.ts';

/** A key that very many entries share, such as a common name, says little: reading them all would cost time. */
const MOST_PER_KEY = 50;

export async function findEstablishments(keys: string[]): Promise<Establishment[]> {
  const index = (await database()).transaction('directory').store.index('keys');
  const found = await Promise.all([...new Set(keys)].map((key) => index.getAll(key, MOST_PER_KEY)));
  const byId = new Map(found.flat().map(({ establishment }) => [establishment.id, establishment]));
  return [...byId.values()].filter(({ correction }) => !correction?.hidden);
}

export async function putEntry(tx: Writing, entry: StoredEntry): Promise<void> {
  await Promise.all([
    tx.objectStore('directory').put(entry),
    tx.objectStore('listings').put(listingOf(entry)),
  ]);
}

export async function deleteEntry(tx: Writing, id: string): Promise<void> {
  await Promise.all([tx.objectStore('directory').delete(id), tx.objectStore('listings').delete(id)]);
}

export async function deleteEntriesFrom(tx: Writing, origin: StoredEntry['origin']): Promise<void> {
  const listings = await tx.objectStore('listings').getAll();
  await Promise.all(listings.filter((each) => each.origin === origin).map(({ id }) => deleteEntry(tx, id)));
}

export function corrected(entry: StoredEntry, correction?: Correction | null): StoredEntry {
  if (!correction) return entry;
  const { establishment, origin, uncorrected = establishment } = entry;
  const whole = { ...establishment.correction, ...correction };
  return {
    establishment: { ...applyCorrection(uncorrected, whole), correction: whole },
    origin,
    uncorrected,
  };
}

function listingOf({ establishment, origin }: StoredEntry): Listing {
  const { id, name, aliases, address, phones, officialUrl, confirmed } = establishment;
  // The last code unit sorts an entry with no name last.
  const text = foldToAscii([name ?? '\uffff', ...aliases, address, officialUrl, ...phones].join(' '));
  if (establishment.correction?.hidden) return { id, text, origin, status: 'hidden' };
  return { id, text, origin, status: officialUrl ? (confirmed ? 'confirmed' : 'likely') : 'no-site' };
}

export interface DirectoryQuery {
  /** Words of the name, address or site, or a phone number however it is written. */
  query?: string;
  status?: Listing['status'];
  origin?: Listing['origin'];
  offset?: number;
  limit?: number;
}

export interface DirectoryPage {
  /** By name. */
  entries: StoredEntry[];
  total: number;
}

export async function searchDirectory(wanted: DirectoryQuery): Promise<DirectoryPage> {
  const { query = '', status, origin, offset = 0, limit = 50 } = wanted;
  const db = await database();
  const words = searchWords(query);
  const matches = (await db.getAll('listings'))
    .filter(
      (each) =>
        (status ? each.status === status : each.status !== 'hidden') && (!origin || each.origin === origin),
    )
    .filter(({ text }) => words.every((word) => text.includes(word)))
    .sort((a, b) => Number(a.text > b.text) - Number(a.text < b.text));
  const { store } = db.transaction('directory');
  const entries = await Promise.all(matches.slice(offset, offset + limit).map(({ id }) => store.get(id)));
  return { entries: entries.filter((entry) => entry !== undefined), total: matches.length };
}

function searchWords(query: string): string[] {
  const folded = foldToAscii(query).trim();
  // Phones are stored in E.164, which has no separators and no trunk zero.
  const isPhone = /^[+(]?\d[\d\s().ー-]{5,}$/.test(folded);
  return isPhone ? [folded.replace(/\D/g, '').replace(/^0+/, '')] : folded.split(/\s+/);
}
