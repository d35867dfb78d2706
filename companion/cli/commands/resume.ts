import type { Command } from 'commander';
import { messageOf, UserError } from '../../../core/errors.ts';
import { interruptedCollections } from '../../collect/records.ts';
import { unfinishedCrawls } from '../../crawl/schedule.ts';
import { changeBudgets, resumableCrawl } from '../../crawl/control.ts';
import { callCompanion, ensureCompanion } from '../../daemon/client.ts';
import { dataHome } from '../../paths.ts';
import type { Database } from '../../store/database.ts';
import { collectInBackground, collectInForeground } from '../common/collection-report.ts';
import { printCrawl, reportEnding, runInForeground } from '../common/crawl-report.ts';
import { wholeNumber } from '../common/options.ts';
import { note } from '../common/output.ts';
import { bytes, seconds } from '../common/quantities.ts';
import { interruptSignal, withDatabase } from '../common/run.ts';

interface Options {
  background?: boolean;
  json?: boolean;
  maxPages?: number;
  maxBytes?: number;
  maxTime?: number;
}

export function define(command: Command): void {
  command
    .argument(
      '[ID]',
      'one crawl, which may also be paused or stopped (default: all unfinished work)',
      wholeNumber(1),
    )
    .option('--background', 'hand the crawls to the companion, starting that if need be')
    .option('--max-pages <n>', 'give the crawl this budget in all', wholeNumber(1))
    .option('--max-bytes <size>', 'likewise, as in 200MB', bytes)
    .option('--max-time <time>', 'likewise, as in 90s or 2h', seconds)
    .option('--json', 'print each summary as one JSON object')
    .action((id: number | undefined, options: Options) =>
      withDatabase(async (db) => {
        const { maxPages, maxBytes, maxTime: maxSeconds } = options;
        if (id !== undefined) changeBudgets(db, id, { maxPages, maxBytes, maxSeconds });
        else if (maxPages ?? maxBytes ?? maxSeconds)
          throw new UserError('a budget is for one crawl: add its ID, which "noren crawls" lists');
        const ids = id === undefined ? unfinishedCrawls(db) : [resumableCrawl(db, id).id];
        const collections = id === undefined ? interruptedCollections(db) : [];
        if (options.background) return handOver(ids, collections, options);
        const signal = interruptSignal();
        const work = [
          ...ids.map((one) => () => resumeOne(db, one, signal, options)),
          ...collections.map((one) => () => collectInForeground(db, one, signal, options)),
        ];
        for (const finish of work) if (!signal.aborted) await finish().catch(reportFault);
        if (work.length === 0) note('No crawl is interrupted.');
      }),
    );
}

async function handOver(ids: number[], collections: number[], { json }: Options): Promise<void> {
  await ensureCompanion(dataHome());
  for (const id of ids) await printCrawl(await callCompanion(dataHome(), 'crawls/resume', { id }), json);
  for (const id of collections) await collectInBackground(id, { json });
}

async function resumeOne(db: Database, id: number, signal: AbortSignal, { json }: Options): Promise<void> {
  const hadFailed = resumableCrawl(db, id).state === 'failed';
  const crawl = await runInForeground(db, id, signal);
  if (hadFailed && crawl.state === 'failed') note(`Crawl ${id}: still ${crawl.message}`);
  else await reportEnding(crawl, json);
}

/** One crawl's fault does not hold up the others. */
function reportFault(error: unknown): void {
  note(`noren: ${messageOf(error)}`);
  process.exitCode = 1;
}
