import { fetchProblem } from '../../../core/messages/english.ts';
import { cleanUrl } from '../../../core/page/url.ts';
import { isPrivateHostname } from '../../../core/sites/private-address.ts';
import { REDIRECT_LOOP } from '../../net/follow.ts';
import { MAX_REDIRECTS } from '../../net/limits.ts';
import { entryFor } from '../frontier/entries.ts';
import { FIRST, type FrontierUrl, type Frontier } from '../frontier/frontier.ts';
import type { Run } from '../state/run-state.ts';
import { closeEntry, finishEntry, type Problem } from './finish.ts';
import { reportRedirect } from './hold.ts';

/** Whether the redirects recorded from `start` lead to `goal`. */
function leadsTo(frontier: Frontier, start: string, goal: string): boolean {
  let key: string | null = start;
  for (let hops = 0; key !== null && key !== goal && hops < MAX_REDIRECTS; hops++) {
    const found = frontier.find(key);
    key = found?.state === 'redirected' ? found.detail : null;
  }
  return key === goal;
}

function skipCause({ linkFilter }: Run, entry: FrontierUrl, target: URL, isPrivate: boolean): Problem | null {
  if (entry.hops >= MAX_REDIRECTS) return REDIRECT_LOOP;
  if (!isPrivate && isPrivateHostname(target.hostname)) {
    return { cause: 'private-address', detail: fetchProblem('redirectsToPrivate', { host: target.host }) };
  }
  const isInScope = entry.depth === 0 || entry.purpose === 'sitemap' || linkFilter.scope.covers(target);
  return isInScope
    ? null
    : { cause: 'out-of-scope', detail: fetchProblem('redirects', { url: target.href }) };
}

/** A hop is an entry of its own, so the robots.txt and delay of its host apply before it is made. */
export function recordRedirect(run: Run, entry: FrontierUrl, address: string, isPrivate: boolean): void {
  const { frontier, linkFilter } = run;
  const target = new URL(address);
  const problem = skipCause(run, entry, target, isPrivate);
  if (problem) return finishEntry(run, entry, problem);
  const { depth, clues, purpose, hops } = entry;
  const next = entryFor(target, {
    depth,
    clues,
    purpose,
    priority: FIRST,
    allowPrivate: isPrivate,
    hops: hops + 1,
  });
  const comesBack = leadsTo(frontier, next.key, entry.key);
  closeEntry(run, entry, 'redirected', next.key);
  if (comesBack) {
    // Not yet a loop: the server may have set a cookie, or prefer another spelling of the address.
    frontier.reopen(next);
    run.counts.waiting += 1;
    return run.hosts.offer(next.host);
  }
  if (depth === 0) linkFilter.scope.addRoot(target);
  if (purpose === 'page') reportRedirect(run, entry, cleanUrl(address) ?? address);
  linkFilter.enter(next);
}
