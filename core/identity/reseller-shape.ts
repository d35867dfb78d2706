import { knownHostKind, hostOf } from '../sites/known-hosts.ts';
import { domainOf, siteOf } from '../sites/site.ts';
import { nameMatchesLabel } from './names.ts';

/** `parishotels.example`, `city-booking.example`: a domain that is in the trade itself. */
const TRADE_WORD =
  /hotel|hostel|(?<![a-z])otel|oteller|ryokan|yado|pansiyon|book|reserv|rezerv|yoyaku|travel|trip|tatil|rooms|stays|deals/;
/** `hotelsitebuilder.example` makes sites for the trade, and sells no nights. */
const BUILDER_WORD = /builder|hosting|homepage|webspace/;

/**
 * Whose subdomain a lodging's address is. A `tenant` is on a domain that is neither named for it nor known,
 * which may be a site builder's. `reseller` is the shape of `hotel-x.some-city-hotels.example`.
 */
export function subdomainShape(url: string, names: string[]): 'reseller' | 'tenant' | null {
  const domain = domainOf(url);
  if (!siteOf(url).endsWith(`.${domain}`) || knownHostKind(url) !== null) return null;
  const [subdomain = '', label = ''] = [hostOf(url).split(`.${domain}`)[0], domain.split('.')[0]];
  const fit = (part: string): number => Math.max(0, ...names.map((name) => nameMatchesLabel(name, part)));
  // `eiffel.hotelkorner.example` is one house of Hôtel Korner.
  if (fit(label) >= 0.8 || (fit(label) > 0 && fit(label) >= fit(subdomain))) return null;
  return TRADE_WORD.test(label) && !BUILDER_WORD.test(label) ? 'reseller' : 'tenant';
}
