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

export interface CrawlView {
  crawl: Crawl;
  site: string;
  /** robots.txt keeps Noren off the page that it started from. */
  barred: boolean;
}

/** How far back the popup looks for a site's crawl. */
const MOST_CRAWLS = 200;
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

/**
 * The crawls that run from a site, or else its latest; then this browser's last, if that runs elsewhere.
 * `isQueued`: one waits in the outbox for the companion.
 */
export async function viewCrawls(site: string): Promise<{ isQueued: boolean; crawls: CrawlView[] }> {
  const isQueued = (await readOutbox('crawl')).length > 0;
  const last = await readState('lastCrawl');
  // The companion may be off. It is not told which site the user is on.
  const { crawls } = await askCompanion('crawls/list', { limit: MOST_CRAWLS }).catch(() => ({ crawls: [] }));
  const own = crawls.filter(({ steered, seeds }) => !steered && seeds.some((seed) => siteOf(seed) === site));
  const running = own.filter(({ state }) => state === 'running');
  const views = (running.length > 0 ? running : own.slice(0, 1)).map((crawl) => ({
    crawl,
    site,
    barred: crawl.id === last?.id && last.barred,
  }));
  const elsewhere = crawls.find(
    (crawl) => crawl.id === last?.id && crawl.state === 'running' && !own.includes(crawl),
  );
  if (last && elsewhere) views.push({ crawl: elsewhere, site: last.site, barred: last.barred });
  return { isQueued, crawls: views };
}

export async function cancelQueuedCrawls(): Promise<void> {
  await write(async (tx) => dequeue(tx, await readOutbox('crawl', tx)));
  announce('crawls', 'connection');
}
