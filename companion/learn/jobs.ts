import type { Database } from '../store/database.ts';
import { readDefinition } from './definitions.ts';
import { crossValidateModel } from './evaluation.ts';
import { labelledExamples } from './examples.ts';
import { exportModel, importModel } from './exchange.ts';
import { fitIfStale } from './fit.ts';
import { evaluationReport } from './report.ts';
import type { JobRequest, Jobs, Report } from './run-job.ts';
import { suggestPages } from './suggest.ts';
import { trainFromUploads } from './uploads.ts';

const jobs: {
  [Name in keyof Jobs]: (
    db: Database,
    input: Jobs[Name]['input'],
    report: Report,
  ) => Promise<Jobs[Name]['output']>;
} = {
  refit: (db, { model }, report) => fitIfStale(db, model, report),
  train: trainFromUploads,
  async evaluate(db, { model, folds }, report) {
    const examples = labelledExamples(db, model);
    const evaluation = await crossValidateModel(db, readDefinition(db, model), examples, folds, report);
    return { evaluation, html: evaluationReport(model, `cross-validated in ${folds} folds`, evaluation) };
  },
  suggest: (db, { model, limit }, report) => suggestPages(db, model, limit, report),
  export: (db, { model, withLabels }) => exportModel(db, model, withLabels),
  import: (db, { text, ...options }) => importModel(db, text, options),
};

export function doJob<Name extends keyof Jobs>(
  db: Database,
  { name, input }: JobRequest<Name>,
  report: Report,
): Promise<Jobs[Name]['output']> {
  return jobs[name](db, input, report);
}
