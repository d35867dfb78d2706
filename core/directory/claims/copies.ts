import { isSameText, LEAST_SHARED } from '../../page/fingerprint.ts';
import { domainOf } from '../../sites/site.ts';
import type { CandidateClaim } from './claim.ts';

/** Whether one may be a copy of the other. Two sites of one name with too little text to compare may be. */
export function mayBeCopied(a: CandidateClaim, b: CandidateClaim): boolean {
  if (a.kind !== 'site' && b.kind !== 'site') return false;
  const [one, other] = [a.facts.fingerprint, b.facts.fingerprint];
  if (Math.min(one.length, other.length) >= LEAST_SHARED) return isSameText(one, other);
  const booksAt = (site: CandidateClaim, engine: CandidateClaim): boolean =>
    site.facts.bookingLinks.some((link) => domainOf(link) === engine.domain);
  return (
    a.name === b.name &&
    !booksAt(a, b) &&
    !booksAt(b, a) &&
    [a, b].every(
      ({ kind, facts }) => kind === 'site' && facts.ownness >= 0.7 && !facts.market && !facts.affiliate,
    )
  );
}
