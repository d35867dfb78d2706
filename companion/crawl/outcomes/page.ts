import { fetchProblem } from '../../../core/messages/english.ts';
import type { RankedLink } from '../../../core/focus/focus.ts';
import { urlKey } from '../../../core/page/url.ts';
import { wallDetail } from '../../../core/page/walls/wall.ts';
import { addSelfTaught } from '../../models/self-taught.ts';
import { MAX_REDIRECTS } from '../../net/limits.ts';
import { FIRST, type FrontierUrl } from '../frontier/frontier.ts';
import { mayStoreWall } from '../../pages/walls.ts';
import { speaksForSite, writePage } from '../../pages/write.ts';
import type { Run } from '../state/run-state.ts';
import type { Analysis } from '../visits/analysis.ts';
import type { PageResult, SitemapResult } from '../visits/visit.ts';
import { closeEntry, finishEntry } from './finish.ts';
import { holdPage } from './hold.ts';
import { addResult } from './results.ts';

const TOO_DEEP = fetchProblem('tooDeep');

export function recordPage(run: Run, entry: FrontierUrl, result: PageResult): void {
  const { db, crawl, counts, options } = run;
  if (options.takePage) {
    options.takePage(entry, result);
    return closeEntry(run, entry, 'stored');
  }
  const { judgement, lesson, flattened, wall } = result.analysis;
  if (wall && !mayStoreWall(db, entry.url, wall))
    return finishEntry(run, entry, { cause: 'unreadable', detail: wallDetail(wall, result.scriptProblem) });
  // A wall where no page was known is a page by its status: a site's own login form is one like any other.
  const isUnread = wall && !speaksForSite(result.analysis);
  const isHeld = !isUnread && holdPage(run, entry, result, counts.pages + 1);
  const { id = null, isDuplicate = false } = isHeld ? {} : (writePage(db, result, Date.now()) ?? {});
  if (isUnread) closeEntry(run, entry, 'unreadable', wallDetail(wall, result.scriptProblem));
  else closeEntry(run, entry, 'stored', flattened ? TOO_DEEP : undefined);
  if (isUnread && entry.depth === 0)
    options.onNotice?.(`${entry.url}: ${wallDetail(wall, result.scriptProblem)}`);
  if (!isHeld && !wall && !judgement.gone && !result.analysis.summary.movedTo)
    run.held.noteOrdinaryPage(entry.url);
  const className = addResult(run, id, result.analysis);
  run.openDomains.notePage(entry);
  counts.bytes += result.bytes;
  counts.duplicates += Number(isDuplicate);
  if (lesson && crawl.settings.model && !isDuplicate && !wall)
    addSelfTaught(db, crawl.settings.model, lesson, className);
  run.linkFilter.together(() => followLinks(run, entry, result));
  rescore(run);
}

type Ranker = (link: Analysis['links'][number]) => { priority: number; clues: string | null } | null;

function rankerFor(
  { focus, options, linkFilter }: Run,
  { url, depth, clues }: FrontierUrl,
  result: PageResult,
): Ranker {
  const {
    title,
    judgement,
    summary,
    relevance,
    prediction,
    wholeLinks: links = [],
    nofollow,
  } = result.analysis;
  if (!options.steer) {
    const rank = focus.visit({ url, depth, clues, relevance, kind: prediction ? undefined : judgement.kind });
    return (link): RankedLink | null => rank(link.clues);
  }
  const chosen = options.steer({
    url: judgement.url,
    depth,
    title,
    judgement,
    summary,
    links: nofollow ? [] : links,
  });
  // The steering may also name addresses that the page does not link to, such as its site's home page.
  for (const { url: address, priority } of chosen) {
    linkFilter.admit(address, {
      key: urlKey(address),
      depth: depth + 1,
      priority,
      clues: null,
      allowPrivate: result.isPrivate,
    });
  }
  return () => null;
}

function followLinks(run: Run, entry: FrontierUrl, result: PageResult): void {
  const { linkFilter } = run;
  const { analysis, isPrivate: allowPrivate } = result;
  const rank = rankerFor(run, entry, result);
  for (const link of analysis.links) {
    const { url, key, kind } = link;
    if (linkFilter.isClosed(key)) continue;
    if (analysis.nofollow && kind !== 'refresh') linkFilter.skip(key, 'nofollow');
    else if ((kind === 'frame' || kind === 'refresh') && entry.hops < MAX_REDIRECTS) {
      // A frame or a refresh, which a browser loads by itself, has the depth of its page.
      if (entry.depth === 0 && kind === 'refresh') linkFilter.scope.addRoot(new URL(url));
      linkFilter.admit(url, {
        key,
        allowPrivate,
        depth: entry.depth,
        priority: FIRST,
        clues: entry.clues,
        hops: entry.hops + 1,
      });
    } else {
      const ranked = rank(link);
      if (ranked) linkFilter.admit(url, { key, allowPrivate, depth: entry.depth + 1, ...ranked });
      else linkFilter.skip(key, 'off-topic');
    }
  }
}

function rescore({ focus, frontier, hosts }: Run): void {
  const count = focus.takeRescoreBudget();
  if (count > 0)
    for (const host of frontier.rescore(count, (clues) => focus.priority(clues))) hosts.offer(host);
}

/** Indexes should not list further indexes, but some do. */
const MAX_SITEMAP_HOPS = 4;

export function recordSitemap(
  run: Run,
  entry: FrontierUrl,
  { pages, sitemaps, isPrivate }: SitemapResult,
): void {
  closeEntry(run, entry, 'read');
  const discovery = { depth: 1, allowPrivate: isPrivate };
  for (const url of pages) {
    run.linkFilter.admit(url, {
      ...discovery,
      key: urlKey(url),
      isListed: true,
      ...run.focus.rankBare(url, 1),
    });
  }
  const { priority } = run.focus.rankBare(entry.url, 1);
  for (const url of entry.hops < MAX_SITEMAP_HOPS ? sitemaps : []) {
    run.linkFilter.admit(url, {
      ...discovery,
      key: urlKey(url),
      purpose: 'sitemap',
      priority,
      clues: null,
      hops: entry.hops + 1,
    });
  }
}
