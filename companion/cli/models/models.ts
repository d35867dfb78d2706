import type { Command } from 'commander';
import { UserError } from '../../../core/errors.ts';
import { LODGING_MODEL } from '../../../core/protocol/label.ts';
import type { ModelSummary } from '../../../core/protocol/routes/models.ts';
import { fitIfStale } from '../../models/fit.ts';
import { createModel, deleteModel, updateModel } from '../../learn/manage.ts';
import { checkedName } from '../../../core/protocol/model.ts';
import { listModels, summariseModel, totalOf } from '../../learn/summary.ts';
import { addSettingOptions, settingChangesOf, type SettingOptions } from '../common/model-options.ts';
import { printJson, printLine, printTable, progress } from '../common/output.ts';
import { withDatabase } from '../common/run.ts';
import { changeModel, describeStopped } from './change.ts';

export function defineModelCommands(models: Command): void {
  models
    .command('list', { isDefault: true })
    .description('list the models')
    .option('--json', 'print one JSON object a model')
    .allowExcessArguments()
    .action(({ json }: { json?: boolean }, { args }: Command) => {
      // As the default subcommand, this also gets a mistyped one, such as `models lsit`.
      if (args.length > 0) throw new UserError(`Unknown command "${args[0]}". See "noren models --help".`);
      return withDatabase((db) => printModels(listModels(db), json));
    });

  addSettingOptions(models.command('create'))
    .description('create an empty model')
    .argument('<MODEL>', 'its name', checkedName)
    .argument('[CLASS...]')
    .action((model: string, classes: string[], options: SettingOptions) =>
      changeModel(model, (db) => createModel(db, model, classes, settingChangesOf(db, model, options))),
    );

  addSettingOptions(models.command('settings <MODEL>'))
    .description("show or change a model's settings")
    .option('--json', 'print one JSON object')
    .action((model: string, options: SettingOptions & { json?: boolean }) =>
      withDatabase(async (db) => {
        await updateModel(db, model, settingChangesOf(db, model, options));
        await fitIfStale(db, model, progress);
        const summary = summariseModel(db, model);
        await (options.json ? printJson(summary.settings) : printSettings(summary));
      }),
    );

  models
    .command('delete <MODEL>')
    .description('delete a model and its labels for good; "lodging" only loses its labels')
    .action((model: string) =>
      model === LODGING_MODEL
        ? changeModel(model, (db) => void deleteModel(db, model))
        : withDatabase((db) =>
            printLine(`Deleted the model "${model}". ${describeStopped(deleteModel(db, model))}`.trim()),
          ),
    );
}

async function printModels(summaries: ModelSummary[], json?: boolean): Promise<void> {
  if (json) {
    for (const summary of summaries) await printJson(summary);
    return;
  }
  const rows = summaries.map((summary) => [
    summary.name,
    summary.builtIn ? 'built in' : summary.settings.learner,
    totalOf(summary, 'labels'),
    totalOf(summary, 'selfTaught'),
    summary.classes.map(({ className }) => className).join(', '),
  ]);
  await printTable([['model', 'learner', 'labels', 'self-taught', 'classes'], ...rows]);
}

function printSettings({ settings, builtIn }: ModelSummary): Promise<void> {
  if (builtIn) return printLine('The lodging model has no settings.');
  return printTable([
    ['learner', settings.learner],
    ['url-weight', settings.urlWeight],
    ...settings.tags.map(({ selector, weight }) => ['tag', `${selector}=${weight}`]),
    ['min-length', settings.minLength],
    ['min-count', settings.minCount],
    ['word-types', settings.wordTypes.join(',') || 'all'],
    ['self-teach', settings.selfTeach ? 'on' : 'off'],
  ]);
}
