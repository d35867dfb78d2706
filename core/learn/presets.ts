import { UserError } from '../errors.ts';
import { modelProblem } from '../messages/english.ts';
import type { ModelDefinition, ModelSettings, PresetName } from '../protocol/model.ts';
import { VERDICT_KINDS } from '../protocol/verdict.ts';

/** The classes of the built-in model. */
export const LODGING_CLASSES = VERDICT_KINDS.filter((kind) => kind !== 'unsure');

export function lodgingClassOf(className: string): (typeof LODGING_CLASSES)[number] {
  const kind = LODGING_CLASSES.find((known) => known === className);
  if (kind) return kind;
  throw new UserError(
    modelProblem('unknownLodgingClass', { name: className, classes: LODGING_CLASSES.join(', ') }),
  );
}

const tags = (weights: Record<string, number>): ModelSettings['tags'] =>
  Object.entries(weights).map(([selector, weight]) => ({ selector, weight }));

export const PRESETS: Record<PresetName, ModelSettings> = {
  default: {
    learner: 'linear',
    urlWeight: 1,
    tags: tags({ title: 3, meta: 1, h1: 2 }),
    minLength: 1,
    minCount: 1,
    wordTypes: [],
    selfTeach: false,
  },
  /** As published by Dağdaş, Biricik and Diri. */
  paper: {
    learner: 'bayes',
    urlWeight: 100,
    tags: tags({ title: 20, meta: 10, h1: 8, h2: 4, h3: 3 }),
    minLength: 3,
    minCount: 1,
    wordTypes: ['noun'],
    selfTeach: false,
  },
};

export interface SettingChanges {
  preset?: PresetName;
  settings?: Partial<ModelSettings>;
}

export function changeSettings(current: ModelSettings, { preset, settings }: SettingChanges): ModelSettings {
  const chosen = Object.entries(settings ?? {}).filter(([, value]) => value !== undefined);
  return { ...(preset ? PRESETS[preset] : current), ...Object.fromEntries(chosen) };
}

export function newDefinition(name: string, settings = PRESETS.default): ModelDefinition {
  return { name, classes: [], settings, keywordEdits: [] };
}
