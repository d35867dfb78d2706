import { UserError } from '../errors.ts';
import { judgePage } from '../official/page/judge.ts';
import { fitLodging, starterModel, teachLodging, type LodgingModel } from '../official/page/lodging-model.ts';
import { LODGING_MODEL } from '../protocol/label.ts';
import { MODEL_FORMAT, type ModelSnapshot, type Prediction } from '../protocol/model.ts';
import type { Page } from '../protocol/page.ts';
import type { Classifier, Example } from './example.ts';
import { LODGING_CLASSES, lodgingClassOf, newDefinition } from './presets.ts';

export function lodgingModelOf({ name, format, state }: ModelSnapshot): LodgingModel {
  if (format > MODEL_FORMAT)
    throw new UserError(`The model "${name}" was made by a newer Noren. Update Noren.`);
  if (state.kind !== 'lodging') throw new UserError(`"${name}" is not a lodging model.`);
  return state.model as LodgingModel;
}

/** The model behind the badge, with the face of any other classifier. */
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

export function fitLodgingClassifier(examples: readonly Example[], base: LodgingModel | null): Classifier {
  // A browser may hold labels of classes that only a newer Noren knows.
  const known = examples.filter(({ className }) => LODGING_CLASSES.some((kind) => kind === className));
  const taught = known.map(({ page, className }) => ({ page, kind: lodgingClassOf(className) }));
  if (!base) return lodgingClassifier(fitLodging(taught));
  return lodgingClassifier(taught.reduce((model, { page, kind }) => teachLodging(model, page, kind), base));
}

function predictVerdict(model: LodgingModel, page: Page): Prediction {
  const { kind, confidence } = judgePage(page, { model });
  const best = { className: kind, score: confidence };
  return { ...best, scores: [best], unlike: kind === 'unsure', words: [] };
}
