import { siteNameStrength } from '../analysis/subject.ts';
import { isTenant, isResellerHost, isRecordAddress } from './hosting.ts';
import { ownSiteLink, hasAffiliateLink, linksToFellowTenants } from './outward-links.ts';
import type { PageAnalysis } from '../analysis/analyse-page.ts';
import { gathering, isArticle, isHome } from '../analysis/genre.ts';
import { ramp, type Signals } from '../weights/signal.ts';
import { isSignedByBusiness } from '../analysis/signs.ts';
import { urlMatch, isSigned, sharesBrand, otherPublisher, isPublishersHost } from './signature.ts';

/** Is the business itself speaking? */
export const ownSignals = {
  bias: { prior: 0.2, measure: () => 1 },
  nameInAddress: {
    prior: 2.2,
    reason: 'page-name-in-address',
    measure: (seen) => (isResellerHost(seen) || isPublishersHost(seen) ? 0 : urlMatch(seen)),
  },
  copyright: { prior: 1.8, reason: 'page-own-copyright', measure: (seen) => isSigned(seen, 'copyright') },
  siteName: {
    prior: 1,
    reason: 'page-own-site-name',
    measure: (seen) => isSigned(seen, 'siteName') || isSigned(seen, 'logo'),
  },
  brand: { prior: 2.6, reason: 'page-own-site-name', measure: sharesBrand },
  // Other publishers hardly ever leave their own name off a page.
  soleName: {
    prior: 1.2,
    reason: 'page-reads-own',
    measure: ({ subject, candidates, spellings }) =>
      subject !== null &&
      (subject.sources.has('title') || subject.phrase.namesBusiness) &&
      candidates.every(
        (name) => spellings.includes(name) || (!name.sources.has('title') && siteNameStrength(name) === 0),
      ),
  },
  home: { prior: 1.4, reason: 'page-home', measure: isHome },
  sections: { prior: 1, reason: 'page-own-menu', measure: (seen) => seen.menu.sections > 0 },
  visit: { prior: 1, reason: 'page-own-menu', measure: (seen) => ramp(seen.menu.visit, 0, 2) },
  voice: { prior: 1, reason: 'page-own-voice', measure: ({ body }) => body.has('voice') },
  host: { prior: 0.8, reason: 'page-own-voice', measure: ({ body }) => ramp(body.distinct('host'), 0, 2) },
  chain: { prior: 6, reason: 'page-chain', measure: ({ address }) => address.kind === 'chain' },
  portal: { prior: -9, reason: 'page-portal', measure: ({ address }) => address.kind === 'portal' },
  platform: {
    prior: -7,
    reason: 'page-platform',
    measure: ({ address }) => /social|reference/.test(address.kind ?? ''),
  },
  otherPublisher: { prior: -2.6, reason: 'page-other-publisher', measure: otherPublisher },
  reseller: { prior: -3, reason: 'page-reseller', measure: isResellerHost },
  fellowTenants: { prior: -3.5, reason: 'page-reseller', measure: linksToFellowTenants },
  // Every publisher signs its own pages, so a name that is not a business's proves less.
  plainName: {
    prior: -1,
    measure: ({ spellings, menu }) =>
      !spellings.some(({ phrase }) => phrase.namesBusiness) && menu.sections + menu.visit < 2,
  },
  pitch: { prior: -2.2, reason: 'page-pitch', measure: ({ title }) => ramp(title.distinct('pitch'), 0, 1.5) },
  market: { prior: -4, reason: 'page-market', measure: ({ body }) => ramp(body.distinct('market'), 0, 2.5) },
  trade: { prior: -1.8, reason: 'page-market', measure: ({ body }) => ramp(body.distinct('trade'), 0.5, 4) },
  tradingTenant: {
    prior: -7,
    reason: 'page-reseller',
    measure: (seen) => isTenant(seen) && (seen.body.has('market') || hasAffiliateLink(seen)),
  },
  reviews: { prior: -1, reason: 'page-reviews', measure: ({ body }) => ramp(body.count('reviews'), 0, 6) },
  account: { prior: -0.7, measure: ({ body }) => body.has('account') },
  denial: { prior: -12, reason: 'page-disclaimer', measure: ({ body }) => body.has('denial') },
  disclaimer: { prior: -4, reason: 'page-disclaimer', measure: ({ body }) => body.has('disclaimer') },
  guest: { prior: -1.5, reason: 'page-article', measure: ({ body }) => ramp(body.distinct('guest'), 0, 3) },
  // An inn's own blog is signed by the inn, or has its menu.
  post: {
    prior: -3,
    reason: 'page-article',
    measure: (seen) =>
      isArticle(seen) &&
      !isSignedByBusiness(seen) &&
      !(seen.menu.sections > 0 && seen.body.has('voice', 'hallmarks') && !seen.body.has('guest')),
  },
  gathering: { prior: -5, reason: 'page-publisher-kind', measure: gathering },
  affiliate: { prior: -1.6, reason: 'page-affiliate', measure: hasAffiliateLink },
  linksToOwnSite: {
    prior: -3.5,
    reason: 'page-links-to-site',
    measure: (seen) => ownSiteLink(seen) !== null,
  },
  record: { prior: -1.8, reason: 'page-record', measure: isRecordAddress },
  otherNames: {
    prior: -1.2,
    reason: 'page-other-names',
    measure: ({ otherNames }) => ramp(otherNames, 1, 6),
  },
} satisfies Signals<PageAnalysis>;
