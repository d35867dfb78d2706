import { mentions, type Known } from '../../../core/directory/losses/weigh-changes.ts';
import { urlKey } from '../../../core/page/url.ts';
import { siteOf } from '../../../core/sites/site.ts';
import { addRedirect, markGone, redirectFrom } from '../../directory/intake.ts';
import { knownAt } from '../../directory/known.ts';
import type { FrontierUrl } from '../frontier/frontier.ts';
import type { Run } from '../state/run-state.ts';
import type { PageResult } from '../visits/visit.ts';

/*
 * One answer cannot show whether a site has changed or the network speaks in its place. So what would change
 * a known address is held, with all that its redirects lead to, and `settle.ts` weighs it when the run ends.
 */

/** Returns what is known of the address if its answer is to be held: null on the way from a held redirect. */
function reasonToHold(
  run: Run,
  entry: FrontierUrl,
  isChange: (known: Known) => boolean,
): Known | null | undefined {
  if (entry.hops > 0) {
    // A redirect that only sets a cookie comes back to where it began.
    run.held.release(entry.key);
    if (run.held.leadTo(entry.key)) return null;
  }
  const known = knownAt(run.db, entry.url, run.crawl.settings.profile, entry.hops > 0);
  return known && isChange(known) ? known : undefined;
}

function isNewRedirect({ db }: Run, { key, url }: FrontierUrl, next: string, { earlier }: Known): boolean {
  const hasSomethingToLose = earlier !== null || siteOf(url) !== siteOf(next);
  return hasSomethingToLose && redirectFrom(db, key)?.to_key !== urlKey(next);
}

export function reportRedirect(run: Run, entry: FrontierUrl, next: string): void {
  if (run.options.takePage) return;
  const { key, url } = entry;
  const known = reasonToHold(run, entry, (held) => isNewRedirect(run, entry, next, held));
  if (known === undefined) addRedirect(run.db, url, next, run.crawl.settings.profile);
  else run.held.add({ key, url, known, next });
}

export function reportNotFound(run: Run, entry: FrontierUrl): void {
  const { key, url } = entry;
  const known = reasonToHold(run, entry, () => true);
  if (known === undefined) markGone(run.db, url, 'not-found', run.crawl.settings.profile);
  else run.held.add({ key, url, known, found: 'not-found' });
}

/** Returns whether the page was held. */
export function holdPage(run: Run, entry: FrontierUrl, result: PageResult, ordinal: number): boolean {
  const { title, judgement, summary, prediction, fingerprint, noindex, wall, thin } = result.analysis;
  const { key, url } = entry;
  const known = reasonToHold(run, entry, (held) => {
    if (summary.movedTo) return isNewRedirect(run, entry, summary.movedTo, held);
    const sql = "pages WHERE key = ? AND fingerprint IS ? AND title = ? AND wall IS NOT 'doubted'";
    if (held.earlier && !held.earlier.gone && run.db.count(sql, key, fingerprint, title) > 0) return false;
    // A hotel's Wi-Fi login names the hotel, so at its own site a mention proves nothing.
    return !mentions(summary, held) || (held.isHome && held.earlier !== null);
  });
  if (known === undefined) return false;
  const found = { summary, title, fingerprint, thin: thin || wall !== null };
  const analysis = { title, judgement, summary, prediction, fingerprint, noindex, wall };
  run.held.add(
    { key, url, known, next: summary.movedTo ?? undefined, found, ordinal },
    { ...result, analysis },
  );
  return true;
}
