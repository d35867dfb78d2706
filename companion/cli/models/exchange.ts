import type { Command } from 'commander';
import { readTextFile, writeTextFile } from '../../inputs/files.ts';
import { exportModel, importModel } from '../../learn/exchange.ts';
import { checkedName } from '../../../core/protocol/model.ts';
import { countOf, describeModel, summariseModel, totalOf } from '../../learn/summary.ts';
import { note, printLine, write } from '../common/output.ts';
import { withDatabase } from '../common/run.ts';

export function defineExchangeCommands(models: Command): void {
  models
    .command('export <MODEL> [FILE]')
    .description('write a model with its settings and labels to FILE, or to standard output')
    .option('--no-labels', 'leave out the labels and their pages')
    .action((model: string, file: string | undefined, { labels }: { labels: boolean }) =>
      withDatabase(async (db) => {
        const text = await exportModel(db, model, labels);
        if (file) writeTextFile(file, text, 'json');
        else await write(text, 'json');
        const taught = labels ? totalOf(summariseModel(db, model), 'selfTaught') : 0;
        if (taught > 0)
          note(`Left out: ${countOf(taught, 'self-taught page')}. An import is fitted on the labels alone.`);
      }),
    );

  models
    .command('import <FILE>')
    .description('add an exported model')
    .option('--model <name>', 'store it under this name', checkedName)
    .option('--replace', 'delete a model of the same name, with its labels')
    .action((file: string, options: { model?: string; replace?: boolean }) =>
      withDatabase(async (db) =>
        printLine(
          `Imported. ${describeModel(db, await importModel(db, readTextFile(file, 'model'), options))}`,
        ),
      ),
    );
}
