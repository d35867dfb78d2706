import { urlKey } from '../../../core/page/url.ts';
import type { NewFrontierUrl } from './frontier.ts';
import { patternOf } from './traps.ts';

/** How the crawl came to know of a URL. */
export type Lead = Pick<NewFrontierUrl, 'depth' | 'priority' | 'clues' | 'allowPrivate'> &
  Partial<Pick<NewFrontierUrl, 'key' | 'purpose' | 'hops'>>;

const SITEMAP_PATH = /sitemap[^/]*\.xml(\.gz)?$/i;

export function entryFor(url: URL, lead: Lead): NewFrontierUrl {
  return {
    key: lead.key ?? urlKey(url.href),
    url: url.href,
    host: url.host,
    purpose: lead.purpose ?? (SITEMAP_PATH.test(url.pathname) ? 'sitemap' : 'page'),
    depth: lead.depth,
    priority: lead.priority,
    clues: lead.clues,
    pattern: patternOf(url),
    allowPrivate: lead.allowPrivate,
    hops: lead.hops ?? 0,
  };
}
