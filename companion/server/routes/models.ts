import { messageOf, UserError } from '../../../core/errors.ts';
import { modelProblem } from '../../../core/messages/english.ts';
import type { modelRoutes, ModelSummary, Training } from '../../../core/protocol/routes/models.ts';
import type { CompanionContext } from '../../runs/context.ts';
import { evaluateJob, exportJob, importJob, suggestJob, trainJob } from '../../learn/jobs.ts';
import { refitModel, refitSoon } from '../../models/refit.ts';
import { runJob } from '../../runs/job.ts';
import { perStore } from '../../store/per-store.ts';
import type { Handlers } from './handlers.ts';

// Loaded on first use: the learners and the page extractor would double the idle companion's memory.
const classes = () => import('../../learn/classes.ts');
const keywords = () => import('../../learn/keywords.ts');
const manage = () => import('../../learn/manage.ts');
const undo = () => import('../../learn/undo.ts');
const summary = () => import('../../learn/summary.ts');

/** Each model's latest training run since the companion started. */
const trainingsOf = perStore(() => new Map<string, Training>());

async function changed(context: CompanionContext, model: string): Promise<ModelSummary> {
  refitSoon(context);
  return (await summary()).summariseModel(context.db, model);
}

export const modelHandlers: Handlers<typeof modelRoutes> = {
  'models/list': async (_, { db }) => ({ models: (await summary()).listModels(db) }),
  async 'models/create'({ model, classes: names, ...changes }, context) {
    await (await manage()).createModel(context.db, model, names, changes);
    return changed(context, model);
  },
  async 'models/update'({ model, ...changes }, context) {
    await (await manage()).updateModel(context.db, model, changes);
    return changed(context, model);
  },
  async 'models/delete'({ model }, context) {
    (await manage()).deleteModel(context.db, model);
    trainingsOf(context.db).delete(model);
    refitSoon(context);
  },

  async 'models/add-class'({ model, className }, context) {
    (await classes()).addClass(context.db, model, className);
    return changed(context, model);
  },
  async 'models/rename-class'({ model, className, to }, context) {
    (await classes()).renameClass(context.db, model, className, to);
    return changed(context, model);
  },
  async 'models/delete-class'({ model, className }, context) {
    (await classes()).deleteClass(context.db, model, className);
    return changed(context, model);
  },

  'models/labels': async (listing, { db }) => (await summary()).listLabels(db, listing),
  async 'models/label'({ model, url, className }, context) {
    const { labelAddress } = await import('../../learn/new-labels.ts');
    const label = await labelAddress(context.db, model, url, className);
    refitSoon(context);
    return label;
  },
  async 'models/undo'({ ids, restore }, context) {
    (await undo())[restore ? 'restoreLabels' : 'undoLabels'](context.db, ids);
    refitSoon(context);
  },
  async 'models/remove-labels'({ ids }, context) {
    (await undo()).removeLabels(context.db, ids);
    refitSoon(context);
  },
  async 'models/drop-self-taught'({ model }, context) {
    (await import('../../models/self-taught.ts')).dropSelfTaught(context.db, model);
    return changed(context, model);
  },
  'models/suggest': async (request, { db }) => ({ suggestions: await runJob(db, suggestJob, request) }),

  async 'models/keywords'(listing, { db }) {
    await refitModel(db, listing.model);
    return (await keywords()).listKeywords(db, listing);
  },
  async 'models/edit-keyword'({ model, ...edit }, context) {
    await (await keywords()).editKeyword(context.db, model, edit);
    refitSoon(context);
  },

  'models/train'(request, { db, runner }) {
    const { model } = request;
    const trainings = trainingsOf(db);
    if (trainings.get(model)?.state === 'running') throw new UserError(modelProblem('busy', { name: model }));
    const report = (message: string): void =>
      void trainings.set(model, { state: 'running', message, warnings: [] });
    const failure = (error: unknown): Training => ({
      state: 'failed',
      message: messageOf(error),
      warnings: [],
    });
    report(modelProblem('starting'));
    runner.startTask(`training ${model}`, async (signal) => {
      trainings.set(model, await runJob(db, trainJob, request, { signal, report }).catch(failure));
    });
  },
  'models/training': ({ model }, { db }) => trainingsOf(db).get(model) ?? null,
  'models/classify': async (request, { db }) =>
    (await import('../../learn/classify-one.ts')).classifyOne(db, request),
  'models/evaluate': (request, { db }) => runJob(db, evaluateJob, request),

  'models/export': async (request, { db }) => ({
    fileName: `${request.model.replace(/[^\p{L}\p{N}]+/gu, '-')}.noren-model.json`,
    text: await runJob(db, exportJob, request),
  }),
  'models/import': async (request, context) => changed(context, await runJob(context.db, importJob, request)),
};
