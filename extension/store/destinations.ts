import { database, write } from './database.ts';
import type { Destination } from './schema.ts';

/** The newest first. */
export async function readDestinations(): Promise<Destination[]> {
  return (await (await database()).getAll('destinations')).sort((a, b) => b.addedAt - a.addedAt);
}

export const readDestination = async (id: string): Promise<Destination | undefined> =>
  (await database()).get('destinations', id);

/** It does nothing to a destination that has been removed. */
export function changeDestination(
  id: string,
  change: (old: Destination) => Partial<Destination>,
): Promise<void> {
  return write(async (tx) => {
    const old = await tx.objectStore('destinations').get(id);
    if (old) await tx.objectStore('destinations').put({ ...old, ...change(old) });
  });
}
