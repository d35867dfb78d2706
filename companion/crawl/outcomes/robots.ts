import { cleanUrl, urlKey } from '../../../core/page/url.ts';
import { MAX_REDIRECTS } from '../../net/limits.ts';
import type { RobotsRequest, Host } from '../politeness/hosts.ts';
import { NO_RULES, type RobotsRules } from '../../net/robots.ts';
import type { Run } from '../state/run-state.ts';
import type { VisitResult } from '../visits/visit.ts';
import { handleRobotsFailure, delayHost } from './retries.ts';

type RulesRequest = Extract<RobotsRequest, { reason: 'robots' }>;

const MAX_NAMED_SITEMAPS = 50;

export function askForRobots(run: Run, host: Host, origin: string, allowPrivate: boolean): void {
  host.parked = true;
  host.robotsRequests.push({ reason: 'robots', url: `${origin}/robots.txt`, origin, allowPrivate, hops: 0 });
}

export function recordRobots(run: Run, robots: RulesRequest, result: VisitResult): void {
  const { url, origin, hops } = robots;
  if (result.kind === 'redirect' && hops < MAX_REDIRECTS) {
    const hop = { ...robots, url: result.target, allowPrivate: result.isPrivate, hops: hops + 1 };
    return void run.hosts.edit(new URL(result.target).host).robotsRequests.push(hop);
  }
  const host = run.hosts.edit(new URL(origin).host);
  host.parked = false;
  // A file that lies beyond endless or forbidden redirects counts as absent.
  if (result.kind === 'failure' && !(hops > 0 && result.cause === 'private-address')) {
    return handleRobotsFailure(run, host, origin, result);
  }
  const rules = result.kind === 'robots' ? result.rules : NO_RULES;
  const isPrivate = result.kind !== 'failure' && result.isPrivate;
  adopt(run, origin, rules, isPrivate);
  const last = new URL(url);
  const isAnothersToo =
    result.kind === 'robots' && url === `${last.origin}/robots.txt` && !run.robots.get(last.origin);
  if (isAnothersToo) adopt(run, last.origin, rules, isPrivate);
}

function adopt(run: Run, origin: string, rules: RobotsRules, isPrivate: boolean): void {
  const host = run.hosts.edit(new URL(origin).host);
  run.robots.set({ origin, isPrivate }, rules);
  host.crawlDelayMs = Math.max(host.crawlDelayMs, rules.delayMs);
  if (rules.delayMs > 0) delayHost(run, host, rules.delayMs);
  for (const url of sitemapsToRead(run, new URL(origin), rules)) {
    const { priority } = run.focus.rankBare(`${origin}/`, 1);
    run.linkFilter.admit(url, {
      key: urlKey(url),
      purpose: 'sitemap',
      depth: 1,
      priority,
      clues: null,
      allowPrivate: isPrivate,
    });
  }
}

/** A focused crawl passes through many hosts whose every page it does not want. */
function sitemapsToRead({ crawl, options, linkFilter }: Run, origin: URL, rules: RobotsRules): string[] {
  const { sitemaps, strategy, maxDepth } = crawl.settings;
  if (sitemaps === 'off' || options.steer || maxDepth === 0) return [];
  if (strategy !== 'breadth-first' && !linkFilter.scope.isRootHost(origin.host)) return [];
  const addresses = rules.sitemaps.length === 0 && sitemaps === 'guess' ? ['/sitemap.xml'] : rules.sitemaps;
  return addresses.slice(0, MAX_NAMED_SITEMAPS).flatMap((address) => cleanUrl(address, origin.href) ?? []);
}
