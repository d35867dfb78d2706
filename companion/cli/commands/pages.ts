import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { Option, type Command } from 'commander';
import { UserError } from '../../../core/errors.ts';
import { PAGE_FORMATS, type PageFormat } from '../../../core/protocol/crawl.ts';
import { pageWriter, type PageWriter } from '../../pages/export.ts';
import { storedPages, type StoredPage } from '../../pages/read.ts';
import { readCrawl } from '../../crawl/records.ts';
import { fileError } from '../../inputs/files.ts';
import type { Database } from '../../store/database.ts';
import { wholeNumber } from '../common/options.ts';
import { note, printLine, write, writeBytes } from '../common/output.ts';
import { withDatabase } from '../common/run.ts';

interface Options {
  json?: boolean;
  format?: PageFormat;
  output?: string;
  html?: boolean;
  crawl?: number;
  class?: string;
  model?: string;
  onTopic?: boolean;
  query?: string;
}

export function define(command: Command): void {
  command
    .option('--json', 'print one JSON object a page; the same as --format jsonl')
    .addOption(new Option('--format <name>', 'export in this format').choices(PAGE_FORMATS).conflicts('json'))
    .option(
      '-o, --output <file>',
      'write to a file, in the format that its name ends in; .warc.gz is compressed',
    )
    .option('--html', "add each page's decoded markup to the JSON")
    .option('--crawl <id>', 'only the pages of one crawl', wholeNumber(1))
    .option('--class <name>', "only one verdict, or one class of a crawl's model")
    .addOption(
      new Option('--model <name>', 'only pages that this model classified, with its classes').conflicts(
        'crawl',
      ),
    )
    .option('--on-topic', 'only the pages that the crawl counted as on topic')
    .option('--query <text>', 'only pages with this text in their address or title')
    .action((options: Options) => withDatabase((db) => run(db, options)));
}

function formatOf({ format, json, html, output }: Options): PageFormat | undefined {
  const named =
    output &&
    (PAGE_FORMATS.find((name) => output.toLowerCase().replace(/\.gz$/, '').endsWith(`.${name}`)) ?? 'jsonl');
  return format ?? (json || html ? 'jsonl' : named || undefined);
}

async function* chunksOf(
  writer: PageWriter,
  pages: Iterable<StoredPage>,
): AsyncGenerator<string | Uint8Array> {
  yield writer.opening();
  for (const page of pages) yield writer.record(page);
}

async function run(db: Database, options: Options): Promise<void> {
  const { output, html, crawl, query, model, onTopic } = options;
  if (onTopic && !crawl) throw new UserError('--on-topic needs a crawl: add --crawl ID');
  const pages = storedPages(db, {
    crawlId: crawl && readCrawl(db, crawl).id,
    className: options.class,
    model,
    onTopic,
    query,
  });
  const format = formatOf(options);
  if (!format) return list(pages);
  const gzip = /\.gz$/i.test(output ?? '');
  if (gzip && format !== 'warc') throw new UserError('only WARC is written compressed; leave out ".gz"');
  const chunks = chunksOf(pageWriter(format, { html, gzip }), pages);
  if (!output) {
    for await (const chunk of chunks)
      await (typeof chunk === 'string' ? write(chunk, format) : writeBytes(chunk));
  } else {
    await pipeline(chunks, createWriteStream(output)).catch((error: unknown) => {
      throw fileError('write', output, error);
    });
  }
}

async function list(pages: Iterable<StoredPage>): Promise<void> {
  let isEmpty = true;
  for (const { url, unlike, className, verdict, title, duplicateOf } of pages) {
    isEmpty = false;
    const shown = unlike ? '(no class)' : (className ?? verdict);
    await printLine([shown, url, duplicateOf ? `(same as ${duplicateOf})` : title].join('\t'));
  }
  if (isEmpty) note('No stored page matches. "noren crawl URL" stores some.');
}
