import { statSync } from 'node:fs';
import { UserError } from '../../core/errors.ts';
import { fileProblem } from '../../core/messages/english.ts';
import { parseJson } from '../../core/sources/common/reply.ts';
import { decodeText } from '../decode.ts';
import { readFileBytes } from './files.ts';
import { isArchive } from './warc.ts';

/** A user's file, and its format. `text` is whatever else can be read: a URL list, a table or prose. */
export type Input =
  | { format: 'json'; text: string; value: unknown }
  /** Left as bytes, because it may be too large for one string. Broken JSON ends up here too. */
  | { format: 'json-lines'; bytes: Buffer }
  | { format: 'bookmarks' | 'html' | 'table' | 'text'; text: string };

const JSON_LINES_NAME = /\.(jsonl|ndjson)$/i;

const UNREADABLE: [RegExp, string][] = [
  [/^(PK\p{Cc}{2}|ÐÏ)/u, fileProblem('spreadsheet')],
  [/^(%PDF|\{\\rtf)/, fileProblem('document')],
  [/^[^]{0,1000}\p{Cc}(?<![\t-\r])\p{Cc}(?<![\t-\r])/u, fileProblem('notText')],
];

/** A WARC is not read here, but streamed by `archivedPages`. `-` is standard input. */
export function openInput(path: string): Input | { format: 'warc' } {
  if (isWarcFile(path)) return { format: 'warc' };
  return parseInput(readFileBytes(path, JSON_LINES_NAME.test(path) ? 'jsonLines' : 'pages'), path);
}

/** A pipe can be read only once, so its start is not looked at. */
export const isWarcFile = (path: string): boolean =>
  path !== '-' && kindOf(path) === 'file' && isArchive(path);

/** Goes by the content where it can, since people name files as they please. */
export function parseInput(data: Uint8Array, name = 'the file'): Input {
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.byteLength);
  if (JSON_LINES_NAME.test(name)) return { format: 'json-lines', bytes };
  const text = decodeText(bytes);
  const [, cause] = UNREADABLE.find(([pattern]) => pattern.test(text)) ?? [];
  if (cause) throw new UserError(fileProblem('cannotRead', { file: name, cause }));
  const value = parseJson(text);
  if (typeof value === 'object') return { format: 'json', text, value };
  if (/^\s*(\{|\[\s*[{"])/.test(text) || /\.json$/i.test(name)) return { format: 'json-lines', bytes };
  if (/NETSCAPE-Bookmark-file/i.test(text.slice(0, 500))) return { format: 'bookmarks', text };
  if (/\.[ct]sv$/i.test(name)) return { format: 'table', text };
  return { format: isMarkup(text, name) ? 'html' : 'text', text };
}

export const isMarkup = (text: string, name: string): boolean =>
  /\.[sx]?html?$/i.test(name) || /^\s*<[!?a-z]|<(html|body)\b/i.test(text.slice(0, 2000));

export function kindOf(path: string): 'file' | 'folder' | 'other' {
  try {
    const stats = statSync(path);
    return stats.isDirectory() ? 'folder' : stats.isFile() ? 'file' : 'other';
  } catch {
    // Reading it will name the cause.
    return 'other';
  }
}
