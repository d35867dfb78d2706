import { urlKey } from '../../../core/page/url.ts';
import type { NewFrontierUrl } from './frontier.ts';
import { patternOf } from './traps.ts';

/** How the crawl came to know of a URL. */
export type Discovery = Pick<NewFrontierUrl, 'depth' | 'priority' | 'clues' | 'allowPrivate'> &
  Partial<Pick<NewFrontierUrl, 'key' | 'purpose' | 'hops'>>;

const SITEMAP_PATH = /sitemap[^/]*\.xml(\.gz)?$/i;

export function entryFor(url: URL, discovery: Discovery): NewFrontierUrl {
  return {
    key: discovery.key ?? urlKey(url.href),
    url: url.href,
    host: url.host,
    purpose: discovery.purpose ?? (SITEMAP_PATH.test(url.pathname) ? 'sitemap' : 'page'),
    depth: discovery.depth,
    priority: discovery.priority,
    clues: discovery.clues,
    pattern: patternOf(url),
    allowPrivate: discovery.allowPrivate,
    hops: discovery.hops ?? 0,
  };
}
