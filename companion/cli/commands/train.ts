import type { Command } from 'commander';
import { checkedName } from '../../../core/protocol/model.ts';
import { summariseModel } from '../../learn/summary.ts';
import { train } from '../../learn/train.ts';
import {
  addSettingOptions,
  INPUTS_HELP,
  settingChangesOf,
  type SettingOptions,
} from '../common/model-options.ts';
import { note, printJson, printLine, progress } from '../common/output.ts';
import { withDatabase } from '../common/run.ts';

interface Options extends SettingOptions {
  model: string;
  class?: string;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .argument('<FILE...>', 'labelled pages, which are added to those that the model has')
    .requiredOption('--model <name>', 'the model to teach, which is created if it is new', checkedName)
    .option('--class <name>', 'the class of pages that name none');
  addSettingOptions(command)
    .option('--json', 'print the model as one JSON object')
    .addHelpText('after', `${INPUTS_HELP}\n\nExample:\n  noren train news.jsonl --model news`)
    .action((paths: string[], options: Options) =>
      withDatabase(async (db) => {
        const changes = settingChangesOf(db, options.model, options);
        const outcome = await train(db, options.model, paths, {
          changes,
          className: options.class,
          warn: note,
          report: progress,
        });
        await (options.json ? printJson(summariseModel(db, options.model)) : printLine(outcome));
      }),
    );
}
