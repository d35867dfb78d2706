import { subdomainShape } from '../identity/reseller-shape.ts';
import { namesOf } from '../identity/likeness.ts';
import { isSameText, textFingerprint } from '../page/fingerprint.ts';
import type { Establishment, Harm } from '../protocol/establishment.ts';
import { domainOf } from '../sites/site.ts';
import type { PageAnalysis } from './analysis/analyse-page.ts';
import { disclaimsAtFoot } from './market.ts';
import type { Match } from './match-page.ts';
import { hasAffiliateLink } from './signals/outward-links.ts';

/** The sign, if any, that a page which speaks as an establishment is not just another site of its own. */
export function harmOf(seen: PageAnalysis, { establishment, candidate, phoneDiffers }: Match): Harm | null {
  if (phoneDiffers) return 'phone';
  if (candidate?.harm) return candidate.harm;
  const isReseller =
    seen.address.kind === 'portal' ||
    subdomainShape(seen.page.url, namesOf(establishment)) === 'reseller' ||
    hasAffiliateLink(seen) ||
    disclaimsAtFoot(seen) ||
    seen.body.has('denial');
  if (isReseller) return 'reseller';
  return divertsBookings(seen, establishment) ? 'booking-link' : null;
}

/** It has a confirmed site's text, and sends guests to book where that site does not. */
function divertsBookings({ page, links }: PageAnalysis, { candidates }: Establishment): boolean {
  const own = candidates.filter(({ role }) => role === 'official');
  const usual = [domainOf(page.url), ...own.flatMap(({ url, booksAt = [] }) => [domainOf(url), ...booksAt])];
  const booking = links.filter(
    ({ label, hostKind }) => hostKind === 'booking-engine' || (!hostKind && label.has('booking')),
  );
  if (booking.every(({ link }) => usual.includes(domainOf(link.url)))) return false;
  const text = textFingerprint(page.lines);
  return own.some(({ fingerprint = [] }) => isSameText(text, fingerprint));
}
