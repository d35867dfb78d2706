import type { Classifier } from '../../core/learn/example.ts';
import { LODGING_MODEL } from '../../core/protocol/label.ts';
import type { Prediction } from '../../core/protocol/model.ts';
import { database } from '../store/database.ts';
import type { ModelInfo } from '../store/schema.ts';
import { readState, writeState } from '../store/state.ts';
import { readTopicClassifier } from '../store/topic-classifier.ts';
import { readTab } from './read-tab.ts';

/** Only the popup needs them, so each is built when it first asks. */
const classifiers = new Map<string, Promise<Classifier>>();

export async function topicModels(): Promise<ModelInfo[]> {
  return (await (await database()).getAll('models')).filter(({ name }) => name !== LODGING_MODEL);
}

/** The model that the popup last labelled with, if it still exists. */
export async function chosenModel(): Promise<string> {
  const chosen = await readState('chosenModel');
  return (await topicModels()).find(({ name }) => name === chosen)?.name ?? LODGING_MODEL;
}

export const chooseModel = (model: string): Promise<void> => writeState('chosenModel', model);

export async function selectorsOf(model: string): Promise<string[]> {
  return (await (await database()).get('models', model))?.selectors ?? [];
}

/** Null while the model has learned nothing. */
export async function classifyTab(tabId: number, model: string): Promise<Prediction | null> {
  const page = await readTab(tabId, await selectorsOf(model));
  if (!page) return null;
  const classifier = classifiers.get(model) ?? readTopicClassifier(model);
  classifiers.set(model, classifier);
  const prediction = await (await classifier).predict(page);
  return prediction.className ? prediction : null;
}

export function forgetClassifiers(): void {
  classifiers.clear();
}
