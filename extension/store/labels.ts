import { getDomain, getHostname } from 'tldts';
import { isLater, type Label, type LabelSummary } from '../../core/protocol/label.ts';
import { database, write } from './database.ts';
import { readOutbox } from './outbox.ts';
import type { Transaction } from './schema.ts';

// Labels are filed by domain and not by site: the rules for sites may change from one version to the next.
const domainOf = (url: string): string => getDomain(url) ?? getHostname(url) ?? '';

/** Every label that could bear on this address, undone ones too. */
export async function labelsNear(url: string, tx?: Transaction): Promise<LabelSummary[]> {
  const store = tx?.objectStore('labels') ?? (await database()).transaction('labels').store;
  const rows = await store.index('domain').getAll(domainOf(url));
  return rows.map((row) => row.label);
}

export async function allLabels(tx?: Transaction): Promise<LabelSummary[]> {
  const store = tx?.objectStore('labels') ?? (await database()).transaction('labels').store;
  return (await store.getAll()).map((row) => row.label);
}

/** Of two versions the later wins. If neither is later the newcomer does, so browsers follow the companion. */
export async function putLabel(tx: Transaction, label: LabelSummary): Promise<void> {
  const held = await tx.objectStore('labels').get(label.id);
  if (held && isLater(held.label, label)) return;
  await tx.objectStore('labels').put({ label, domain: domainOf(label.url) });
}

export async function readLabel(id: string): Promise<Label | null> {
  const db = await database();
  const [row, content] = await Promise.all([db.get('labels', id), db.get('labelPages', id)]);
  return row ? { ...row.label, page: null, ...content } : null;
}

/**
 * An undone label can be brought back until the browser closes. After that its page stays only
 * while undoing the label that replaced it would need it.
 */
export function dropUndonePages(): Promise<void> {
  return write(async (tx) => {
    const labels = await allLabels(tx);
    const inForce = new Set(labels.filter(({ removed }) => !removed).map(({ id }) => id));
    for (const { id, removed, replacedBy = '' } of labels)
      if (removed && !inForce.has(replacedBy)) await tx.objectStore('labelPages').delete(id);
  });
}

/** The labels that a synced model cannot have learned yet, oldest first. */
export async function unsentLabels(model: string): Promise<Label[]> {
  const labels = await Promise.all((await readOutbox('label')).map(({ id }) => readLabel(id)));
  return labels.filter((label): label is Label => label?.model === model && !label.removed);
}
