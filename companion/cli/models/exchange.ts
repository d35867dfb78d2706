import type { Command } from 'commander';
import { readTextFile, writeTextFile } from '../../inputs/files.ts';
import { exportModel, importModel } from '../../learn/exchange.ts';
import { checkedName } from '../../../core/protocol/model.ts';
import { describeModel } from '../../learn/summary.ts';
import { printLine, write } from '../common/output.ts';
import { withDatabase } from '../common/run.ts';

export function defineExchangeCommands(models: Command): void {
  models
    .command('export <MODEL> [FILE]')
    .description('write a model with its settings and labels to FILE, or to standard output')
    .option('--no-labels', 'leave out the labels and their pages')
    .action((model: string, file: string | undefined, { labels }: { labels: boolean }) =>
      withDatabase(async (db) => {
        const text = await exportModel(db, model, labels);
        if (file) writeTextFile(file, text);
        else await write(text);
      }),
    );

  models
    .command('import <FILE>')
    .description('add an exported model')
    .option('--model <name>', 'store it under this name', checkedName)
    .option('--replace', 'delete a model of the same name, with its labels')
    .action((file: string, options: { model?: string; replace?: boolean }) =>
      withDatabase(async (db) =>
        printLine(`Imported. ${describeModel(db, await importModel(db, readTextFile(file), options))}`),
      ),
    );
}
