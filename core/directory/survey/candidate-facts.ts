import { areAlike, namesOf } from '../../identity/likeness.ts';
import { routeOf } from '../../page/label-address.ts';
import type { LabelSummary } from '../../protocol/label.ts';
import { knownHostKind } from '../../sites/known-hosts.ts';
import { domainOf, isWithin, pathOf, siteOf } from '../../sites/site.ts';
import type { CandidateFacts } from '../claims/claim.ts';
import { mergeFingerprints } from '../../page/fingerprint.ts';
import type { Layout } from './layout.ts';
import { distinct, groupBy } from '../../lists.ts';
import type { SummarisedLink } from '../summarise/links.ts';
import type { PageSummary } from '../summarise/summarise-page.ts';
import type { Redirect } from './site-split.ts';

/** The user's latest word on whose pages these are. "List" or "other" on an inner page says nothing of that. */
export function labelFor(labels: LabelSummary[], home: string): CandidateFacts['label'] {
  const telling = labels.filter(
    ({ className, scope, url }) =>
      scope === 'site' ||
      (pathOf(url) === pathOf(home) && routeOf(url) === '') ||
      !['list', 'other'].includes(className),
  );
  const latest = telling.toSorted((a, b) => b.changedAt - a.changedAt)[0]?.className;
  if (latest === undefined) return null;
  return latest === 'official' || latest === 'booking-engine' ? latest : 'third-party';
}

export function entrancesTo(site: string, redirects: Redirect[]): CandidateFacts['entrances'] {
  return redirects
    .filter(({ from, to }) => isWithin(pathOf(to), site) && !isWithin(pathOf(from), site))
    .filter(({ from }) => !isWithin(site, pathOf(from)))
    .slice(0, 20)
    .map(({ from, moved }) => ({ path: pathOf(from), moved }));
}

const FINGERPRINTED_PAGES = 8;

/** One booking engine's links to each room must not crowd out a second engine. */
function fewOfEachDomain(urls: string[]): string[] {
  const byDomain = [...groupBy(distinct(urls), (url) => [domainOf(url)]).values()];
  return byDomain.slice(0, 6).flatMap((same) => same.slice(0, 3));
}

export function candidateFactsOf(
  pages: PageSummary[],
  layout: Layout,
): Omit<CandidateFacts, 'site' | 'form' | 'ownness' | 'entrances' | 'gone' | 'label'> {
  const links = pages.flatMap((page) => page.links);
  const isBooking = ({ url, role }: SummarisedLink): boolean =>
    role === 'booking' || knownHostKind(url) === 'booking-engine';
  const names = pages.slice(0, FINGERPRINTED_PAGES).flatMap(namesOf);
  const isOwn = ({ role, text }: SummarisedLink): boolean =>
    role === 'website' || (role === 'named' && areAlike([text], names));
  const alternates = fewOfEachDomain(pages.flatMap((page) => page.alternates ?? []));
  const ownLinks = fewOfEachDomain(links.filter(isOwn).map(({ url }) => url));
  const host = knownHostKind(pages[0]?.url ?? '', pages[0]?.profile);
  return {
    host,
    brand: layout.chain,
    market: layout.market,
    crowded: layout.crowded,
    fingerprint: mergeFingerprints(pages.slice(0, FINGERPRINTED_PAGES).map((page) => page.fingerprint)),
    affiliate: pages.some((page) => page.affiliate),
    bookingLinks: fewOfEachDomain(links.filter(isBooking).map(({ url }) => url)),
    ...(alternates.length > 0 && { alternates }),
    ...(ownLinks.length > 0 && { ownLinks }),
    ownDomains: distinct(pages.flatMap((page) => page.ownDomains)).slice(0, 6),
    linkedSites: distinct(links.map(({ url }) => siteOf(url))).slice(0, 20),
  };
}
