import { json, type Handler } from './web.ts';

export interface IndexedPage {
  url: string;
  /** Either the page's HTML, or its title and text. */
  html?: string;
  title?: string;
  text?: string;
  /** Higher comes first among pages that match equally well. */
  rank?: number;
}

/** Read at each request, so a test may change them while the server runs. */
export interface SearxngOptions {
  pageSize?: number;
  /** Engines stop after this many results, however many pages match. */
  maxResults?: number;
  /** Past the last page, answer with it again, as some engines do. */
  repeatLastPage?: boolean;
  /** `json` is missing from `search.formats`: 403. */
  jsonOff?: boolean;
  /** The limiter: 429 after this many requests. */
  allowedRequests?: number;
  retryAfter?: string;
  /** Pairs of engine and message. */
  unresponsiveEngines?: [string, string][];
  /** Every engine failed: 200 with no results. */
  outage?: boolean;
}

/** Engines ignore case, width, accents, quotes and the punctuation inside a number. */
const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f"]/g, '')
    .normalize('NFC')
    .toLowerCase()
    .replaceAll('ı', 'i')
    .replace(/(?<=\d)[\p{Pd}\s().−ー─・]{1,3}(?=\d)/gu, '');

const textOf = (html: string): string =>
  html
    .replace(/<(script|style)\b[^]*?<\/\1>|<!--[^]*?-->|<\/?(?:b|span|strong|font)\b[^>]*>/gi, '')
    .replace(/<[^>]*>/g, ' ')
    .replaceAll('&amp;', '&')
    .replace(/\s+/g, ' ');

function toEntry({ url, html = '', rank = 0, ...page }: IndexedPage) {
  const title = page.title ?? textOf(/<title>([^<]*)/i.exec(html)?.[1] ?? '');
  const text = page.text ?? textOf(html);
  return { url, rank, title, text, foldedTitle: fold(title), folded: fold(`${title} | ${text}`) };
}

/**
 * A SearXNG whose engines know `pages`. A page matches when it has every word of the query.
 * Use it as `serveWeb(searxng(pages))`, or as the page `http://search.example/search`.
 */
export function searxng(pages: IndexedPage[], options: SearxngOptions = {}): Handler {
  const entries = pages.map(toEntry);
  let requestCount = 0;

  function search(query: string) {
    const words = fold(query).split(/\s+/).filter(Boolean);
    return entries
      .filter(({ folded }) => words.every((word) => folded.includes(word)))
      .map(({ url, title, text, rank, foldedTitle }) => {
        const score = 1 + rank + words.filter((word) => foldedTitle.includes(word)).length;
        return { url, title, content: text.slice(0, 160), engine: 'local', score };
      })
      .sort((a, b) => b.score - a.score)
      .slice(0, options.maxResults);
  }

  return (request) => {
    const { pathname, searchParams } = new URL(request.url);
    if (!pathname.endsWith('/search')) return undefined;
    const params = request.method === 'POST' ? new URLSearchParams(request.body) : searchParams;
    const { pageSize = 10, allowedRequests = Infinity, retryAfter, outage } = options;
    if (++requestCount > allowedRequests) {
      const headers: Record<string, string> = retryAfter ? { 'retry-after': retryAfter } : {};
      return { status: 429, headers, body: 'Too Many Requests' };
    }
    if (params.get('format') !== 'json') return '<title>SearXNG</title><form action="/search"></form>';
    if (options.jsonOff) return { status: 403, body: '<title>403 Forbidden</title>' };
    const query = params.get('q')?.trim();
    const asked = Number(params.get('pageno') ?? 1);
    if (!query) return json({ error: 'No query' }, 400);
    if (!Number.isInteger(asked) || asked < 1) return json({ error: 'Invalid value for pageno' }, 400);
    const found = outage ? [] : search(query);
    const page = options.repeatLastPage ? Math.min(asked, Math.ceil(found.length / pageSize)) : asked;
    return json({
      query,
      results: found.slice((page - 1) * pageSize, page * pageSize),
      unresponsive_engines: options.unresponsiveEngines ?? (outage ? [['local', 'Suspended: CAPTCHA']] : []),
    });
  };
}
