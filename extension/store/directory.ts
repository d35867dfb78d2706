import { applyCorrection } from '../../core/directory/choose/correction.ts';
import { MOST_PER_KEY } from '../../core/identity/keys.ts';
import type { Correction, Establishment } from '../../core/protocol/establishment.ts';
import { database } from './database.ts';
import { forgetListings, listingOf } from './listings.ts';
import type { StoredEntry, Transaction } from './schema.ts';

export async function findEstablishments(keys: string[]): Promise<Establishment[]> {
  const index = (await database()).transaction('directory').store.index('keys');
  const found = await Promise.all([...new Set(keys)].map((key) => index.getAll(key, MOST_PER_KEY)));
  return [...new Map(found.flat().map(({ establishment }) => [establishment.id, establishment])).values()];
}

export async function putEntry(tx: Transaction, entry: StoredEntry): Promise<void> {
  forgetListings();
  await Promise.all([
    tx.objectStore('directory').put(entry),
    tx.objectStore('listings').put(listingOf(entry)),
  ]);
}

export async function deleteEntry(tx: Transaction, id: string): Promise<void> {
  forgetListings();
  await Promise.all([tx.objectStore('directory').delete(id), tx.objectStore('listings').delete(id)]);
}

export function corrected(entry: StoredEntry, correction?: Correction | null): StoredEntry {
  if (!correction) return entry;
  const { establishment, uncorrected = establishment } = entry;
  return { ...entry, establishment: applyCorrection(establishment, correction), uncorrected };
}
