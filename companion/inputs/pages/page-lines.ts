import { dirname, resolve } from 'node:path';
import * as v from 'valibot';
import { UserError } from '../../../core/errors.ts';

import type { Page } from '../../../core/protocol/page.ts';
import { readJsonLines } from '../json-lines.ts';
import { readTextFile } from '../text.ts';
import { savedPage, typedAddress } from '../../check/read-target.ts';

const text = v.nullish(v.string());
const LineSchema = v.object({ path: text, html: text, url: text, label: v.optional(v.unknown()) });

/** `url` is the address as the line gives it. */
export type PageLine = { line: number; url: string | null } & (
  { page: Page; label: unknown } | { problem: string }
);

/** Reads lines of `{path or html, url?}`. A line that is no page is yielded as a problem, in its place. */
export async function* readPageLines(file: string): AsyncGenerator<PageLine> {
  for await (const entry of readJsonLines(file)) {
    yield 'problem' in entry ? { ...entry, url: null } : readLine(entry.line, entry.value, dirname(file));
  }
}

function readLine(line: number, value: unknown, folder: string): PageLine {
  const parsed = v.safeParse(LineSchema, value);
  if (!parsed.success) {
    const field = v.getDotPath(parsed.issues[0]);
    return { line, url: null, problem: field ? `"${field}" is not text` : 'it is not a JSON object' };
  }
  const { path, html, label } = parsed.output;
  const url = parsed.output.url?.trim() || null;
  try {
    const source = html || (path ? readTextFile(resolve(folder, path)) : html);
    if (typeof source !== 'string') throw new UserError('it has neither "path" nor "html"');
    return { line, url, label, page: savedPage(source, url ? typedAddress(url) : undefined) };
  } catch (error) {
    if (error instanceof UserError) return { line, url, problem: error.message };
    throw error;
  }
}
