import { messageOf, UserError } from '../../core/errors.ts';
import { pageFromText } from '../../core/page/from-text.ts';
import { pageWithZones } from '../../core/page/with-zones.ts';
import type { Database } from '../store/database.ts';
import type { Content } from '../models/content.ts';
import { hasContent, type Entry, type InputOptions, type PageEntry } from '../inputs/pages/entry.ts';
import { pageGetter, type PageGetter } from './page-getter.ts';
import { readEntries } from '../inputs/pages/read-entries.ts';

export interface ReadOptions extends InputOptions {
  selectors: readonly string[];
}

export type InputPage =
  | (Content & { place: string; className?: string })
  /** `unreachable` tells a failure of the web from a fault in the file. */
  | { place: string; problem: string; unreachable?: boolean };

export type LabelledPage = Content & { place: string; className: string };

const FETCHES_AT_ONCE = 8;

/** Every page that the files name, in their order. */
export async function* readPages(
  db: Database,
  paths: string[],
  options: ReadOptions,
): AsyncGenerator<InputPage> {
  const get = pageGetter(db);
  const pending: Promise<InputPage>[] = [];
  for (const path of paths) {
    for await (const entry of readEntries(path, options)) {
      pending.push(pageOf(entry, options.selectors, get));
      if (pending.length >= FETCHES_AT_ONCE) yield await pending.shift()!;
    }
  }
  for (const page of pending) yield await page;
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
    if (!input.className)
      throw new UserError(`${input.place}: no label. Add one, or give a class for such pages.`);
    count += 1;
    yield { ...input, className: input.className };
  }
  if (count === 0) throw new UserError(`No labelled page could be read from ${paths.join(', ')}.`);
}

async function pageOf(entry: Entry, selectors: readonly string[], get: PageGetter): Promise<InputPage> {
  if ('problem' in entry) return entry;
  const { place, className } = entry;
  try {
    const whole = hasContent(entry) ? entry : { ...entry, ...(await get(entry.url)) };
    return { place, className, ...(await contentOf(whole, selectors)) };
  } catch (error) {
    return { place, problem: messageOf(error), unreachable: !hasContent(entry) };
  }
}

export async function contentOf(
  { html, text = '', url, title }: Omit<PageEntry, 'place'>,
  selectors: readonly string[],
): Promise<Content> {
  if (html === undefined) return { page: pageFromText(text, { url, title }) };
  const page = await pageWithZones(html, url, selectors);
  return { page: { ...page, title: title || page.title }, html };
}
