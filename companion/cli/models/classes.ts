import type { Command } from 'commander';
import { addClass, deleteClass, renameClass } from '../../learn/classes.ts';
import { summariseModel } from '../../learn/summary.ts';
import { printJson, printTable } from '../common/output.ts';
import { withDatabase } from '../common/run.ts';
import { changeModel, describeStopped } from './change.ts';

export function defineClassCommands(models: Command): void {
  models
    .command('classes <MODEL>')
    .description("list a model's classes")
    .option('--json', 'print one JSON object a class')
    .action((model: string, { json }: { json?: boolean }) =>
      withDatabase(async (db) => {
        const { classes } = summariseModel(db, model);
        const rows = classes.map(({ className, labels, selfTaught }) => [className, labels, selfTaught]);
        if (json) for (const row of classes) await printJson(row);
        else await printTable([['class', 'labels', 'self-taught'], ...rows]);
      }),
    );

  models
    .command('add-class <MODEL> <CLASS>')
    .description('add an empty class')
    .action((model: string, className: string) => changeModel(model, (db) => addClass(db, model, className)));

  models
    .command('rename-class <MODEL> <CLASS> <NEW>')
    .description('rename a class; if NEW exists, the two are merged')
    .action((model: string, from: string, to: string) =>
      changeModel(model, (db) => renameClass(db, model, from, to)),
    );

  models
    .command('merge-classes <MODEL> <CLASS...>')
    .description('merge classes into one')
    .requiredOption('--into <class>', 'the class that gets their labels')
    .action((model: string, classes: string[], { into }: { into: string }) =>
      changeModel(model, (db) =>
        db.transaction(() => classes.forEach((from) => renameClass(db, model, from, into))),
      ),
    );

  models
    .command('delete-class <MODEL> <CLASS>')
    .description('delete a class, undoing its labels')
    .action((model: string, className: string) =>
      changeModel(model, (db) => describeStopped(deleteClass(db, model, className))),
    );
}
