import { UserError } from '../errors.ts';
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
  if (format > MODEL_FORMAT)
    throw new UserError(`The model "${name}" was made by a newer Noren. Update Noren.`);
  if (state.kind !== 'lodging') throw new UserError(`"${name}" is not a lodging model.`);
  return parseLodgingModel(state.model);
}

/** The model behind the badge, as a `Classifier`. */
export function lodgingClassifier(start: LodgingModel = starterModel): Classifier {
  let model = start;
  return {
    predict: async (page) => predictVerdict(model, page),
    learn: async (page, className) => {
      model = teachLodging(model, page, lodgingClassOf(className));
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
