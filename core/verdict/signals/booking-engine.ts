import { nameMatchesLabel } from '../../identity/names.ts';
import { isHome } from '../analysis/genre.ts';
import { isTenant, isRecordAddress } from './hosting.ts';
import { hasAffiliateLink } from './outward-links.ts';
import type { PageAnalysis } from '../analysis/analyse-page.ts';

/** A bare booking page, signed by a booking system, on a domain that is not the business's. */
export function isBookingEngine(seen: PageAnalysis): boolean {
  const { address, body, spellings, menu } = seen;
  if (address.kind !== null) return address.kind === 'booking-engine';
  if (!body.has('engine') || spellings.length === 0 || body.folded.length > 3000) return false;
  const sellsOthers = body.has('market', 'reviews', 'disclaimer', 'denial') || hasAffiliateLink(seen);
  const isOwnSite =
    menu.sections > 0 ||
    menu.visit > 1 ||
    spellings.some(({ phrase }) => nameMatchesLabel(phrase.text, address.domain) >= 0.8);
  const isBookingHost = /book|reserv|rezerv|yoyaku|engine|secure/.test(
    `${address.subdomain}.${address.domain}`,
  );
  const isCheckout = body.has('checkout') && (isTenant(seen) || isRecordAddress(seen));
  return !sellsOthers && !isOwnSite && (isCheckout || (isBookingHost && !isHome(seen)));
}
