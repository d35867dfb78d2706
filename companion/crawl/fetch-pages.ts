import { fetchProblem } from '../../core/messages/english.ts';
import { urlKey } from '../../core/page/url.ts';
import { decodeText } from '../decode.ts';
import { unpackBody } from '../pages/packing.ts';
import type { Database } from '../store/database.ts';
import { deleteCrawl } from './control.ts';
import { createCrawl } from './create.ts';
import { Frontier } from './frontier/frontier.ts';
import { runCrawl } from './run.ts';
import { createLocalVisitor } from './visits/local-visitor.ts';

/** `url` is where the redirects ended. `problem` is a clause such as "robots.txt bars it". */
export type Fetched = { url: string; html: string } | { problem: string };

/**
 * Fetches addresses that the user gave, in a short crawl that follows no link and stores no page. So
 * robots.txt holds at every redirect, and each host is shared with the crawls that are running.
 */
export async function fetchPages(db: Database, urls: string[]): Promise<Map<string, Fetched>> {
  const pages = new Map<string, Fetched>();
  const id = createCrawl(db, {}, { seeds: urls.map((url) => ({ url })), steered: true });
  try {
    const { message } = await runCrawl(db, id, (_, setup, options) => createLocalVisitor(setup, options), {
      steer: () => [],
      takePage({ key, url }, { packed, headers }) {
        const body = unpackBody(packed);
        pages.set(key, { url, html: decodeText(body, headers['content-type']) });
      },
    });
    const frontier = new Frontier(db, id);
    const resultAt = (start: string): Fetched => {
      const { key, detail } = frontier.endOf(start);
      return pages.get(key) ?? { problem: detail ?? message ?? fetchProblem('notAnswering') };
    };
    return new Map(urls.map((url) => [url, resultAt(urlKey(url))]));
  } finally {
    await deleteCrawl(db, id);
  }
}
