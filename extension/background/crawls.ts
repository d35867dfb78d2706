import { siteOf } from '../../core/sites/site.ts';
import type { Crawl, CrawlSettings } from '../../core/protocol/crawl.ts';
import { ConnectionError } from '../connection.ts';
import { announce } from '../messaging/changes.ts';
import { write } from '../store/database.ts';
import { dequeue, enqueue, readOutbox } from '../store/outbox.ts';
import type { CrawlRequest } from '../store/schema.ts';
import { readState, writeState } from '../store/state.ts';
import { askCompanion } from './companion.ts';
import { withCompanion } from './pairing.ts';
import { readTabToKeep } from './read-tab.ts';

export type CrawlOptions = Partial<Pick<CrawlSettings, 'model' | 'focus' | 'scope' | 'maxPages'>>;

export type CrawlView =
  /** It waits in the outbox for the companion. */
  | { state: 'queued' }
  /** `barred`: robots.txt keeps Noren off the page that it started from. */
  | { state: 'started'; crawl: Crawl; site: string; barred: boolean };

const MOST_LINKS = 2000;

/** `prepare` runs once the companion answers, so that the crawl can use the newest labels. */
export async function crawlFromTab(
  tabId: number,
  settings: CrawlOptions,
  prepare: () => Promise<void>,
): Promise<void> {
  const { url, links } = await readTabToKeep(tabId);
  const request: CrawlRequest = {
    requestId: crypto.randomUUID(),
    url,
    links: links.slice(0, MOST_LINKS).map(({ url, text }) => ({ url, text })),
    settings,
  };
  try {
    await withCompanion(() => prepare().then(() => startCrawl(request)));
  } catch (error) {
    if (!(error instanceof ConnectionError && error.status === 'offline')) throw error;
    await write((tx) => enqueue(tx, { kind: 'crawl', url, request }));
    announce('crawls', 'connection');
  }
}

export async function startCrawl(request: CrawlRequest): Promise<void> {
  const { crawl, barred } = await askCompanion('crawls/start', request);
  await writeState('lastCrawl', { id: crawl.id, site: siteOf(request.url), barred });
  announce('crawls');
}

/** The last crawl that was asked for in this browser. */
export async function viewCrawl(): Promise<CrawlView | null> {
  if ((await readOutbox('crawl')).length > 0) return { state: 'queued' };
  const last = await readState('lastCrawl');
  if (!last) return null;
  // The companion may be off, or the crawl deleted.
  const answer = await askCompanion('crawls/get', { id: last.id }).catch(() => null);
  return answer && { state: 'started', crawl: answer.crawl, site: last.site, barred: last.barred };
}

export async function cancelQueuedCrawls(): Promise<void> {
  await write(async (tx) => dequeue(tx, await readOutbox('crawl', tx)));
  announce('crawls', 'connection');
}
