import { PAPER_PREFIX } from '../../core/protocol/establishment.ts';
import type { Delta } from '../../core/protocol/routes/sync.ts';
import type { Transaction } from '../store/schema.ts';
import { writeState } from '../store/state.ts';

/** Keeps what lists leave out, and returns the delta's changes together with the entries that only lists show. */
export async function applyListing(tx: Transaction, delta: Delta): Promise<Delta['establishments']> {
  const { listing, revision, reset, establishments } = delta;
  if (listing || reset) {
    await writeState('listing', listing && { revision, unlisted: listing.unlisted }, tx);
  }
  if (!listing) return establishments;
  // A hidden entry that is shown again comes as a change. The published method's answers never do.
  const answers = IDBKeyRange.bound(PAPER_PREFIX, `${PAPER_PREFIX}\uffff`);
  const changes = [
    ...(await tx.objectStore('directory').getAllKeys(answers)).map((id) => ({ id, establishment: null })),
    ...establishments,
    ...listing.listedOnly.map((establishment) => ({ id: establishment.id, establishment })),
  ];
  return [...new Map(changes.map((change) => [change.id, change])).values()];
}
