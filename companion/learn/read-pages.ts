import { messageOf, UserError } from '../../core/errors.ts';
import { modelProblem } from '../../core/messages/english.ts';
import { pageFromText } from '../../core/page/from-text.ts';
import { parseTypedUrl } from '../../core/page/url.ts';
import { pageWithZones } from '../../core/page/with-zones.ts';
import type { Database } from '../store/database.ts';
import type { Content } from '../models/content.ts';
import { hasContent, readDocument } from '../inputs/pages/page.ts';
import type { InputOptions, InputPage, InputProblem, PageOrProblem } from '../inputs/pages/page.ts';
import { readInputPages } from '../inputs/pages/read.ts';
import { getPages, type PageAt } from './get-pages.ts';

export interface ReadOptions extends InputOptions {
  selectors: readonly string[];
}

export type ReadPage =
  | (Content & { place: string; className?: string })
  /** `unreachable` tells a failure of the web from a fault in the file. */
  | (InputProblem & { unreachable?: boolean });

export type LabelledPage = Content & { place: string; className: string };

/** The addresses among this many pages are fetched in one crawl. */
const BATCH = 200;

/** Every page that the files name, in their order. */
export async function* readPages(
  db: Database,
  paths: string[],
  options: ReadOptions,
): AsyncGenerator<ReadPage> {
  const batch: PageOrProblem[] = [];
  for (const path of paths) {
    for (const input of await readInputPages(path, options)) {
      if (batch.push(input) === BATCH) yield* readBatch(db, batch.splice(0), options);
    }
  }
  yield* readBatch(db, batch, options);
}

async function* readBatch(
  db: Database,
  batch: PageOrProblem[],
  { selectors }: ReadOptions,
): AsyncGenerator<ReadPage> {
  const addresses = batch.flatMap((input) => ('problem' in input || hasContent(input) ? [] : input.url));
  const pageAt = await getPages(db, addresses);
  for (const input of batch) yield 'problem' in input ? input : await readPage(input, selectors, pageAt);
}

/** Stops at a broken line, so that nothing is learned from half a file. A dead address is only a warning. */
export async function* readLabelledPages(
  db: Database,
  paths: string[],
  options: ReadOptions,
): AsyncGenerator<LabelledPage> {
  let count = 0;
  for await (const input of readPages(db, paths, options)) {
    if ('problem' in input) {
      if (!input.unreachable) throw new UserError(`${input.place}: ${input.problem}`);
      options.warn(input.problem);
      continue;
    }
    if (!input.className) throw new UserError(`${input.place}: ${modelProblem('noLabel')}`);
    count += 1;
    yield { ...input, className: input.className };
  }
  if (count === 0) throw new UserError(modelProblem('nothingRead', { files: paths.join(', ') }));
}

async function readPage(input: InputPage, selectors: readonly string[], pageAt: PageAt): Promise<ReadPage> {
  const { place, className, path, url } = input;
  try {
    const rest = path ? await readDocument(path) : hasContent(input) ? {} : pageAt(url);
    const whole = { ...input, url: parseTypedUrl(url) ?? url, ...rest };
    return { place, className, ...(await contentOf(whole, selectors)) };
  } catch (error) {
    return { place, problem: messageOf(error), unreachable: !hasContent(input) };
  }
}

export async function contentOf(
  { html, text = '', url, title }: Omit<InputPage, 'place'>,
  selectors: readonly string[],
): Promise<Content> {
  if (html === undefined) return { page: pageFromText(text, { url, title }) };
  const page = await pageWithZones(html, url, selectors);
  return { page: { ...page, title: title || page.title }, html };
}
