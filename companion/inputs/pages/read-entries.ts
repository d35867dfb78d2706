import { parse } from 'node:path';
import { UserError } from '../../../core/errors.ts';
import { parseJsonLines, readJsonLines, type JsonLine } from '../json-lines.ts';
import { readTextFile } from '../text.ts';
import { parseBookmarks } from '../records/bookmarks.ts';
import { parseUrlList } from '../records/url-list.ts';
import { parseJson } from '../../../core/sources/common/reply.ts';
import { documentOf, entryOf, hasContent, type Entry, type InputOptions } from './entry.ts';
import { folderEntries, isFolder } from './folder.ts';
import { looksLikeTable, tableEntries } from './table.ts';

/** The folders that browsers make themselves, which say nothing of a topic. */
const BROWSER_FOLDER =
  /^((other|mobile|unsorted) )?(bookmarks|favou?rites)( (bar|toolbar|menu))?$|^(diğer )?yer (imleri|işaretleri)|^(その他の|他の)?(ブックマーク|お気に入り)/i;

/** The pages in JSON Lines, CSV, a URL list, a bookmarks export, a folder of files or a single page. */
export async function* readEntries(path: string, options: InputOptions): AsyncGenerator<Entry> {
  if (/^https?:\/\//i.test(path)) yield { place: path, className: options.className, url: path };
  else if (isFolder(path)) yield* folderEntries(path, options);
  else if (!/\.(jsonl|ndjson)$/i.test(path)) yield* entriesInText(readTextFile(path), path, options);
  else for await (const line of readJsonLines(path)) yield jsonEntry(line, path, options);
}

/** Goes by the content where it can, since people name files as they please. */
function entriesInText(text: string, file: string, options: InputOptions): Iterable<Entry> {
  if (/^(PK\p{Cc}{2}|%PDF|ÐÏ)|\p{Cc}(?<![\t-\r])\p{Cc}(?<![\t-\r])/u.test(text.slice(0, 1000))) {
    throw new UserError(`${file} is not a text file. Save a spreadsheet as CSV, and unpack an archive.`);
  }
  if (text.trim() === '') return [];
  const json = /^\s*\[/.test(text) ? parseJson(text) : undefined;
  if (Array.isArray(json))
    return json.map((value, at) => jsonEntry({ line: at + 1, value }, file, options, 'item'));
  if (/^\s*\{/.test(text) || /\.json$/i.test(file)) {
    return [...parseJsonLines(text)].map((line) => jsonEntry(line, file, options));
  }
  if (/NETSCAPE-Bookmark-file/i.test(text.slice(0, 500))) return bookmarkEntries(text, file, options);
  const document = documentOf(file, text);
  if (/\.[ct]sv$/i.test(file) || ('text' in document && looksLikeTable(text)))
    return tableEntries(text, file, options);
  const listed = 'text' in document ? listEntries(text, file, options) : null;
  return listed ?? [{ place: file, className: options.className, url: '', ...document }];
}

function jsonEntry(line: JsonLine, file: string, options: InputOptions, unit = 'line'): Entry {
  const place = `${file === '-' ? 'standard input' : file}, ${unit} ${line.line}`;
  if ('problem' in line) return { place, problem: line.problem };
  const entry = entryOf(line.value, place, file, options);
  return 'problem' in entry || hasContent(entry) ? entry : { place, problem: 'no "html", "text" or "path"' };
}

function* bookmarkEntries(html: string, file: string, options: InputOptions): Generator<Entry> {
  for (const { url, folders } of parseBookmarks(html)) {
    const className = folders.findLast((folder) => !BROWSER_FOLDER.test(folder)) ?? options.className;
    if (className) yield { place: file, className, url };
    else options.warn(`${url} is in no bookmark folder, and was passed over.`);
  }
}

/** Null unless most lines are addresses. The list's class is its file's name: `sport.txt`. */
function listEntries(text: string, file: string, options: InputOptions): Entry[] | null {
  const { urls, problems } = parseUrlList(text);
  if (urls.length === 0 || urls.length < problems.length) return null;
  const className = options.className ?? (file === '-' ? undefined : parse(file).name.normalize('NFC'));
  for (const { line, text: problem } of problems) options.warn(`${file}, line ${line}: ${problem}.`);
  return urls.map((url) => ({ place: file, className, url }));
}
