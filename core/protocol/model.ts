import * as v from 'valibot';
import { UserError } from '../errors.ts';
import { whole } from './whole.ts';

/** The version of `ModelSnapshot`. It also rises when features change, since weights are keyed by them. */
export const MODEL_FORMAT = 1;

export const MOST_SNAPSHOT_BYTES = 5_000_000;

export const WORD_TYPES = ['noun', 'verb', 'abbreviation', 'adjective', 'pronoun', 'exclamation'] as const;
export const PRESET_NAMES = ['default', 'paper'] as const;

export const NameSchema = v.pipe(
  v.string(),
  v.trim(),
  v.nonEmpty('A name cannot be empty'),
  v.maxLength(200, 'A name has at most 200 characters'),
);

export function checkedName(name: string): string {
  const parsed = v.safeParse(NameSchema, name.normalize('NFC'));
  if (!parsed.success) throw new UserError(`${parsed.issues[0].message}.`);
  return parsed.output;
}

const amount = v.pipe(v.number(), v.minValue(0), v.maxValue(1e9));

export const ModelSettingsSchema = v.object({
  learner: v.picklist(['linear', 'bayes']),
  /** The weight of a word in the page's address; 0 leaves them out. Body text weighs 1. */
  urlWeight: amount,
  /** `title`, `meta` (description and keywords), or any CSS selector. */
  tags: v.array(v.object({ selector: v.pipe(v.string(), v.trim(), v.nonEmpty()), weight: amount })),
  /** Shorter roots are left out, except in scripts where one character is a word. */
  minLength: whole(1),
  /** Roots seen less often in all the training pages are left out. */
  minCount: whole(1),
  /** The word types that count; empty for every word. */
  wordTypes: v.array(v.picklist(WORD_TYPES)),
  /** Whether every crawl with this model learns from the pages that it classifies with confidence. */
  selfTeach: v.boolean(),
});

export const KeywordSchema = v.object({
  className: v.string(),
  root: v.string(),
  count: amount,
  /** The running mean of the weights that the root was seen with. */
  multiplier: amount,
});

/** The user's word on one row of the keyword table. A missing field stays as learned. */
export const KeywordEditSchema = v.object({
  className: NameSchema,
  root: NameSchema,
  count: v.optional(amount),
  multiplier: v.optional(amount),
});

/** All that a model is, apart from its labels. */
const ModelDefinitionSchema = v.object({
  name: NameSchema,
  /** Includes classes that have no label yet. */
  classes: v.array(v.string()),
  settings: ModelSettingsSchema,
  keywordEdits: v.array(KeywordEditSchema),
});

const CalibrationSchema = v.object({
  /** Margins are multiplied by this before the softmax. */
  sharpness: v.number(),
  /** A page whose likeness is below this is unlike any class. */
  leastLikeness: v.number(),
});

/** A class's keywords as `[root, count, multiplier]`. */
const KeywordRowsSchema = v.array(
  v.object({ className: v.string(), rows: v.array(v.tuple([v.string(), v.number(), v.number()])) }),
);

const PackedWeightsSchema = v.object({
  columns: v.pipe(amount, v.integer()),
  pages: amount,
  /** Base64; `weight-table.ts` gives the layout. */
  rows: v.string(),
});

const LinearStateSchema = v.object({
  kind: v.literal('linear'),
  /** The classes that have pages, in the order of the weights' columns. */
  classes: v.array(v.string()),
  fitted: PackedWeightsSchema,
  /** What single pages have added since the last fit. */
  learned: PackedWeightsSchema,
  /** Each class's most telling roots, for reading only. */
  keywords: KeywordRowsSchema,
  calibration: CalibrationSchema,
});

const BayesStateSchema = v.object({
  kind: v.literal('bayes'),
  classes: v.array(v.string()),
  pageCounts: v.array(v.number()),
  keywords: KeywordRowsSchema,
  calibration: CalibrationSchema,
});

/** `model` is a `LodgingModel`, which carries its own version. */
const LodgingStateSchema = v.object({ kind: v.literal('lodging'), model: v.unknown() });

/** A fitted model as plain JSON, always under 5 MB. */
export const ModelSnapshotSchema = v.object({
  format: v.number(),
  ...ModelDefinitionSchema.entries,
  /** The CSS selectors whose text the model wants in `Page.zones`. */
  selectors: v.array(v.string()),
  /** Hashes of the text that self-teaching found on nearly every page of a site. The model does not read it there. */
  siteText: v.optional(v.array(v.number())),
  state: v.variant('kind', [LinearStateSchema, BayesStateSchema, LodgingStateSchema]),
});

export const PredictionSchema = v.object({
  /** The best class; empty while the model has learned nothing. */
  className: v.string(),
  /** The calibrated probability that `className` is right. */
  score: v.number(),
  /** Every class that has pages, best first. */
  scores: v.array(v.object({ className: v.string(), score: v.number() })),
  /** The page resembles no class, and `className` is only the nearest. */
  unlike: v.boolean(),
  /** The page's words that spoke most for `className`. */
  words: v.array(v.string()),
});

export const EvaluationSchema = v.object({
  pages: v.number(),
  accuracy: v.number(),
  /** This and the next two are means over the classes. */
  precision: v.number(),
  recall: v.number(),
  macroF: v.number(),
  classes: v.array(
    v.object({
      className: v.string(),
      pages: v.number(),
      precision: v.number(),
      recall: v.number(),
      f: v.number(),
    }),
  ),
  /** `confusion[actual][predicted]`, in the order of `classes`. */
  confusion: v.array(v.array(v.number())),
  /** The most confident first. */
  mistakes: v.array(
    v.object({
      url: v.string(),
      title: v.string(),
      actual: v.string(),
      predicted: v.string(),
      score: v.number(),
      words: v.array(v.string()),
    }),
  ),
});

export type PresetName = (typeof PRESET_NAMES)[number];
export type ModelSettings = v.InferOutput<typeof ModelSettingsSchema>;
export type Keyword = v.InferOutput<typeof KeywordSchema>;
export type KeywordEdit = v.InferOutput<typeof KeywordEditSchema>;
export type KeywordRows = v.InferOutput<typeof KeywordRowsSchema>;
export type ModelDefinition = v.InferOutput<typeof ModelDefinitionSchema>;
export type Calibration = v.InferOutput<typeof CalibrationSchema>;
export type PackedWeights = v.InferOutput<typeof PackedWeightsSchema>;
export type LinearState = v.InferOutput<typeof LinearStateSchema>;
export type BayesState = v.InferOutput<typeof BayesStateSchema>;
export type ModelSnapshot = v.InferOutput<typeof ModelSnapshotSchema>;
export type Prediction = v.InferOutput<typeof PredictionSchema>;
export type Evaluation = v.InferOutput<typeof EvaluationSchema>;
