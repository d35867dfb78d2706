import { basename } from 'node:path';
import type { Command } from 'commander';
import { UserError } from '../../../core/errors.ts';
import { loadClassifier } from '../../../core/learn/classifier.ts';
import { summarise, testClassifier } from '../../../core/learn/evaluate.ts';
import { selectorsOf } from '../../../core/learn/common/zones.ts';
import type { Evaluation } from '../../../core/protocol/model.ts';
import { writeTextFile } from '../../inputs/files.ts';
import { readDefinition } from '../../models/definitions.ts';
import { crossValidateModel, notingKnownPages, trainedModel } from '../../learn/evaluation.ts';
import { labelledExamples } from '../../models/examples.ts';
import { counted } from '../../models/fit.ts';
import { readLabelledPages } from '../../learn/read-pages.ts';
import { changedDefinition } from '../../learn/manage.ts';
import { evaluationReport, percent } from '../../learn/report.ts';
import type { Database } from '../../store/database.ts';
import {
  addSettingOptions,
  INPUTS_HELP,
  settingChangesOf,
  type SettingOptions,
} from '../common/model-options.ts';
import { wholeNumber } from '../common/options.ts';
import { note, printJson, printLine, printTable, progress } from '../common/output.ts';
import { withDatabase } from '../common/run.ts';

interface Options extends SettingOptions {
  model?: string;
  class?: string;
  folds?: number;
  html?: string;
  json?: boolean;
}

const USUAL_FOLDS = 5;
const UNNAMED = 'a new model';

const EXAMPLES = `
Examples:
  noren eval test.jsonl --model news --html report.html   test the model on the file
  noren eval --model news                                 cross-validate on the model's own labels
  noren eval all.jsonl --folds 10 --preset paper          cross-validate some settings on the file`;

export function define(command: Command): void {
  command
    .argument('[FILE...]', 'labelled pages')
    .option('--model <name>', 'the model to test, or whose settings to cross-validate')
    .option('--class <name>', 'the class of pages that name none')
    .option(
      '--folds <count>',
      `cross-validate in so many folds (${USUAL_FOLDS} without a file or a model)`,
      wholeNumber(2, 100),
    )
    .option('--html <file>', 'also write a report with the confusion matrix and the pages it got wrong')
    .option('--json', 'print one JSON object')
    .optionsGroup('Settings to cross-validate with (the model is not changed):');
  addSettingOptions(command)
    .addHelpText('after', `${INPUTS_HELP}\n${EXAMPLES}`)
    .action((paths: string[], options: Options) => withDatabase((db) => evaluate(db, paths, options)));
}

async function evaluate(db: Database, paths: string[], options: Options): Promise<void> {
  const { model, html, json } = options;
  if (!model && paths.length === 0) throw new UserError('Give a file of labelled pages, a --model, or both.');
  const isTest = model && paths.length > 0 && !options.folds;
  const folds = options.folds ?? USUAL_FOLDS;
  const evaluation = await (isTest ? test(db, model, paths, options) : validate(db, paths, folds, options));
  const method = isTest
    ? `from ${paths.map((path) => basename(path)).join(', ')}`
    : `cross-validated in ${folds} folds`;
  await (json ? printJson(evaluation) : printEvaluation(evaluation, method));
  if (html) writeTextFile(html, evaluationReport(model ?? UNNAMED, method, evaluation), 'html');
}

async function test(db: Database, model: string, paths: string[], options: Options): Promise<Evaluation> {
  const snapshot = await trainedModel(db, model, progress);
  const { settings } = await changedDefinition(db, model, settingChangesOf(db, model, options));
  if (JSON.stringify(settings) !== JSON.stringify(snapshot.settings)) {
    throw new UserError('Other settings need a new fit: add --folds to cross-validate with them.');
  }
  const pages = readLabelledPages(db, paths, {
    className: options.class,
    selectors: snapshot.selectors,
    warn: note,
  });
  const examples = counted(notingKnownPages(db, model, pages, note), (count) =>
    progress(`Testing: ${count} pages`),
  );
  return summarise(await testClassifier(loadClassifier(snapshot), examples));
}

async function validate(db: Database, paths: string[], folds: number, options: Options): Promise<Evaluation> {
  const { model = UNNAMED, class: className } = options;
  if (options.model) readDefinition(db, model);
  const definition = await changedDefinition(db, model, settingChangesOf(db, model, options));
  const selectors = selectorsOf(definition.settings);
  const examples =
    paths.length > 0
      ? readLabelledPages(db, paths, { className, selectors, warn: note })
      : labelledExamples(db, model, selectors);
  return crossValidateModel(db, definition, examples, folds, progress);
}

async function printEvaluation(evaluation: Evaluation, method: string): Promise<void> {
  const { pages, accuracy, precision, recall, macroF, classes, confusion } = evaluation;
  await printLine(
    `Accuracy ${percent(accuracy)}, macro-F ${macroF.toFixed(3)} (${pages} pages, ${method})\n`,
  );
  await printTable([
    ['class', 'pages', 'precision', 'recall', 'F'],
    ...classes.map((row) => [
      row.className,
      row.pages,
      percent(row.precision),
      percent(row.recall),
      row.f.toFixed(3),
    ]),
    ['(mean)', '', percent(precision), percent(recall), macroF.toFixed(3)],
  ]);
  await printLine('\nConfusion matrix: a row is a label, a column a prediction');
  const names = classes.map(({ className }) => className);
  await printTable([['', ...names], ...confusion.map((row, at) => [names[at]!, ...row])]);
}
