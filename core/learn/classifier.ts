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
import { modelProblem } from '../messages/english.ts';
import type { Learner, Trainer } from './common/learner.ts';
import { LinearLearner } from './linear/linear-learner.ts';
import { linearTrainer } from './linear/linear-trainer.ts';
import { fitLodgingClassifier, lodgingClassifier, lodgingModelOf } from './lodging.ts';
import { predictWith } from './predict.ts';
import { newDefinition } from './presets.ts';
import { withoutSiteText } from './common/site-text.ts';
import { tokenisePage, type PageTerms } from './common/terms.ts';
import { selectorsOf } from './common/zones.ts';

/** A model's definition, with what self-teaching has told it not to read. */
type Reading = ModelDefinition & Pick<ModelSnapshot, 'siteText'>;

/** How often the linear learner goes over the labels that it adds to a base. Once would favour the last. */
const PASSES_ON_BASE = 3;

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
  definition: Reading,
  examples: Examples,
  base: ModelSnapshot | null = null,
): Promise<Classifier> {
  if (definition.name === LODGING_MODEL) {
    return fitLodgingClassifier(examples, base ? lodgingModelOf(base) : null);
  }
  if (base) return learnOnBase(definition, await inContentOrder(examples), base);
  const trainer = trainerOf(definition);
  const termsOf = readerOf(definition);
  for await (const { page, className } of examples) trainer.add(await termsOf(page), className);
  return topicClassifier(definition, trainer.fit());
}

/** Renames, merges or (with null) deletes a class of a model whose labels are not at hand. */
export function moveClass(snapshot: ModelSnapshot, from: string, to: string | null): ModelSnapshot {
  const learner = learnerOf(snapshot);
  learner.moveClass(from, to);
  return topicClassifier({ ...snapshot, classes: [] }, learner).snapshot();
}

async function learnOnBase(
  definition: Reading,
  examples: Example[],
  base: ModelSnapshot,
): Promise<Classifier> {
  const learner = learnerOf({ ...base, settings: definition.settings });
  const termsOf = readerOf(definition);
  for (const { page, className } of examples) learner.learn(await termsOf(page), className);
  if (learner instanceof BayesLearner) learner.applyEdits(definition.keywordEdits);
  for (let pass = 1; learner instanceof LinearLearner && pass < PASSES_ON_BASE; pass++)
    for (const { page, className } of examples) learner.learn(await termsOf(page), className, true);
  return topicClassifier(definition, learner);
}

function readerOf({ settings, siteText }: Reading): (page: Page) => Promise<PageTerms> {
  const hashes = new Set(siteText);
  return (page) => tokenisePage(withoutSiteText(page, hashes), settings);
}

function trainerOf(definition: ModelDefinition): Trainer {
  return definition.settings.learner === 'bayes'
    ? bayesTrainer(definition)
    : linearTrainer(definition.settings);
}

function learnerOf({ name, format, settings, state }: ModelSnapshot): Learner {
  if (format > MODEL_FORMAT) throw new UserError(modelProblem('newerModel', { name }));
  if (state.kind === 'lodging') throw new UserError(modelProblem('notATopicModel', { name }));
  return state.kind === 'bayes' ? new BayesLearner(settings, state) : new LinearLearner(settings, state);
}

function topicClassifier(definition: Reading, learner: Learner): Classifier {
  const { name, classes, settings, keywordEdits, siteText } = definition;
  const termsOf = readerOf(definition);
  return {
    predict: async (page: Page) => predictWith(learner, await termsOf(page)),
    learn: async (page: Page, className: string) => learner.learn(await termsOf(page), className),
    snapshot: () => ({
      format: MODEL_FORMAT,
      name,
      classes: [...new Set([...classes, ...learner.classes])].sort(compareText),
      settings,
      keywordEdits,
      selectors: selectorsOf(settings),
      ...(siteText?.length ? { siteText } : {}),
      state: learner.state(),
    }),
  };
}
