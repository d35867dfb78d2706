import { ApiError } from '../../core/protocol/routes/client.ts';
import type { Label } from '../../core/protocol/label.ts';
import { write } from '../store/database.ts';
import { readLabel } from '../store/labels.ts';
import { dequeue, waitingParcels } from '../store/outbox.ts';
import type { Parcel } from '../store/schema.ts';
import { askCompanion } from './companion.ts';
import { startCrawl } from './crawls.ts';

type LabelParcel = Extract<Parcel, { kind: 'label' }>;

const LABELS_PER_PUSH = 10;

/**
 * Sends what waits, and returns the labels that arrived. They leave the outbox only when the models that
 * hold them have been pulled. Sending anything twice does no harm.
 */
export async function sendOutbox(): Promise<LabelParcel[]> {
  const labels = await waitingParcels('label');
  const arrived: LabelParcel[] = [];
  for (let at = 0; at < labels.length; at += LABELS_PER_PUSH) {
    arrived.push(...(await pushLabels(labels.slice(at, at + LABELS_PER_PUSH))));
  }
  for (const parcel of await waitingParcels('correction')) {
    const { id, undoFirst, correction } = parcel;
    await deliver(parcel, async () => {
      if (undoFirst) await askCompanion('directory/undo-correction', { id });
      if (correction) await askCompanion('directory/correct', { id, correction });
    });
  }
  for (const parcel of await waitingParcels('crawl')) await deliver(parcel, () => startCrawl(parcel.request));
  return arrived;
}

/** A label that is refused stays in this browser, and does not hold up the others. */
async function pushLabels(parcels: LabelParcel[]): Promise<LabelParcel[]> {
  const held = await Promise.all(parcels.map(({ id }) => readLabel(id)));
  const labels = held.filter((label) => label !== null).map(withoutUndonePage);
  if (await isAccepted(askCompanion('sync/push', { labels }))) return parcels;
  const arrived: LabelParcel[] = [];
  if (parcels.length > 1) for (const parcel of parcels) arrived.push(...(await pushLabels([parcel])));
  return arrived;
}

function withoutUndonePage(label: Label): Label {
  return label.removed ? { ...label, page: null, html: undefined } : label;
}

/** What the companion refuses, such as a correction to an entry that is gone, it would refuse for ever. */
async function deliver(parcel: Parcel, send: () => Promise<void>): Promise<void> {
  await isAccepted(send());
  await write((tx) => dequeue(tx, [parcel]));
}

async function isAccepted(call: Promise<unknown>): Promise<boolean> {
  try {
    await call;
    return true;
  } catch (error) {
    if (error instanceof ApiError && error.code !== 'internal') return false;
    throw error;
  }
}
