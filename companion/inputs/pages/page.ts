import { dirname, resolve, sep } from 'node:path';
import * as v from 'valibot';
import { fileProblem } from '../../../core/messages/english.ts';
import type { JsonLine } from '../json-lines.ts';
import { isMarkup } from '../open.ts';
import { readSavedPage } from '../saved-page.ts';

/** A page as a user's file gives it: in full, by `path`, or by `url` alone, to be fetched. */
export interface InputPage {
  /** Where the user can find it: `news.jsonl, line 3`. */
  place: string;
  className?: string;
  /** As it was typed, or empty. */
  url: string;
  title?: string;
  html?: string;
  text?: string;
  path?: string;
}

/** Stands in the place of a page that cannot be read. */
export interface InputProblem {
  place: string;
  problem: string;
}

export type PageOrProblem = InputPage | InputProblem;

export interface InputOptions {
  /** For pages that name no class. */
  className?: string;
  /** A folder outside which no `path` may lead. */
  confinedTo?: string;
  /** Ignores `text` and `title`, and a `label` of the wrong type. */
  htmlOnly?: boolean;
  /** Hears of what is passed over without harm. */
  warn(message: string): void;
}

type FieldOptions = Omit<InputOptions, 'warn'>;

const field = (name: string): v.GenericSchema<string | null | undefined> =>
  v.nullish(v.string(fileProblem('notTextField', { name })));

const NOT_AN_OBJECT = fileProblem('notAnObject');
const LabelSchema = v.nullish(
  v.union([v.string(), v.number(), v.boolean()], fileProblem('notTextField', { name: 'label' })),
);
const TitleSchema = v.nullish(
  v.union([v.string(), v.number()], fileProblem('notTextField', { name: 'title' })),
);
const HTML_FIELDS = { html: field('html'), path: field('path'), url: field('url') };
const HtmlFieldsSchema = v.object({ label: v.fallback(LabelSchema, null), ...HTML_FIELDS }, NOT_AN_OBJECT);
const FieldsSchema = v.object(
  { label: LabelSchema, ...HTML_FIELDS, text: field('text'), title: TitleSchema },
  NOT_AN_OBJECT,
);

/** From the fields of a JSON line or a table's row. A `path` is relative to `file`. */
export function pageOfFields(
  fields: unknown,
  place: string,
  file: string,
  options: FieldOptions,
): PageOrProblem {
  const parsed = v.safeParse(options.htmlOnly ? HtmlFieldsSchema : FieldsSchema, fields);
  if (!parsed.success) return { place, problem: parsed.issues[0].message };
  const { label, html, text, path, url, title }: Partial<v.InferOutput<typeof FieldsSchema>> = parsed.output;
  const className = String(label ?? '').trim() || options.className;
  const page = { place, className, url: url?.trim() ?? '', title: title?.toString() };
  if (html) return { ...page, html };
  if (text) return { ...page, text };
  if (!path) return typeof (html ?? text) === 'string' ? { ...page, text: '' } : page;
  const target = resolve(dirname(file), path.replaceAll('\\', '/'));
  if (options.confinedTo && !target.startsWith(options.confinedTo + sep)) {
    return { place, problem: fileProblem('notSent', { file: path }) };
  }
  return { ...page, path: target };
}

/** Reads a line of `{path or html or text, url?, label?, title?}`. */
export function pageOfLine(
  line: JsonLine,
  file: string,
  options: FieldOptions,
  unit = 'line',
): PageOrProblem {
  const place = `${file === '-' ? 'standard input' : file}, ${unit} ${line.line}`;
  return 'problem' in line
    ? { place, problem: line.problem }
    : pageOfFields(line.value, place, file, options);
}

export const hasContent = ({ html, text, path }: InputPage): boolean => (html ?? text ?? path) !== undefined;

export async function readDocument(path: string): Promise<{ html: string } | { text: string }> {
  const { text } = await readSavedPage(path);
  return isMarkup(text, path) ? { html: text } : { text };
}
