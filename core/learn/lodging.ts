import { UserError } from '../errors.ts';
import { modelProblem } from '../messages/english.ts';
import type { VerdictKind } from '../protocol/verdict.ts';
import { isSomeoneElses } from '../verdict/objection.ts';
import { judgePage } from '../verdict/page/judge.ts';
import {
  parseLodgingModel,
  starterModel,
  teachLodging,
  type LodgingModel,
} from '../verdict/page/lodging-model.ts';
import { LODGING_MODEL } from '../protocol/label.ts';
import { MODEL_FORMAT, type ModelSnapshot, type Prediction } from '../protocol/model.ts';
import type { Page } from '../protocol/page.ts';
import type { Classifier, Examples } from './example.ts';
import { LODGING_CLASSES, lodgingClassOf, newDefinition } from './presets.ts';

export function lodgingModelOf({ name, format, state }: ModelSnapshot): LodgingModel {
  if (format > MODEL_FORMAT) throw new UserError(modelProblem('newerModel', { name }));
  if (state.kind !== 'lodging') throw new UserError(modelProblem('notALodgingModel', { name }));
  return parseLodgingModel(state.model);
}

/** "Official" on a portal's page is an exception: the model learns that page, and nothing about its like. */
export function withLabel(model: LodgingModel, page: Page, kind: VerdictKind): LodgingModel {
  const taught = teachLodging(model, page, kind);
  if (kind !== 'official' || !isSomeoneElses(judgePage(page).kind, page.url)) return taught;
  // The new lesson is the last, and with no words it resembles no other page.
  return { ...model, lessons: taught.lessons.with(-1, { ...taught.lessons.at(-1)!, sketch: [] }) };
}

/** The model behind the badge, as a `Classifier`. */
export function lodgingClassifier(start: LodgingModel = starterModel): Classifier {
  let model = start;
  return {
    predict: async (page) => predictVerdict(model, page),
    learn: async (page, className) => {
      model = withLabel(model, page, lodgingClassOf(className));
    },
    snapshot: () => ({
      format: MODEL_FORMAT,
      ...newDefinition(LODGING_MODEL),
      classes: [...LODGING_CLASSES],
      selectors: [],
      state: { kind: 'lodging', model },
    }),
  };
}

/** The base stays fixed, and the examples are learned on top in the order given. */
export async function fitLodgingClassifier(
  examples: Examples,
  base: LodgingModel | null,
): Promise<Classifier> {
  const classifier = lodgingClassifier(base ?? starterModel);
  for await (const { page, className } of examples) {
    // A browser may hold labels of classes that only a newer Noren knows.
    if (LODGING_CLASSES.some((kind) => kind === className)) await classifier.learn(page, className);
  }
  return classifier;
}

function predictVerdict(model: LodgingModel, page: Page): Prediction {
  const { kind, confidence } = judgePage(page, { model });
  const best = { className: kind, score: confidence };
  return { ...best, scores: [best], unlike: kind === 'unsure', words: [] };
}
