import { UserError } from '../../core/errors.ts';
import { parseTypedUrl } from '../../core/page/url.ts';
import { storedPage } from '../pages/read.ts';
import type { Database } from '../store/database.ts';
import { readSettings } from '../store/meta.ts';
import type { PoliteFetcher } from './polite-fetcher.ts';

export type PageGetter = (address: string) => Promise<{ url: string; html: string }>;

/** Gets pages that the user named: from the store, or else from their hosts. */
export function pageGetter(db: Database): PageGetter {
  let fetcher: Promise<PoliteFetcher> | undefined;
  return async (address) => {
    const url = parseTypedUrl(address);
    if (!url) throw new UserError(`"${address}" is not a web address.`);
    const stored = storedPage(db, url);
    if (stored) return { url: stored.url, html: stored.html() };
    fetcher ??= import('./polite-fetcher.ts').then(
      ({ PoliteFetcher }) => new PoliteFetcher(readSettings(db)),
    );
    return (await fetcher).fetch(url);
  };
}
