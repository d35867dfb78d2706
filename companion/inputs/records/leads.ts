import { cleanUrl } from '../../../core/page/url.ts';
import { NoRecords, type RecordFile, type RecordOptions } from '../../../core/records/kinds/record-file.ts';
import { isBinary } from '../../../core/records/read.ts';
import { parseJson } from '../../../core/sources/common/reply.ts';
import { decodeText } from '../../decode.ts';
import { parseBookmarks } from '../bookmarks.ts';
import { readFileBytes } from '../files.ts';
import { parseUrlList, urlsInJson, type UrlList } from '../url-list.ts';
import { readRecords } from './read.ts';

/** For a crawl or a collection, which can also start from bare addresses: a URL list, or bookmarks. */
export async function openLeads(path: string, options: RecordOptions): Promise<RecordFile | UrlList> {
  const bytes = readFileBytes(path, 'records');
  if (isBinary(bytes)) return readRecords(bytes, path, options);
  const text = decodeText(bytes);
  if (/^\s*</.test(text) && /<(a|dl)\b/i.test(text) && !text.includes('<tr data-search=')) {
    return { urls: parseBookmarks(text).flatMap(({ url }) => cleanUrl(url) ?? []), problems: [] };
  }
  if (startsAsUrlList(text) && !options.columns) return parseUrlList(text);
  try {
    const file = await readRecords(bytes, path, options);
    if (!listsPages(file)) return file;
  } catch (error) {
    if (!(error instanceof NoRecords)) throw error;
  }
  const json = parseJson(text);
  return typeof json === 'object' ? { urls: urlsInJson(json), problems: [] } : parseUrlList(text);
}

/** In a URL list, a note such as "see their website" can pass for a heading. A row of a table has a phone too. */
function startsAsUrlList(text: string): boolean {
  const [firstLine = ''] = /^[^#\s].*/m.exec(text.slice(0, 10_000)) ?? [];
  return !/^[[{]|[,;\t]"?[+(\d][\d ()-]{7}/.test(firstLine) && parseUrlList(firstLine).urls.length > 0;
}

/** The title of a page, as `noren pages --json` prints it, names no establishment. */
const listsPages = ({ columns }: RecordFile): boolean =>
  columns.some(({ heading }) => heading === 'url') &&
  columns.every(({ heading, field }) => !field || heading === 'url' || heading === 'title');
