import { UserError } from '../errors.ts';
import { LODGING_MODEL } from '../protocol/label.ts';
import {
  MODEL_FORMAT,
  type ModelDefinition,
  type ModelSettings,
  type ModelSnapshot,
} from '../protocol/model.ts';
import type { Page } from '../protocol/page.ts';
import { BayesLearner } from './bayes/bayes-learner.ts';
import { bayesTrainer } from './bayes/bayes-trainer.ts';
import { inContentOrder, type Classifier, type Example, type Examples } from './example.ts';
import { compareText } from '../lists.ts';
import type { Learner, Trainer } from './common/learner.ts';
import { LinearLearner } from './linear/linear-learner.ts';
import { linearTrainer } from './linear/linear-trainer.ts';
import { fitLodgingClassifier, lodgingClassifier, lodgingModelOf } from './lodging.ts';
import { predictWith } from './predict.ts';
import { newDefinition } from './presets.ts';
import { tokenisePage } from './common/terms.ts';
import { selectorsOf } from './common/zones.ts';

export function loadClassifier(snapshot: ModelSnapshot): Classifier {
  if (snapshot.state.kind === 'lodging') return lodgingClassifier(lodgingModelOf(snapshot));
  return topicClassifier(snapshot, learnerOf(snapshot));
}

/** A model that has learned nothing yet. */
export function newClassifier(name: string, settings?: ModelSettings): Classifier {
  if (name === LODGING_MODEL) return lodgingClassifier();
  const definition = newDefinition(name, settings);
  return topicClassifier(definition, trainerOf(definition).fit());
}

/**
 * Fits a model to its examples, whose order plays no part. A `base` is a model that came without its
 * labels: it stays as it is, and the examples are learned on top.
 */
export async function fitClassifier(
  definition: ModelDefinition,
  examples: Examples,
  base: ModelSnapshot | null = null,
): Promise<Classifier> {
  if (definition.name === LODGING_MODEL) {
    return fitLodgingClassifier(examples, base ? lodgingModelOf(base) : null);
  }
  if (base) return learnOnBase(definition, await inContentOrder(examples), base);
  const trainer = trainerOf(definition);
  for await (const { page, className } of examples)
    trainer.add(await tokenisePage(page, definition.settings), className);
  return topicClassifier(definition, trainer.fit());
}

/** Renames, merges or (with null) deletes a class of a model whose labels are not at hand. */
export function moveClass(snapshot: ModelSnapshot, from: string, to: string | null): ModelSnapshot {
  const learner = learnerOf(snapshot);
  learner.moveClass(from, to);
  return topicClassifier({ ...snapshot, classes: [] }, learner).snapshot();
}

async function learnOnBase(
  definition: ModelDefinition,
  examples: Example[],
  base: ModelSnapshot,
): Promise<Classifier> {
  const learner = learnerOf({ ...base, settings: definition.settings });
  const classifier = topicClassifier(definition, learner);
  for (const { page, className } of examples) await classifier.learn(page, className);
  if (learner instanceof BayesLearner) learner.applyEdits(definition.keywordEdits);
  return classifier;
}

function trainerOf(definition: ModelDefinition): Trainer {
  return definition.settings.learner === 'bayes'
    ? bayesTrainer(definition)
    : linearTrainer(definition.settings);
}

function learnerOf({ name, format, settings, state }: ModelSnapshot): Learner {
  if (format > MODEL_FORMAT)
    throw new UserError(`The model "${name}" was made by a newer Noren. Update Noren.`);
  if (state.kind === 'lodging') throw new UserError(`"${name}" is not a topic model.`);
  return state.kind === 'bayes' ? new BayesLearner(settings, state) : new LinearLearner(settings, state);
}

function topicClassifier(
  { name, classes, settings, keywordEdits }: ModelDefinition,
  learner: Learner,
): Classifier {
  return {
    predict: async (page: Page) => predictWith(learner, await tokenisePage(page, settings)),
    learn: async (page: Page, className: string) =>
      learner.learn(await tokenisePage(page, settings), className),
    snapshot: () => ({
      format: MODEL_FORMAT,
      name,
      classes: [...new Set([...classes, ...learner.classes])].sort(compareText),
      settings,
      keywordEdits,
      selectors: selectorsOf(settings),
      state: learner.state(),
    }),
  };
}
