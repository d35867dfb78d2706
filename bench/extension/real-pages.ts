import { readFileSync } from 'node:fs';
import { decodeText } from '../../companion/decode.ts';
import { serveWeb } from '../../test/support/web.ts';
import type { Web } from '../../test/support/web.ts';
import { dataPath, readDataLines } from '../data.ts';

export interface HtmlPage {
  url: string;
  html: string;
}

/** The pages' scripts and resources are long gone, and none may be fetched. */
const HEADERS = { 'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'" };

/** Serves up to `most` of the lodging pages, evenly spread, each under its own host with `.example` added. */
export async function serveRealPages(most: number): Promise<{ web: Web; pages: HtmlPage[] }> {
  const rows = readDataLines<{ path: string; url: string }>('lodging', 'pages.jsonl');
  const step = Math.max(1, Math.ceil(rows.length / most));
  const pages = rows
    .filter((_, at) => at % step === 0)
    .map(({ path, url }, at) => {
      const { hostname, pathname } = new URL(url);
      const text = decodeText(readFileSync(dataPath('lodging', path)));
      // A refresh would take the tab away in the middle of a measurement.
      const html = text.replace(/<meta[^>]+http-equiv=["']?refresh[^>]*>/gi, '');
      return { url: `http://${hostname}.example${pathname}?page=${at}`, html };
    });
  const web = await serveWeb(new Map(pages.map(({ url, html }) => [url, { headers: HEADERS, body: html }])));
  return { web, pages };
}
