import { dirname, extname, resolve, sep } from 'node:path';
import * as v from 'valibot';
import { messageOf } from '../../../core/errors.ts';
import { parseTypedUrl } from '../../../core/page/url.ts';
import { readTextFile } from '../text.ts';

/** One page that a file names. With neither `html` nor `text`, it is to be fetched from `url`. */
export interface PageEntry {
  /** Where the user can find it: `news.jsonl, line 3`. */
  place: string;
  className?: string;
  url: string;
  title?: string;
  html?: string;
  text?: string;
}

export type Entry = PageEntry | { place: string; problem: string };

export interface InputOptions {
  /** For pages that name no class. */
  className?: string;
  /** A folder outside which no `path` may lead. */
  confinedTo?: string;
  /** Hears of what is passed over without harm. */
  warn(message: string): void;
}

const field = (name: string): v.GenericSchema<string | null | undefined> =>
  v.nullish(v.string(`"${name}" is not text`));

const FieldsSchema = v.object(
  {
    label: v.nullish(v.union([v.string(), v.number(), v.boolean()], '"label" is not text')),
    html: field('html'),
    text: field('text'),
    path: field('path'),
    url: field('url'),
    title: v.nullish(v.union([v.string(), v.number()], '"title" is not text')),
  },
  'not a JSON object',
);

/** An entry from the fields of a JSON line or a table's row. A `path` is relative to `file`. */
export function entryOf(fields: unknown, place: string, file: string, options: InputOptions): Entry {
  const parsed = v.safeParse(FieldsSchema, fields);
  if (!parsed.success) return { place, problem: parsed.issues[0].message };
  const { label, html, text, path, url, title } = parsed.output;
  const entry = {
    place,
    className: String(label ?? '').trim() || options.className,
    url: url ? (parseTypedUrl(url) ?? url.trim()) : '',
    title: title?.toString(),
  };
  if (html) return { ...entry, html };
  if (text) return { ...entry, text };
  if (!path) return typeof (html ?? text) === 'string' ? { ...entry, text: '' } : entry;
  const target = resolve(dirname(file), path.replaceAll('\\', '/'));
  if (options.confinedTo && !target.startsWith(options.confinedTo + sep)) {
    return { place, problem: `"${path}" is not among the files that were sent` };
  }
  return fileEntry(entry, target);
}

export function fileEntry(entry: PageEntry, path: string): Entry {
  try {
    return { ...entry, ...documentOf(path, readTextFile(path)) };
  } catch (error) {
    return { place: entry.place, problem: messageOf(error) };
  }
}

export function documentOf(path: string, content: string): { html: string } | { text: string } {
  const isHtml =
    /^\.[sx]?html?$/i.test(extname(path)) || /^\s*<[!?a-z]|<(html|body)\b/i.test(content.slice(0, 2000));
  return isHtml ? { html: content } : { text: content };
}

export const hasContent = (entry: PageEntry): boolean => (entry.html ?? entry.text) !== undefined;
