import type { Command } from 'commander';
import { UserError } from '../../../core/errors.ts';
import { latestLabelIds, removeLabels, restoreLabels, undoLabels } from '../../learn/undo.ts';
import { labelAddress } from '../../learn/new-labels.ts';
import { dropSelfTaught } from '../../models/self-taught.ts';
import { suggestPages } from '../../learn/suggest.ts';
import { countOf, listLabels } from '../../learn/summary.ts';
import { wholeNumber } from '../common/options.ts';
import { note, printJson, printTable, progress } from '../common/output.ts';
import { withDatabase } from '../common/run.ts';
import { changeModel } from './change.ts';
import { addListingOptions, listQueryOf, noteUnlisted, type ListingOptions } from './listing.ts';

export function defineLabelCommands(models: Command): void {
  addListingOptions(models.command('labels <MODEL>'), 'title or address')
    .description("list a model's labels, newest first")
    .action(printLabels);

  models
    .command('label <MODEL> <URL> <CLASS>')
    .description('label one page, fetching it unless it is stored')
    .action((model: string, url: string, className: string) =>
      changeModel(
        model,
        async (db) => `Added the label ${(await labelAddress(db, model, url, className)).id}.`,
      ),
    );

  models
    .command('undo <MODEL> [ID...]')
    .description('undo these labels, or else the latest label or training run; what they replaced comes back')
    .option('--restore', 'bring these undone labels back')
    .action(undo);

  models
    .command('remove-labels <MODEL> <ID...>')
    .description('remove these labels, leaving their pages with none')
    .action((model: string, ids: string[]) =>
      changeModel(model, (db) => {
        removeLabels(db, ids);
        return `Removed ${countOf(ids.length, 'label')}.`;
      }),
    );

  models
    .command('suggest <MODEL>')
    .description('list the crawled pages most worth labelling next')
    .option('--limit <count>', 'how many', wholeNumber(1), 20)
    .option('--json', 'print one JSON object a page')
    .action(printSuggestions);

  models
    .command('drop-self-taught <MODEL>')
    .description('forget the pages that crawls taught the model')
    .action((model: string) =>
      changeModel(model, (db) => `Dropped ${countOf(dropSelfTaught(db, model), 'self-taught page')}.`),
    );
}

function printLabels(model: string, options: ListingOptions): Promise<void> {
  return withDatabase(async (db) => {
    const { labels, total } = listLabels(db, listQueryOf(model, options));
    const rows = labels.map(({ id, className, scope, url, title }) => [id, className, scope, url || title]);
    if (options.json) for (const label of labels) await printJson(label);
    else if (total > 0) await printTable([['id', 'class', 'scope', 'page'], ...rows]);
    noteUnlisted(labels.length, total, 'labels');
  });
}

function undo(model: string, given: string[], { restore }: { restore?: boolean }): Promise<void> {
  if (restore && given.length === 0) throw new UserError('Name the labels to bring back.');
  return changeModel(model, (db) => {
    const ids = given.length > 0 ? given : latestLabelIds(db, model);
    (restore ? restoreLabels : undoLabels)(db, ids);
    return `${restore ? 'Brought back' : 'Undid'} ${countOf(ids.length, 'label')}.`;
  });
}

function printSuggestions(model: string, { limit, json }: { limit: number; json?: boolean }): Promise<void> {
  return withDatabase(async (db) => {
    const suggestions = await suggestPages(db, model, limit, progress);
    if (suggestions.length === 0) return note('No crawled page is left to label. Run "noren crawl" first.');
    const rows = suggestions.map(({ url, title, prediction }) => [
      prediction.className,
      prediction.score.toFixed(2),
      url,
      title,
    ]);
    if (json) for (const suggestion of suggestions) await printJson(suggestion);
    else await printTable([['guess', 'score', 'address', 'title'], ...rows]);
  });
}
