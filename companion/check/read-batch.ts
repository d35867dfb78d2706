import { UserError } from '../../core/errors.ts';
import type { Page } from '../../core/protocol/page.ts';
import { readFileBytes, readTextFile } from '../inputs/files.ts';
import { jsonLines } from '../inputs/json-lines.ts';
import { pageOfLine, hasContent, type InputPage, type InputProblem } from '../inputs/pages/page.ts';
import { savedPage, typedAddress } from './read-target.ts';

/** `url` is the address as the line gives it. */
export type BatchLine = { url: string | null } & ({ page: Page; label?: string } | InputProblem);

/** Reads lines of `{path or html, url?}`. A line that is no page is yielded as a problem, in its place. */
export function* readBatch(file: string): Generator<BatchLine> {
  for (const line of jsonLines(readFileBytes(file))) {
    const input = pageOfLine(line, file, { htmlOnly: true });
    yield 'problem' in input ? { ...input, url: null } : { url: input.url || null, ...parsed(input) };
  }
}

function parsed(input: InputPage): { page: Page; label?: string } | InputProblem {
  const { place, path, html = '', url, className } = input;
  if (!hasContent(input)) return { place, problem: 'it has neither "path" nor "html"' };
  try {
    const page = savedPage(path ? readTextFile(path) : html, url ? typedAddress(url) : undefined);
    return { page, label: className };
  } catch (error) {
    if (error instanceof UserError) return { place, problem: error.message };
    throw error;
  }
}
