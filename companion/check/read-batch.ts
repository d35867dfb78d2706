import { UserError } from '../../core/errors.ts';
import type { Page } from '../../core/protocol/page.ts';
import { readFileBytes } from '../inputs/files.ts';
import { jsonLines } from '../inputs/json-lines.ts';
import { pageOfLine, hasContent, type InputPage, type InputProblem } from '../inputs/pages/page.ts';
import { pageInFile, savedPage, typedAddress } from './read-target.ts';

/** `url` is the address as the line gives it. */
export type BatchLine = { url: string | null } & ({ page: Page; label?: string } | InputProblem);

/** Reads lines of `{path or html, url?}`. A line that is no page is yielded as a problem, in its place. */
export async function* readBatch(file: string): AsyncGenerator<BatchLine> {
  for (const line of jsonLines(readFileBytes(file, 'jsonLines'))) {
    const input = pageOfLine(line, file, { htmlOnly: true });
    yield 'problem' in input ? { ...input, url: null } : { url: input.url || null, ...(await parsed(input)) };
  }
}

async function parsed(input: InputPage): Promise<{ page: Page; label?: string } | InputProblem> {
  const { place, path, html = '', url, className } = input;
  if (!hasContent(input)) return { place, problem: 'it has neither "path" nor "html"' };
  try {
    const address = url ? typedAddress(url) : undefined;
    const page = path ? await pageInFile(path, address) : savedPage(html, address);
    return { page, label: className };
  } catch (error) {
    if (error instanceof UserError) return { place, problem: error.message };
    throw error;
  }
}
