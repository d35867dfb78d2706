import { crawlProblem } from '../../core/messages/english.ts';
import { filesText } from '../../core/messages/files.ts';
import { parseTypedUrl } from '../../core/page/url.ts';
import { MOST_ALIKE } from '../../core/records/describe.ts';
import { parseJson } from '../../core/sources/common/reply.ts';

export interface UrlList {
  urls: string[];
  problems: { line: number; text: string }[];
}

const BULLET = /^([-*•・]|\d+[.)])\s+/;
const INVISIBLE = /[\u200b-\u200f\u2060\ufeff]|\p{Cc}(?<!\t)/gu;

/** One address a line. A name or note may stand beside it, and `#` starts a comment. */
export function parseUrlList(text: string): UrlList {
  const list: UrlList = { urls: [], problems: [] };
  text.split(/\r\n?|\n/).forEach((raw, at) => {
    const line = raw.replace(INVISIBLE, '').trim().replace(BULLET, '');
    if (/^"?#|^[\s,;"]*$/.test(line)) return;
    const urls = line.startsWith('{') ? urlsInJson(parseJson(line)) : urlsOnLine(line.replace(/\s#.*/, ''));
    if (urls.length === 0)
      list.problems.push({ line: at + 1, text: crawlProblem('notAnAddress', { text: line.slice(0, 60) }) });
    list.urls.push(...urls);
  });
  return list;
}

/** The first few, and how many more. */
export function describeSkippedLines({ problems }: UrlList): string[] {
  const more = problems.length - MOST_ALIKE;
  return [
    ...problems.slice(0, MOST_ALIKE).map(({ line, text }) => `line ${line}: ${text}`),
    ...(more > 0 ? [filesText('moreAlike', { count: more })] : []),
  ];
}

/** A comma or semicolon parts cells unless it is inside an address's path or query. */
function urlsOnLine(line: string): string[] {
  const cells = line.split(/[\t|]|[,;](?=[\s",;]|$|https?:)|(?<=^[^/]*|^https?:\/\/[^/]*\/?|["/])[,;]/);
  // In "see leaflet.pdf" the second word only looks like a host.
  const candidates = cells.flatMap((cell) =>
    cell
      .trim()
      .split(/\s+/)
      .filter((word, at) => at === 0 || /^["<]?(https?:\/\/|www\.)/i.test(word)),
  );
  return candidates.flatMap((word) => parseTypedUrl(word) ?? []);
}

/** The addresses in a JSON list, an exported page, or a browser's own bookmarks file. */
export function urlsInJson(value: unknown): string[] {
  if (typeof value === 'string') return [parseTypedUrl(value) ?? []].flat();
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    typeof inner === 'object' || /^(\d+|ur[li]|officialUrl|website)$/.test(key) ? urlsInJson(inner) : [],
  );
}
