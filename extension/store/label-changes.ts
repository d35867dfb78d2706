import { replaced, replacementsFor, returning, withRemoved } from '../../core/learn/labelling.ts';
import type { Label, LabelSummary } from '../../core/protocol/label.ts';
import { write } from './database.ts';
import { labelsNear, putLabel } from './labels.ts';
import { enqueue } from './outbox.ts';
import type { Transaction } from './schema.ts';

/** Replaces its rivals, and `displaced` too. Returns it with whether it took any label's place. */
export function addLabel(
  { page, html, ...draft }: Omit<Label, 'id' | 'changedAt' | 'removed'>,
  displaced: LabelSummary[] = [],
): Promise<{ label: LabelSummary; hasReplaced: boolean }> {
  return write(async (tx) => {
    const near = await labelsNear(draft.url, tx);
    const label = { ...draft, id: crypto.randomUUID(), changedAt: laterThan(near), removed: false };
    const losers = [...displaced.map((each) => replaced(each, label)), ...replacementsFor(label, near)];
    await saveVersions(tx, [...losers, label]);
    await tx.objectStore('labelPages').put({ page, html }, label.id);
    await addClass(tx, label);
    return { label, hasReplaced: losers.length > 0 };
  });
}

export type LabelChange = 'undo' | 'remove' | 'restore';

/** `core/learn/labelling.ts` says what each change means. */
export function changeLabel(id: string, change: LabelChange): Promise<void> {
  return write(async (tx) => {
    const held = (await tx.objectStore('labels').get(id))?.label;
    if (!held || held.removed !== (change === 'restore')) return;
    const all = await labelsNear(held.url, tx);
    // Only the companion can tell the texts of a training file apart.
    const near = all.filter((other) => other.id !== id && other.url !== '');
    const now = laterThan(all);
    const label = withRemoved(held, change !== 'restore', now);
    const earlier = change === 'undo' ? all.filter(({ replacedBy }) => replacedBy === id) : [];
    const comingBack = returning(earlier, near).map((each) => withRemoved(each, false, now));
    await saveVersions(tx, [...replacementsFor(label, near), label, ...comingBack]);
  });
}

/** A change must win over what it replaces, even if the clock has been put back. */
const laterThan = (labels: LabelSummary[]): number =>
  labels.reduce((time, { changedAt }) => Math.max(time, changedAt + 1), Date.now());

async function saveVersions(tx: Transaction, labels: LabelSummary[]): Promise<void> {
  for (const label of labels) {
    await putLabel(tx, label);
    await enqueue(tx, { kind: 'label', id: label.id });
  }
}

async function addClass(tx: Transaction, { model, className }: LabelSummary): Promise<void> {
  const info = (await tx.objectStore('models').get(model)) ?? { name: model, classes: [], selectors: [] };
  await tx.objectStore('models').put({ ...info, classes: [...new Set([...info.classes, className])] });
}
