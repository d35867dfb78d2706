import type { StoreNames } from 'idb';
import { distinct } from '../../core/lists.ts';
import type { LabelSummary } from '../../core/protocol/label.ts';
import { write } from '../store/database.ts';
import { readDestinations } from '../store/destinations.ts';
import { allLabels } from '../store/labels.ts';
import { removePartsFrom } from '../store/parts.ts';
import type { Schema, Transaction } from '../store/schema.ts';
import { refreshLabelEntries } from './label-entries.ts';

interface Erase {
  at: number;
  /** The labels that were made or changed since, by id. */
  kept: Map<string, LabelSummary>;
}

/** `refreshLabelEntries` needs the last to find the entries that erased labels gave. */
const KEPT_STATE = ['preferences', 'pairing', 'status', 'staysUnpaired', 'labelledDomains'];

async function keepOnly(
  tx: Transaction,
  name: 'state' | 'labels' | 'labelPages',
  isKept: (key: string) => boolean,
): Promise<void> {
  const store = tx.objectStore(name);
  await Promise.all((await store.getAllKeys()).filter((key) => !isKept(key)).map((key) => store.delete(key)));
}

/** A line for every store, so that a new one cannot be forgotten. Null where another step sees to it. */
const ERASERS: Record<StoreNames<Schema>, ((tx: Transaction, erase: Erase) => Promise<void>) | null> = {
  state: (tx) => keepOnly(tx, 'state', (key) => KEPT_STATE.includes(key)),
  labels: (tx, { kept }) => keepOnly(tx, 'labels', (id) => kept.has(id)),
  labelPages: (tx, { kept }) => keepOnly(tx, 'labelPages', (id) => kept.has(id)),
  async models(tx, { kept }) {
    const store = tx.objectStore('models');
    for (const { name } of await store.getAll()) {
      const labels = [...kept.values()].filter(({ model, removed }) => model === name && !removed);
      const classes = distinct(labels.map(({ className }) => className));
      await (classes.length > 0 ? store.put({ name, classes, selectors: [] }) : store.delete(name));
    }
  },
  snapshots: (tx) => tx.objectStore('snapshots').clear(),
  directory: (tx) => removePartsFrom(tx, 'companion'),
  listings: null,
  async outbox(tx, { at, kept }) {
    const store = tx.objectStore('outbox');
    for (const item of await store.getAll()) {
      // A correction, however late, is of an entry that is gone.
      const isKept = item.kind === 'label' ? kept.has(item.id) : item.kind === 'crawl' && item.queuedAt > at;
      if (!isKept) await store.delete(item.key);
    }
  },
  destinations: null,
  downloads: null,
  sourceCache: (tx) => tx.objectStore('sourceCache').clear(),
};

/**
 * Follows an erase that another browser asked for, perhaps long ago. What the user has made here since then
 * stays, and so do preferences and imported files. Doing it twice does no harm.
 */
export async function applyErase(
  at: number,
  removeDestination: (id: string) => Promise<void>,
): Promise<void> {
  await write(async (tx) => {
    const later = (await allLabels(tx)).filter(({ changedAt }) => changedAt > at);
    const kept = new Map(later.map((label) => [label.id, label]));
    for (const erase of Object.values(ERASERS)) await erase?.(tx, { at, kept });
  });
  await refreshLabelEntries();
  for (const { id, addedAt } of await readDestinations()) if (addedAt <= at) await removeDestination(id);
}
