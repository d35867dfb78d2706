import type { CrawlRequest, Run } from '../state/run-state.ts';
import type { VisitResult } from '../visits/visit.ts';
import { recordPage, recordSitemap } from './page.ts';
import { recordRedirect } from './redirect.ts';
import { recordRobots } from './robots.ts';
import { handleFailure, isUnanswered, delayHost } from './retries.ts';

/** Applies one visit's result to the frontier, the store and the host. Call it inside a transaction. */
export function recordResult(run: Run, request: CrawlRequest, result: VisitResult): void {
  const host = run.hosts.edit(request.host);
  const { url } = 'entry' in request ? request.entry : request.robots;
  const isAnswered =
    result.kind !== 'failure' || !(isUnanswered(result) || result.cause === 'private-address');
  host.unsettled -= 1;
  if (isAnswered) {
    run.network.noteAnswer();
    // A host that redirects its robots.txt to a dead one must still be given up in the end.
    if (!('robots' in request && result.kind === 'redirect')) {
      host.onLastChance = false;
      if (result.kind !== 'failure') host.failures = 0;
    }
  }
  if (result.kind === 'redirect') run.cookies.keep(url, result.headers);
  if (result.kind === 'redirect' && result.retryAfterMs) delayHost(run, host, result.retryAfterMs);

  if ('robots' in request) {
    if (request.robots.reason === 'probe') run.network.noteProbe(isAnswered);
    else recordRobots(run, request.robots, result);
  } else if (result.kind === 'page') recordPage(run, request.entry, result);
  else if (result.kind === 'sitemap') recordSitemap(run, request.entry, result);
  else if (result.kind === 'redirect') recordRedirect(run, request.entry, result.target, result.isPrivate);
  else if (result.kind === 'failure') handleFailure(run, host, request.entry, result);
}
