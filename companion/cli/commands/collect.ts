import { InvalidArgumentError, Option, type Command } from 'commander';
import { UserError } from '../../../core/errors.ts';
import { parseTypedUrl } from '../../../core/page/url.ts';
import type { CollectRequest } from '../../../core/protocol/collection.ts';
import { deleteCollection, stopCollection } from '../../collect/manage.ts';
import { DEFAULT_MAX_PAGES, planCollection } from '../../collect/common/plan.ts';
import { createCollection, listCollections } from '../../collect/records.ts';
import { PAPER_TOP } from '../../collect/common/searches.ts';
import { ensureCompanion } from '../../daemon/client.ts';
import { dataHome } from '../../paths.ts';
import { byService, fullTitle, SERVICES, type ServiceName } from '../../../core/protocol/services.ts';
import type { Database } from '../../store/database.ts';
import { readSettings } from '../../store/meta.ts';
import { collectInBackground, collectInForeground, printCollections } from '../common/collection-report.ts';
import { withFileOptions, type FileFlags } from '../common/file-options.ts';
import { renderOption, repeated, wholeNumber } from '../common/options.ts';
import { interruptSignal, withDatabase } from '../common/run.ts';

type Options = Pick<
  CollectRequest,
  'country' | 'place' | 'bbox' | 'profile' | 'method' | 'maxPages' | 'render'
> &
  CollectRequest['paper'] &
  FileFlags &
  Partial<Record<ServiceName, string | true>> & {
    areaCode?: string[];
    file?: string[];
    delay?: number;
    queue?: string;
    background?: boolean;
    list?: boolean;
    stop?: number;
    resume?: number;
    delete?: number;
    json?: boolean;
  };

const EXAMPLES = `
Examples:
  noren collect --place Kyoto
  noren collect --bbox 135.68,34.93,135.83,35.08 --overture
  noren collect --country JP --area-code 0136 --searxng http://localhost:8888
  noren collect --place Bodrum --country TR
  noren collect --country JP --file members.csv --file bookmarks.html`;

export function define(command: Command): void {
  command
    .optionsGroup('Region:')
    .option('--country <code>', 'the country, such as JP or TR')
    .option('--area-code <code>', 'an area code or a longer prefix, such as 0136-22; may repeat', repeated)
    .option('--place <name>', 'a town, in place of an area code or to narrow it')
    .option('--bbox <W,S,E,N>', 'a box in degrees, in place of a town')
    .option('--profile <name|file>', 'the kind of business', 'lodging')
    .optionsGroup('Sources (naming any turns the others off):');
  for (const service of SERVICES) {
    command.option(
      `--${service.name} [url]`,
      `${fullTitle(service)}, at this address or the one in the settings`,
      webAddress,
    );
  }
  command.option(
    '--file <path>',
    'what `noren import` reads, a URL list, bookmarks or a WARC; may repeat',
    repeated,
  );
  withFileOptions(command)
    .optionsGroup('Method:')
    .addOption(
      new Option('--method <name>', '"paper" is the published method')
        .choices(['default', 'paper'])
        .default('default'),
    )
    .option('--top <t>', `paper: results kept of each search (default: ${PAPER_TOP})`, wholeNumber(1))
    .option(
      '--list-threshold <l>',
      'paper: a page with this many numbers is a list (default: 5)',
      wholeNumber(2),
    )
    .option('--search-words <a,b>', "paper: search words (default: the profile's)", wordList)
    .option('--title-words <a,b>', "paper: title words (default: the profile's)", wordList)
    .optionsGroup('Running:')
    .option('--delay <ms>', 'the gap between requests to a host or a source', wholeNumber(0, 3_600_000))
    .option('--max-pages <n>', `stop after this many pages (default: ${DEFAULT_MAX_PAGES})`, wholeNumber(1))
    .addOption(renderOption())
    .option('--queue <redis-url>', 'let `noren worker` processes fetch the pages')
    .option('--background', 'hand the collection to the companion')
    .option('--list', 'list the collections and their progress')
    .option('--stop <id>', 'stop a collection', wholeNumber(1))
    .option('--resume <id>', 'go on with a stopped or failed collection', wholeNumber(1))
    .option('--delete <id>', 'forget a collection, keeping its pages and entries', wholeNumber(1))
    .option('--json', 'print one JSON object for each collection')
    .addHelpText('after', EXAMPLES)
    .action((options: Options) => withDatabase((db) => act(db, options)));
}

function webAddress(text: string): string {
  // Parsing would drop a name and password, which a private instance may need.
  const address = /^https?:\/\//i.test(text) && URL.canParse(text) ? text : parseTypedUrl(text);
  if (!address) throw new InvalidArgumentError('Expected an http(s) address.');
  return address;
}

function wordList(text: string): string[] {
  const words = text.split(/[,、]/).flatMap((word) => word.trim() || []);
  if (words.length === 0) throw new InvalidArgumentError('Expected words with commas between them.');
  return words;
}

async function act(db: Database, options: Options): Promise<void> {
  if (options.list) return printCollections(listCollections(db), options);
  if (options.stop) return printCollections([await stopCollection(db, options.stop)], options);
  if (options.delete) return deleteCollection(db, dataHome(), options.delete);
  if (options.background) await ensureCompanion(dataHome());
  const id = options.resume ?? create(db, options);
  if (options.background) return collectInBackground(id, options);
  await collectInForeground(db, id, interruptSignal(), options);
}

function create(db: Database, options: Options): number {
  const { country, areaCode = [], place, bbox, profile, method, delay, maxPages, file, queue } = options;
  const { top, listThreshold, searchWords, titleWords } = options;
  const paper = { top, listThreshold, searchWords, titleWords };
  if (method !== 'paper' && Object.values(paper).some(Boolean)) {
    throw new UserError('--top, --list-threshold, --search-words and --title-words need --method paper');
  }
  const sources = byService('', ({ name }) => options[name]);
  const fileChoices = { columns: options.column, sheet: options.sheet };
  const request = {
    country,
    areaCodes: areaCode,
    place,
    bbox,
    profile,
    method,
    paper,
    sources,
    delayMs: delay,
    maxPages,
    render: options.render,
  };
  return createCollection(db, planCollection(request, { files: file, fileChoices, queue }, readSettings(db)));
}
