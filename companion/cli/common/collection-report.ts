import { UserError } from '../../../core/errors.ts';
import type { Collection } from '../../../core/protocol/collection.ts';
import type { Progress } from '../../collect/records.ts';
import { callCompanion } from '../../daemon/client.ts';
import { dataHome } from '../../paths.ts';
import { SERVICES } from '../../../core/protocol/services.ts';
import type { Database } from '../../store/database.ts';
import { note, printJson, printLine, printTable, progress } from './output.ts';

interface Options {
  json?: boolean;
}

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

function progressLine({
  round,
  step,
  sources,
  pagesFetched,
  pagesWaiting,
  establishments,
}: Progress): string {
  const answers = counted(
    sources.reduce((sum, { answered }) => sum + answered, 0),
    'answer',
  );
  const pages = `${counted(pagesFetched, 'page')} fetched, ${pagesWaiting} waiting`;
  return `Round ${round}, ${step}: ${answers} from sources, ${pages}, ${establishments} found`;
}

function summaryLine({ region, establishments, withSite, confirmed, pagesFetched }: Collection): string {
  const sites = `${withSite} with an official site, ${confirmed} confirmed`;
  return `${region}: ${counted(establishments, 'establishment')}, ${sites}; ${counted(pagesFetched, 'page')} fetched`;
}

/** The sources that failed, and the credit that is due to those that gave something. */
function sourceNotes({ sources }: Collection): string[] {
  return sources.flatMap(({ source, answered, found, problem }) => {
    const credit = SERVICES.find(({ name }) => name === source)?.records?.creditLine;
    return [
      problem
        ? `${source} failed${answered > 0 ? ` after ${counted(answered, 'answer')}` : ''}: ${problem}.`
        : [],
      credit && found > 0 ? `Includes data from ${credit}` : [],
    ].flat();
  });
}

export async function collectInForeground(
  db: Database,
  id: number,
  signal: AbortSignal,
  options: Options,
): Promise<void> {
  const { runCollection } = await import('../../collect/run.ts');
  const onProgress = (now: Progress): void => progress(progressLine(now));
  await printEnding(await runCollection(db, id, { signal, onNotice: note, onProgress }), options);
}

export async function collectInBackground(id: number, { json }: Options): Promise<void> {
  const collection = await callCompanion(dataHome(), 'collections/resume', { id });
  if (json) return printJson(collection);
  await printLine(`Collection ${id} runs in the companion. \`noren collect --list\` shows its progress.`);
}

async function printEnding(collection: Collection, { json }: Options): Promise<void> {
  const { id, state, message } = collection;
  if (state === 'failed') throw new UserError(message ?? 'The collection failed.');
  for (const line of [...sourceNotes(collection), ...(message ? [message] : [])]) note(line);
  if (state === 'interrupted') note('Interrupted. `noren resume` finishes it.');
  if (state === 'stopped') note(`Stopped. \`noren collect --resume ${id}\` finishes it.`);
  if (state === 'interrupted') process.exitCode = message ? 1 : 130;
  await (json ? printJson(collection) : printLine(summaryLine(collection)));
}

export async function printCollections(collections: Collection[], { json }: Options): Promise<void> {
  if (json) for (const collection of collections) await printJson(collection);
  else if (collections.length === 0) note('No collections yet.');
  else {
    await printTable([
      ['ID', 'REGION', 'STATE', 'ROUND', 'PAGES', 'WAITING', 'FOUND', 'WITH SITE', 'CONFIRMED'],
      ...collections.map((each) => [
        each.id,
        each.region,
        each.state,
        each.round,
        each.pagesFetched,
        each.pagesWaiting,
        each.establishments,
        each.withSite,
        each.confirmed,
      ]),
    ]);
  }
}
