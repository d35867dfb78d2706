import { loadClassifier, newClassifier } from '../../core/learn/classifier.ts';
import type { Classifier } from '../../core/learn/example.ts';
import { LODGING_MODEL, type Label } from '../../core/protocol/label.ts';
import type { Prediction } from '../../core/protocol/model.ts';
import { database } from '../store/database.ts';
import { unsentLabels } from '../store/labels.ts';
import type { ModelInfo } from '../store/schema.ts';
import { readTab } from './read-tab.ts';

/** Each is its last synced snapshot, taught the labels that wait in the outbox. Only the popup needs them. */
const classifiers = new Map<string, Promise<Classifier>>();

export async function topicModels(): Promise<ModelInfo[]> {
  return (await (await database()).getAll('models')).filter(({ name }) => name !== LODGING_MODEL);
}

export async function selectorsOf(model: string): Promise<string[]> {
  return (await (await database()).get('models', model))?.selectors ?? [];
}

/** Null while the model has learned nothing. */
export async function classifyTab(tabId: number, model: string): Promise<Prediction | null> {
  const page = await readTab(tabId, await selectorsOf(model));
  if (!page) return null;
  const classifier = classifiers.get(model) ?? build(model);
  classifiers.set(model, classifier);
  const prediction = await (await classifier).predict(page);
  return prediction.className ? prediction : null;
}

/** A classifier that is not loaded will find the label in the outbox when it is. */
export async function teachTopicModel({ model, page, className }: Label): Promise<void> {
  if (page) await (await classifiers.get(model))?.learn(page, className);
}

export function forgetClassifiers(): void {
  classifiers.clear();
}

async function build(model: string): Promise<Classifier> {
  const snapshot = await (await database()).get('snapshots', model);
  const classifier = snapshot ? loadClassifier(snapshot) : newClassifier(model);
  for (const { page, className } of await unsentLabels(model))
    if (page) await classifier.learn(page, className);
  return classifier;
}
