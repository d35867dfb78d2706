import * as v from 'valibot';
import { LabelSummarySchema } from '../label.ts';
import {
  EvaluationSchema,
  KeywordEditSchema,
  KeywordSchema,
  ModelSettingsSchema,
  NameSchema,
  PRESET_NAMES,
  PredictionSchema,
} from '../model.ts';
import { nothing, type RouteTable } from './route.ts';
import { whole } from '../whole.ts';

const ModelSummarySchema = v.object({
  name: v.string(),
  /** The lodging model: its classes and settings are fixed, and deleting it only drops its labels. */
  builtIn: v.boolean(),
  settings: ModelSettingsSchema,
  classes: v.array(v.object({ className: v.string(), labels: v.number(), selfTaught: v.number() })),
  /** Labels or settings have changed, and the refit has not ended yet. */
  stale: v.boolean(),
  /** It rises with every change to the model's labels, classes or settings. */
  revision: v.optional(v.number(), 0),
  /** It was imported without its labels, and so knows more than those that it has here. */
  hasBase: v.optional(v.boolean(), false),
});

const SuggestionSchema = v.object({
  url: v.string(),
  title: v.string(),
  prediction: PredictionSchema,
});

const TrainingSchema = v.object({
  state: v.picklist(['running', 'done', 'failed']),
  /** Progress, a summary or the cause of failure. */
  message: v.string(),
  /** Addresses that could not be fetched, and files that were passed over. */
  warnings: v.array(v.string()),
});

/** `name` may hold folders (`sport/a.html`), as a folder picker gives them: the folder is the class. */
const UploadSchema = v.object({ name: v.string(), base64: v.string() });

export type ModelSummary = v.InferOutput<typeof ModelSummarySchema>;
export type Suggestion = v.InferOutput<typeof SuggestionSchema>;
export type Training = v.InferOutput<typeof TrainingSchema>;
export type Upload = v.InferOutput<typeof UploadSchema>;

const model = NameSchema;
/** A preset replaces every setting; `settings` then changes single ones. */
const settingChanges = {
  preset: v.optional(v.picklist(PRESET_NAMES)),
  settings: v.optional(v.partial(ModelSettingsSchema)),
};
const listing = {
  model,
  className: v.optional(v.string()),
  query: v.optional(v.string()),
  offset: v.optional(whole(0), 0),
  limit: v.optional(whole(1, 1000), 50),
};

export const modelRoutes = {
  'models/list': { request: nothing, response: v.object({ models: v.array(ModelSummarySchema) }) },
  'models/create': {
    request: v.object({ model, classes: v.optional(v.array(NameSchema), []), ...settingChanges }),
    response: ModelSummarySchema,
  },
  'models/update': { request: v.object({ model, ...settingChanges }), response: ModelSummarySchema },
  'models/delete': { request: v.object({ model }), response: nothing },

  'models/add-class': { request: v.object({ model, className: NameSchema }), response: ModelSummarySchema },
  /** Renaming to a class that exists merges the two. */
  'models/rename-class': {
    request: v.object({ model, className: v.string(), to: NameSchema }),
    response: ModelSummarySchema,
  },
  /** Undoes the class's labels too. */
  'models/delete-class': {
    request: v.object({ model, className: v.string() }),
    response: ModelSummarySchema,
  },

  /** Newest first. */
  'models/labels': {
    request: v.object(listing),
    response: v.object({ labels: v.array(LabelSummarySchema), total: v.number() }),
  },
  /** Labels a stored page, such as a suggestion. A page that is not stored is fetched. */
  'models/label': {
    request: v.object({ model, url: v.string(), className: NameSchema }),
    response: LabelSummarySchema,
  },
  /** Leaves the labels' pages with none. */
  'models/remove-labels': { request: v.object({ ids: v.array(v.string()) }), response: nothing },
  /** Removes labels and brings back those that they replaced. With `restore`, puts removed labels in force again. */
  'models/undo': {
    request: v.object({ ids: v.array(v.string()), restore: v.optional(v.boolean(), false) }),
    response: nothing,
  },
  'models/drop-self-taught': { request: v.object({ model }), response: ModelSummarySchema },
  /** The crawled pages most worth labelling next. */
  'models/suggest': {
    request: v.object({ model, limit: v.optional(whole(1, 200), 20) }),
    response: v.object({ suggestions: v.array(SuggestionSchema) }),
  },

  /** Strongest first. Only the `bayes` learner's table is `editable`. */
  'models/keywords': {
    request: v.object(listing),
    response: v.object({
      keywords: v.array(v.object({ ...KeywordSchema.entries, edited: v.boolean() })),
      total: v.number(),
      editable: v.boolean(),
    }),
  },
  /** A count of 0 takes the root out. With neither count nor multiplier, the edit is withdrawn. */
  'models/edit-keyword': { request: v.object({ model, ...KeywordEditSchema.entries }), response: nothing },

  /**
   * Starts training from JSON Lines, CSV, URL lists, bookmarks or pages, creating the model if need be.
   * `className` is for pages that name no class. Poll `models/training` for the outcome.
   */
  'models/train': {
    request: v.object({
      model,
      files: v.pipe(v.array(UploadSchema), v.nonEmpty()),
      className: v.optional(NameSchema),
    }),
    response: nothing,
  },
  'models/training': { request: v.object({ model }), response: v.nullable(TrainingSchema) },
  /** Classifies `text`, or else the page at `url`. */
  'models/classify': {
    request: v.object({ model, url: v.optional(v.string()), text: v.optional(v.string()) }),
    response: PredictionSchema,
  },
  /** Cross-validates on the model's own labels. `html` is the report as a file. */
  'models/evaluate': {
    request: v.object({ model, folds: v.optional(whole(2, 20), 5) }),
    response: v.object({ evaluation: EvaluationSchema, html: v.string() }),
  },

  'models/export': {
    request: v.object({ model, withLabels: v.optional(v.boolean(), true) }),
    response: v.object({ fileName: v.string(), text: v.string() }),
  },
  /** `model` stores it under another name. A model of the same name is refused unless `replace` is set. */
  'models/import': {
    request: v.object({
      text: v.string(),
      model: v.optional(model),
      replace: v.optional(v.boolean(), false),
    }),
    response: ModelSummarySchema,
  },
} satisfies RouteTable;
