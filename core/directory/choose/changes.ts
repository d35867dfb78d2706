import type { Establishment } from '../../protocol/establishment.ts';
import type { Reason } from '../../protocol/verdict.ts';
import { siteOf } from '../../sites/site.ts';
import { areAlike } from '../../identity/likeness.ts';
import { overlaps } from '../../lists.ts';
import type { PageSummary } from '../summarise/summarise-page.ts';
import { namesOnPage } from '../survey/site-split.ts';

/** An establishment as the evidence gives it, before the store adds its id and history. */
export type DecidedEstablishment = Omit<Establishment, 'id' | 'checkedAt' | 'changes'>;

const MOST_CHANGES = 10;

export function withChanges(
  id: string,
  entry: DecidedEstablishment,
  earlier: Establishment | null,
  now: string,
): Establishment {
  const reason = earlier && changeBetween(earlier, entry);
  const changes = [...(reason ? [{ at: now, reason }] : []), ...(earlier?.changes ?? [])];
  return { id, ...entry, checkedAt: now, changes: changes.slice(0, MOST_CHANGES) };
}

/** Whether a page now belongs to someone else, as when a lapsed domain is bought. */
export function isReplacedBy(earlier: PageSummary, now: PageSummary): boolean {
  const isUnrelated = now.tier > 0 && now.titles.length > 0 && !now.frameset;
  return (
    earlier.tier === 0 &&
    isUnrelated &&
    !areAlike(namesOnPage(earlier), namesOnPage(now)) &&
    !overlaps(earlier.phones, now.phones)
  );
}

/** Only what happened to a site is a change. New evidence that shifts the choice is not. */
function changeBetween(earlier: DecidedEstablishment, entry: DecidedEstablishment): Reason | null {
  const goneIn = ({ evidence }: DecidedEstablishment, url: string | null): Reason | undefined =>
    evidence.find(
      ({ reason, to }) =>
        reason.code.startsWith('site-gone-') && to !== null && url !== null && siteOf(to) === siteOf(url),
    )?.reason;
  const gone = goneIn(entry, earlier.officialUrl);
  if (gone && !goneIn(earlier, earlier.officialUrl)) return gone;
  const isBack =
    entry.officialUrl !== null && goneIn(earlier, entry.officialUrl) && !goneIn(entry, entry.officialUrl);
  return isBack ? { code: 'site-back', values: { site: siteOf(entry.officialUrl ?? '') } } : null;
}
