import { Option, type Command } from 'commander';
import { UserError } from '../../../core/errors.ts';
import { fitIfStale } from '../../models/fit.ts';
import { editKeyword, listKeywords } from '../../learn/keywords.ts';
import { checkedName } from '../../../core/protocol/model.ts';
import { amount } from '../common/model-options.ts';
import { printJson, printTable, progress } from '../common/output.ts';
import { withDatabase } from '../common/run.ts';
import { changeModel } from './change.ts';
import { addListingOptions, listQueryOf, noteUnlisted, type ListingOptions } from './listing.ts';

interface EditOptions {
  count?: number;
  multiplier?: number;
  reset?: boolean;
}

export function defineKeywordCommands(models: Command): void {
  addListingOptions(models.command('keywords <MODEL>'), 'root')
    .description('list the keyword table, strongest first')
    .action(printKeywords);

  models
    .command('edit-keyword <MODEL> <CLASS> <ROOT>')
    .description('change or add a keyword of a bayes model; the edit outlasts refits')
    .option('--count <count>', 'how often it counts as seen; 0 takes it out', amount)
    .option('--multiplier <weight>', 'its mean weight', amount)
    .addOption(new Option('--reset', 'go back to what was learned').conflicts(['count', 'multiplier']))
    .action((model: string, className: string, root: string, { reset, ...values }: EditOptions) => {
      if (!reset && Object.keys(values).length === 0)
        throw new UserError('Give --count, --multiplier or --reset.');
      return changeModel(model, async (db) => {
        const stored = await editKeyword(db, model, { className, root: checkedName(root), ...values });
        return `${reset ? 'Reset' : 'Edited'} "${stored}".`;
      });
    });
}

function printKeywords(model: string, options: ListingOptions): Promise<void> {
  return withDatabase(async (db) => {
    await fitIfStale(db, model, progress);
    const { keywords, total, editable } = listKeywords(db, listQueryOf(model, options));
    const headings = ['class', 'root', ...(editable ? ['count', 'multiplier'] : ['pages', 'weight'])];
    const rows = keywords.map((row) => [
      row.className,
      row.root,
      row.count,
      row.multiplier,
      row.edited ? 'edited' : '',
    ]);
    if (options.json) for (const keyword of keywords) await printJson(keyword);
    else if (total > 0) await printTable([headings, ...rows]);
    noteUnlisted(keywords.length, total, 'keywords');
  });
}
