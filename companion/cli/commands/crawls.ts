import type { Command } from 'commander';
import { deleteCrawl, pauseCrawl, stopCrawl } from '../../crawl/control.ts';
import { crawlProblems, listCrawls, readCrawl } from '../../crawl/records.ts';
import type { Database } from '../../store/database.ts';
import { printCrawl } from '../common/crawl-report.ts';
import { wholeNumber } from '../common/options.ts';
import { note, printJson, printLine, printTable } from '../common/output.ts';
import { withDatabase } from '../common/run.ts';

interface Options {
  json?: boolean;
  cause?: string;
  pages?: boolean;
}

export function define(command: Command): void {
  command
    .command('list', { isDefault: true })
    .description('list the crawls, newest first')
    .option('--json', 'print one JSON object a line')
    .action((options: Options) => withDatabase((db) => list(db, options)));

  const forOne = (
    name: string,
    summary: string,
    work: (db: Database, id: number, options: Options) => Promise<void>,
  ): Command =>
    command
      .command(name)
      .description(summary)
      .argument('<ID>', "the crawl's number", wholeNumber(1))
      .option('--json', 'print JSON')
      .action((id: number, options: Options) => withDatabase((db) => work(db, id, options)));

  forOne('show', "show a crawl's counts", (db, id, { json }) => printCrawl(readCrawl(db, id), json));
  forOne('problems', 'list the URLs that gave no page, and why', problems).option(
    '--cause <cause>',
    'only this cause, as in not-found or robots',
  );
  forOne('pause', 'pause a crawl until "noren resume ID"', async (db, id, { json }) =>
    printCrawl(await pauseCrawl(db, id), json),
  );
  forOne('stop', 'end a crawl and its schedule', async (db, id, { json }) =>
    printCrawl(await stopCrawl(db, id), json),
  );
  forOne('delete', 'delete a crawl; its pages stay', async (db, id, { pages = false, json }) => {
    const { deletedPages, keptPages } = await deleteCrawl(db, id, pages);
    if (json) return printJson({ id, deleted: true, deletedPages, keptPages });
    await printLine(`Crawl ${id} is deleted${pages ? `, with ${deletedPages} of its pages` : ''}.`);
    if (pages && keptPages > 0) await printLine(`Kept for a label or another crawl: ${keptPages}.`);
  }).option('--pages', 'also delete the pages that no other crawl fetched and no label rests on');
}

async function list(db: Database, { json }: Options): Promise<void> {
  const crawls = listCrawls(db);
  if (json) for (const crawl of crawls) await printJson(crawl);
  else if (crawls.length === 0) note('There are no crawls yet. "noren crawl URL" starts one.');
  else {
    const rows = crawls.map(({ id, state, pages, relevant, waiting, seeds }) => [
      id,
      state,
      pages,
      relevant,
      waiting,
      seeds[0] ?? '',
    ]);
    await printTable([['id', 'state', 'pages', 'on topic', 'waiting', 'from'], ...rows]);
  }
}

async function problems(db: Database, id: number, { json, cause }: Options): Promise<void> {
  for (const problem of crawlProblems(db, readCrawl(db, id).id, { cause }).problems) {
    await (json ? printJson(problem) : printLine(`${problem.cause}\t${problem.url}\t${problem.detail}`));
  }
}
