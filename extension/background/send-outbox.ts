import { ApiError } from '../../core/protocol/routes/client.ts';
import type { Label } from '../../core/protocol/label.ts';
import { write } from '../store/database.ts';
import { readLabel } from '../store/labels.ts';
import { dequeue, readOutbox } from '../store/outbox.ts';
import type { OutboxItem } from '../store/schema.ts';
import { askCompanion } from './companion.ts';
import { startCrawl } from './crawls.ts';

type LabelItem = Extract<OutboxItem, { kind: 'label' }>;

const LABELS_PER_PUSH = 10;

/**
 * Sends what waits, and returns the labels that arrived. They leave the outbox only when the models that
 * hold them have been pulled. Sending anything twice does no harm.
 */
export async function sendOutbox(): Promise<LabelItem[]> {
  const labels = await readOutbox('label');
  const arrived: LabelItem[] = [];
  for (let at = 0; at < labels.length; at += LABELS_PER_PUSH) {
    arrived.push(...(await pushLabels(labels.slice(at, at + LABELS_PER_PUSH))));
  }
  for (const item of await readOutbox('correction')) {
    const { id, undoFirst, correction, entry } = item;
    await deliver(item, async () => {
      if (undoFirst) await isAccepted(askCompanion('directory/undo-correction', { id }));
      if (!correction) return;
      if (entry) await askCompanion('sync/push', { labels: [], corrected: [{ ...entry, correction }] });
      else await askCompanion('directory/correct', { id, correction });
    });
  }
  for (const item of await readOutbox('crawl')) await deliver(item, () => startCrawl(item.request));
  return arrived;
}

/** A label that is refused stays in this browser, and does not hold up the others. */
async function pushLabels(items: LabelItem[]): Promise<LabelItem[]> {
  const held = await Promise.all(items.map(({ id }) => readLabel(id)));
  const labels = held.filter((label) => label !== null).map(withoutUndonePage);
  if (await isAccepted(askCompanion('sync/push', { labels }))) return items;
  const arrived: LabelItem[] = [];
  if (items.length > 1) for (const item of items) arrived.push(...(await pushLabels([item])));
  return arrived;
}

function withoutUndonePage(label: Label): Label {
  return label.removed ? { ...label, page: null, html: undefined } : label;
}

/** What the companion refuses, such as a correction to an entry that is gone, it would refuse for ever. */
async function deliver(item: OutboxItem, send: () => Promise<void>): Promise<void> {
  await isAccepted(send());
  await write((tx) => dequeue(tx, [item]));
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
