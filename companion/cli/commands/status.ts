import type { Command } from 'commander';
import { overviewOf, type Overview } from '../../daemon/overview.ts';
import { dataHome } from '../../paths.ts';
import { megabytes } from '../../store/size.ts';
import { printJson, printTable } from '../common/output.ts';
import { withDatabase } from '../common/run.ts';

export function define(command: Command): void {
  command.option('--json', 'print one JSON object').action(async (options: { json?: boolean }) => {
    const overview = await withDatabase((db) => overviewOf(db, dataHome()));
    await (options.json ? printJson(overview) : printTable(rowsOf(overview)));
  });
}

function rowsOf(overview: Overview): string[][] {
  const { running, port, pid, tasks, browsers, pages, establishments, labels } = overview;
  const activity = tasks.length > 0 ? `busy with ${tasks.join(', ')}` : 'idle';
  return [
    ['Companion', running ? `running on port ${port} (process ${pid}), ${activity}` : 'not running'],
    ['Browsers', browsers.join(', ') || 'none paired'],
    ['Data', `${overview.home} (${megabytes(overview.storedBytes)})`],
    ['Stored', `pages ${pages}, directory entries ${establishments}, labels ${labels}`],
    ...overview.crawls.map(({ id, state, pages: fetched, waiting, seeds }) => [
      `Crawl ${id}`,
      `${state}, ${fetched} fetched, ${waiting} waiting, from ${seeds[0]}`,
    ]),
    ...overview.collections.map(({ id, state, region, pagesFetched, establishments: found }) => [
      `Collection ${id}`,
      `${state}, ${pagesFetched} fetched, ${found} found, in ${region}`,
    ]),
  ];
}
