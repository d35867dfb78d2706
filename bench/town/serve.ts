import iconv from 'iconv-lite';
import { searxng } from '../../test/support/searxng.ts';
import { redirect, serveWeb, type Answer, type Web } from '../../test/support/web.ts';
import type { Town, TownPage } from './truth.ts';

export const SEARCH_URL = 'http://search.example';

/** A page as its server stores it. What its encoding lacks is written as a character reference. */
export function bytesOf({ html, encoding }: TownPage): Uint8Array {
  if (encoding === 'utf-8') return Buffer.from(html);
  const spelledOut = (letter: string): string =>
    iconv.decode(iconv.encode(letter, encoding), encoding) === letter
      ? letter
      : `&#${letter.codePointAt(0)};`;
  return iconv.encode(html.replace(/\P{ASCII}/gu, spelledOut), encoding);
}

/** Answers as web servers do: `index.html` is the folder, unknown queries are ignored, a folder gains its slash. */
export function answerFor({ pages, redirects }: Town, url: string): Answer {
  const plain = url
    .replace(/\?.*/, '')
    .replace(/%7e/i, '~')
    .replace(/index\.html$/, '');
  const page = pages.get(url) ?? pages.get(plain);
  if (page) return page.encoding === 'utf-8' ? page.html : bytesOf(page);
  const target =
    redirects.get(url) ?? redirects.get(plain) ?? (pages.has(`${plain}/`) ? `${plain}/` : undefined);
  return target ? redirect(target) : undefined;
}

/** Serves the town and its search engine, at `SEARCH_URL`, behind one proxy. */
export function serveTown(town: Town): Promise<Web> {
  const indexed = [...town.pages].flatMap(([url, { html, rank }]) =>
    rank === null ? [] : [{ url, html, rank }],
  );
  const search = searxng(indexed, { pageSize: 20, maxResults: 200 });
  return serveWeb((request, response) =>
    request.url.startsWith(`${SEARCH_URL}/`) ? search(request, response) : answerFor(town, request.url),
  );
}
