import { parse } from 'node:path';
import { UserError } from '../../../core/errors.ts';
import { fileProblem } from '../../../core/messages/english.ts';
import { parseBookmarks } from '../bookmarks.ts';
import { jsonLines, type JsonLine } from '../json-lines.ts';
import { kindOf, openInput, type Input } from '../open.ts';
import { parseUrlList } from '../url-list.ts';
import { pagesInFolder } from './folder.ts';
import { hasContent, pageOfLine, type InputOptions, type InputPage, type PageOrProblem } from './page.ts';
import { looksLikeTable, pagesInTable } from './rows.ts';

/** The folders that browsers make themselves, which say nothing of a topic. */
const BROWSER_FOLDER =
  /^((other|mobile|unsorted) )?(bookmarks|favou?rites)( (bar|toolbar|menu))?$|^(diğer )?yer (imleri|işaretleri)|^(その他の|他の)?(ブックマーク|お気に入り)/i;

/** The pages in JSON Lines, CSV, a URL list, a bookmarks export, a folder of files or a single page. */
export async function readInputPages(path: string, options: InputOptions): Promise<Iterable<PageOrProblem>> {
  if (/^https?:\/\//i.test(path)) return [{ place: path, className: options.className, url: path }];
  if (kindOf(path) === 'folder') return pagesInFolder(path, options);
  const input = openInput(path);
  if (input.format === 'warc') throw new UserError(fileProblem('webArchive', { file: path }));
  return pagesIn(input, path, options);
}

function pagesIn(input: Input, file: string, options: InputOptions): Iterable<PageOrProblem> {
  if (input.format === 'json-lines') return pagesInJson(jsonLines(input.bytes), file, options, 'line');
  if (input.format === 'json') {
    const items = [input.value].flat().map((value, at) => ({ line: at + 1, value }));
    return pagesInJson(items, file, options, Array.isArray(input.value) ? 'item' : 'line');
  }
  const { format, text } = input;
  const page = { place: file, className: options.className, url: '' };
  if (text.trim() === '') return [];
  if (format === 'bookmarks') return pagesInBookmarks(text, file, options);
  if (format === 'html') return [{ ...page, html: text }];
  if (format === 'table' || looksLikeTable(text)) return pagesInTable(text, file, options);
  return pagesInUrlList(text, file, options) ?? [{ ...page, text }];
}

/** A page in JSON is never fetched. */
function* pagesInJson(
  lines: Iterable<JsonLine>,
  file: string,
  options: InputOptions,
  unit: string,
): Generator<PageOrProblem> {
  for (const line of lines) {
    const page = pageOfLine(line, file, options, unit);
    yield 'problem' in page || hasContent(page)
      ? page
      : { place: page.place, problem: fileProblem('noPageField') };
  }
}

function* pagesInBookmarks(html: string, file: string, options: InputOptions): Generator<InputPage> {
  for (const { url, folders } of parseBookmarks(html)) {
    const className = folders.findLast((folder) => !BROWSER_FOLDER.test(folder)) ?? options.className;
    if (className) yield { place: file, className, url };
    else options.warn(fileProblem('noBookmarkFolder', { url }));
  }
}

/** Null unless most lines are addresses. The list's class is its file's name: `sport.txt`. */
function pagesInUrlList(text: string, file: string, options: InputOptions): InputPage[] | null {
  const { urls, problems } = parseUrlList(text);
  if (urls.length === 0 || urls.length < problems.length) return null;
  const className = options.className ?? (file === '-' ? undefined : parse(file).name.normalize('NFC'));
  for (const { line, text: problem } of problems) options.warn(`${file}, line ${line}: ${problem}.`);
  return urls.map((url) => ({ place: file, className, url }));
}
