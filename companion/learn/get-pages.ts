import { UserError } from '../../core/errors.ts';
import { crawlProblem, modelProblem } from '../../core/messages/english.ts';
import { parseTypedUrl } from '../../core/page/url.ts';
import { storedPage } from '../pages/read.ts';
import type { Database } from '../store/database.ts';

type WebPage = { url: string; html: string };

/** Gives the page at one of the addresses, or throws the cause. */
export type PageAt = (address: string) => WebPage;

/** Gets pages that the user named: from the store, or else from their hosts. */
export async function getPages(db: Database, addresses: string[]): Promise<PageAt> {
  const urls = addresses.flatMap((address) => parseTypedUrl(address) ?? []);
  const missing = urls.filter((url) => !storedPage(db, url));
  const fetched =
    missing.length > 0 ? await (await import('../crawl/fetch-pages.ts')).fetchPages(db, missing) : null;
  return (address) => {
    const url = parseTypedUrl(address);
    if (!url) throw new UserError(crawlProblem('notAnAddress', { text: address }));
    const stored = storedPage(db, url);
    if (stored) return { url: stored.url, html: stored.html() };
    const page = fetched?.get(url) ?? { problem: modelProblem('justRemoved') };
    if ('problem' in page) throw new UserError(modelProblem('cannotFetch', { url, cause: page.problem }));
    return page;
  };
}

export const getPage = async (db: Database, address: string): Promise<WebPage> =>
  (await getPages(db, [address]))(address);
