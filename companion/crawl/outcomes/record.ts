import type { Job, Run } from '../state/run-state.ts';
import type { VisitResult } from '../visits/visit.ts';
import { recordPage, recordSitemap } from './page.ts';
import { recordRedirect } from './redirect.ts';
import { recordRobots } from './robots.ts';
import { handleFailure, isUnanswered, rest } from './setbacks.ts';

/** Applies one visit's result to the frontier, the store and the host. Call it inside a transaction. */
export function recordResult(run: Run, job: Job, result: VisitResult): void {
  const host = run.hosts.edit(job.host);
  const { url } = 'entry' in job ? job.entry : job.errand;
  const isAnswered =
    result.kind !== 'failure' || !(isUnanswered(result) || result.cause === 'private-address');
  host.unsettled -= 1;
  if (isAnswered) {
    run.network.noteAnswer();
    // A host that redirects its robots.txt to a dead one must still run out of chances.
    if (!('errand' in job && result.kind === 'redirect')) {
      host.onLastChance = false;
      if (result.kind !== 'failure') host.strikes = 0;
    }
  }
  if (result.kind === 'redirect') run.cookies.keep(url, result.headers);
  if (result.kind === 'redirect' && result.retryAfterMs) rest(run, host, result.retryAfterMs);

  if ('errand' in job) {
    if (job.errand.reason === 'probe') run.network.noteProbe(isAnswered);
    else recordRobots(run, job.errand, result);
  } else if (result.kind === 'page') recordPage(run, job.entry, result);
  else if (result.kind === 'sitemap') recordSitemap(run, job.entry, result);
  else if (result.kind === 'redirect') recordRedirect(run, job.entry, result.target, result.isPrivate);
  else if (result.kind === 'failure') handleFailure(run, host, job.entry, result);
}
