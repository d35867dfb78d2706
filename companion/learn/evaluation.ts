import { UserError } from '../../core/errors.ts';
import { modelProblem } from '../../core/messages/english.ts';
import { fitClassifier } from '../../core/learn/classifier.ts';
import { crossValidate, summarise } from '../../core/learn/evaluate.ts';
import type { Example, Examples } from '../../core/learn/example.ts';
import type { Evaluation, ModelDefinition, ModelSnapshot } from '../../core/protocol/model.ts';
import type { Database } from '../store/database.ts';
import { pageKeyOf } from '../models/content.ts';
import { fitIfStale } from '../models/fit.ts';
import { findSnapshot, readModel } from '../models/models.ts';
import { readDefinition } from '../models/definitions.ts';
import { labelledExamples } from '../models/examples.ts';
import { renamerOf } from '../models/renames.ts';
import { evaluationReport } from './report.ts';
import type { Report } from '../runs/job.ts';

/** The model with all its labels, refitted in this process if need be. It throws if it has learned nothing. */
export async function trainedModel(db: Database, name: string, report: Report): Promise<ModelSnapshot> {
  await fitIfStale(db, name, report);
  return requireTrained(readModel(db, name));
}

export function requireTrained(snapshot: ModelSnapshot): ModelSnapshot {
  if (snapshot.state.kind === 'lodging' || snapshot.state.classes.length > 0) return snapshot;
  throw new UserError(modelProblem('untrained', { name: snapshot.name }));
}

/** Passes test pages through under their classes' present names, and warns at the end if the model was trained on some of them. */
export async function* notingKnownPages(
  db: Database,
  model: string,
  examples: Examples,
  warn: Report,
): AsyncGenerator<Example> {
  const sql = 'SELECT 1 FROM labels WHERE model = ? AND page_key = ? AND removed = 0';
  const currentName = renamerOf(db, model, warn);
  let known = 0;
  for await (const example of examples) {
    if (db.get(sql, model, pageKeyOf(example.page.url, example.page))) known += 1;
    yield { ...example, className: currentName(example.className) };
  }
  if (known > 0) warn(`The model was trained on ${known} of these pages, which flatters the figures.`);
}

export async function crossValidateModel(
  db: Database,
  definition: ModelDefinition,
  examples: Examples,
  folds: number,
  report: Report,
): Promise<Evaluation> {
  const base = findSnapshot(db, definition.name, 'base');
  const outcomes = await crossValidate(examples, folds, (training, fold) => {
    report(modelProblem('validating', { fold: fold + 1, folds }));
    return fitClassifier(definition, training, base);
  });
  return summarise(outcomes);
}

export async function evaluateOwnLabels(
  db: Database,
  model: string,
  folds: number,
  report: Report,
): Promise<{ evaluation: Evaluation; html: string }> {
  const examples = labelledExamples(db, model);
  const evaluation = await crossValidateModel(db, readDefinition(db, model), examples, folds, report);
  return { evaluation, html: evaluationReport(model, `cross-validated in ${folds} folds`, evaluation) };
}
