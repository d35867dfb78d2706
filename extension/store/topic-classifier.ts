import { catchUp } from '../../core/learn/catch-up.ts';
import { loadClassifier } from '../../core/learn/classifier.ts';
import type { Classifier, Example } from '../../core/learn/example.ts';
import { teaching } from '../../core/learn/labelling.ts';
import { present } from '../../core/lists.ts';
import type { Label } from '../../core/protocol/label.ts';
import { database } from './database.ts';
import { allLabels, readLabel } from './labels.ts';
import { readOutbox } from './outbox.ts';

/** A topic model with every label that this browser knows of, sent or not. */
export async function readTopicClassifier(name: string): Promise<Classifier> {
  const db = await database();
  const snapshot = await db.get('snapshots', name);
  const waiting = new Set((await readOutbox('label')).map(({ id }) => id));
  const summaries = (await allLabels()).filter(({ model }) => model === name);
  if (snapshot && !summaries.some(({ id }) => waiting.has(id))) return loadClassifier(snapshot);

  const withPages = new Set(await db.getAllKeys('labelPages'));
  const inForce = teaching(summaries.filter(({ removed }) => !removed));
  const held = present(
    await Promise.all(inForce.filter(({ id }) => withPages.has(id)).map(({ id }) => readLabel(id))),
  );
  return catchUp({
    name,
    snapshot,
    held: examplesOf(held),
    unsent: examplesOf(held.filter(({ id }) => waiting.has(id))),
    undone: summaries.filter(({ id, removed }) => removed && waiting.has(id)).length,
    hasOthers: held.length < inForce.length,
  });
}

const examplesOf = (labels: Label[]): Example[] =>
  labels.flatMap(({ page, className }) => (page ? [{ page, className }] : []));
