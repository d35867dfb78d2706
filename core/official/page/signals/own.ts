import { hostOf } from '../../known/hosts.ts';
import { domainOf } from '../../site.ts';
import { isPublisherName, standing } from '../identity.ts';
import { nameMatchesLabel, nameMatchesUrl, namesOverlap } from '../names.ts';
import { hasHostWord } from './about.ts';
import { isArticle, isSignedByBusiness, ramp, type Observation, type Signals } from './signal.ts';

const tradeWords =
  /book|reserv|rezerv|yoyaku|travel|trip|tour|turizm|tatil|guide|rehber|navi|kanko|deals|portal|blog|review|visit|hotels|oteller/;

const urlMatch = ({ spellings }: Observation): number =>
  Math.max(0, ...spellings.map((name) => name.urlMatch));

/** In `otelkolay.example/isik-otel` the folder has the name, but the host is someone else's. */
const isPublishersHost = (seen: Observation): boolean => urlMatch(seen) < 0.8 && otherPublisher(seen) >= 0.7;

const isSigned = ({ spellings }: Observation, source: 'copyright' | 'siteName' | 'logo'): boolean =>
  spellings.some(({ sources, phrase }) => sources.has(source) && !isPublisherName(phrase));

/** The page is on a subdomain of a domain that is neither named for it nor a known site builder. */
const isTenant = ({ address, spellings }: Observation): boolean =>
  address.subdomain.length >= 3 &&
  address.kind === null &&
  domainOf(address.url).startsWith(`${address.domain}.`) &&
  spellings.every(({ phrase }) => nameMatchesLabel(phrase.text, address.domain) < 0.8);

/** `inn.hotels-of-town.example`: the name is only a subdomain, of a domain that is in the trade itself. */
function isResellerHost(seen: Observation): boolean {
  const { address, subject, profile } = seen;
  if (!isTenant(seen) || !subject) return false;
  return tradeWords.test(address.domain) || hasHostWord(address.domain, profile);
}

/** A link to another host that is called the business's website, or whose address spells its name. */
export function ownSiteLink({ links, page, address, subject, read }: Observation): string | null {
  const name = subject?.phrase.text ?? '';
  const ownMatch = nameMatchesUrl(name, address.url);
  const outward = links.filter(({ link, isInternal, hostKind }) => {
    return (
      !isInternal && (hostKind ?? 'chain') === 'chain' && link.kind === 'anchor' && link.region === 'main'
    );
  });
  const found = outward.slice(0, 8).find(({ link, label }) => {
    const line = page.lines[link.line] ?? '';
    const context = label.has('website') ? label : read(line.length < 100 ? line : '');
    const isCalledSite = context.has('website') && label.without('website', 'pageName').length < 8;
    const isBareAddress =
      context.has('website') && label.folded.includes(hostOf(link.url).replace(/^www\./, ''));
    const spellsName = (): boolean => namesOverlap(label.text, name) || nameMatchesUrl(name, link.url) === 1;
    if (ownMatch >= 0.8) return context.has('official') && (isCalledSite || isBareAddress);
    return isCalledSite || isBareAddress || (address.url !== '' && spellsName());
  });
  return found?.link.url ?? null;
}

/** "Verda Otel Bodrum" on the site of "Verda Otelleri". A portal named for the town shares a word too. */
function sharesBrand({ subject, candidates, addresses, body, read }: Observation): boolean {
  if (!subject?.phrase.namesBusiness || body.has('market')) return false;
  const places = read(addresses[0]?.text ?? '').folded;
  return candidates.some(({ phrase, sources }) => {
    if (phrase === subject.phrase || !phrase.has('title', 'plural') || isPublisherName(phrase)) return false;
    const brand = phrase.folded
      .slice(0, phrase.matches.find(({ role }) => role === 'title' || role === 'plural')?.start)
      .trim();
    const isSiteName = !sources.has('heading') && !sources.has('line');
    return (
      isSiteName && brand.length >= 3 && subject.phrase.folded.startsWith(brand) && !places.includes(brand)
    );
  });
}

/** Another name owns the site, unless it is the same business in another script: 旅館白樺, "Ryokan Shirakaba". */
function otherPublisher(seen: Observation): number {
  const { publisher, subject } = seen;
  if (!publisher || !subject || sharesBrand(seen)) return 0;
  if (isPublisherName(publisher.phrase) || publisher.phrase.has('plural')) return 1;
  const isLatin = (text: string): boolean => /^[ -ɏ]*$/.test(text);
  const isOtherScript = isLatin(publisher.phrase.text) !== isLatin(subject.phrase.text);
  if (isOtherScript && (publisher.phrase.namesBusiness || !publisher.sources.has('title'))) return 0;
  return ramp(standing(publisher) + Number(publisher.sources.has('title')), 0.5, 2.5);
}

function hasOwnMail({ page, address, subject }: Observation): boolean {
  const host = hostOf(address.url);
  const name = subject?.phrase.text ?? '';
  return page.mailDomains.some((domain) => nameMatchesLabel(name, domain) >= 0.8 && host.endsWith(domain));
}

const isHome = ({ address }: Observation): boolean =>
  address.url !== '' && address.steps.length === 0 && !/id=|\d{3}/.test(address.query);

/** `/hotel/1234`, `/detail?id=7`, `/otel/some-name`: one record among many. */
function isRecordAddress({ address, subject }: Observation): boolean {
  const { steps, query } = address;
  const isNumbered =
    /(?:^|&)\w*(?:id|no)=\d/i.test(query) || (steps.length > 1 && /\d{2}|^\d/.test(steps.slice(1).join('/')));
  const name = subject?.phrase.text ?? '';
  const isNamed = steps.slice(1).some((step) => nameMatchesLabel(name, step) >= 0.8);
  const isFiled = steps
    .slice(0, -1)
    .some((step) =>
      /^(?:h?otel\w*|yado|stay|spots?|details?|listings?|propert\w+|tesis\w*|facilit\w+|places?|shops?|members?)$/i.test(
        step,
      ),
    );
  return isNumbered || isFiled || (isNamed && nameMatchesLabel(name, address.domain) < 0.5);
}

/** A bare booking page, signed by a booking system, on a domain that is not the business's. */
export function isBookingEngine(seen: Observation): boolean {
  const { address, body, spellings } = seen;
  if (address.kind !== null) return address.kind === 'booking-engine';
  const isBare =
    body.folded.length < 3000 &&
    !body.has('market', 'reviews', 'disclaimer', 'denial') &&
    seen.menu.visit < 2;
  const isBookingHost = /book|reserv|rezerv|yoyaku|engine|secure/.test(
    `${address.subdomain}.${address.domain}`,
  );
  const isOwnDomain = spellings.some(({ phrase }) => nameMatchesLabel(phrase.text, address.domain) >= 0.8);
  return body.has('engine') && isBare && isBookingHost && !isOwnDomain && spellings.length > 0;
}

function hasAffiliateLink({ links }: Observation): boolean {
  return links.some(({ link, hostKind, isInternal }) => {
    // An inn's own link to its page on a portal often carries a partner number too.
    const isTagged = !isInternal && !hostKind && /[?&](?:aid|aff\w*|partner\w*)=/i.test(link.url);
    return hostKind === 'affiliate' || link.rel.includes('sponsored') || isTagged;
  });
}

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
  signedByBusiness: { prior: 0.8, measure: (seen) => isSignedByBusiness(seen) && otherPublisher(seen) === 0 },
  brand: { prior: 2.6, reason: 'page-own-site-name', measure: sharesBrand },
  // Other publishers hardly ever leave their own name off a page.
  soleName: {
    prior: 1.2,
    reason: 'page-reads-own',
    measure: ({ subject, candidates, spellings }) =>
      subject !== null &&
      subject.sources.has('title') &&
      candidates.every(
        (name) => spellings.includes(name) || (!name.sources.has('title') && standing(name) === 0),
      ),
  },
  home: { prior: 1.4, reason: 'page-home', measure: isHome },
  sections: { prior: 1, reason: 'page-own-menu', measure: (seen) => seen.menu.sections > 0 },
  visit: { prior: 1, reason: 'page-own-menu', measure: (seen) => ramp(seen.menu.visit, 0, 2) },
  voice: { prior: 1, reason: 'page-own-voice', measure: ({ body }) => body.has('voice') },
  host: { prior: 0.8, reason: 'page-own-voice', measure: ({ body }) => ramp(body.distinct('host'), 0, 2) },
  mail: { prior: 1, reason: 'page-own-mail', measure: hasOwnMail },
  frameset: { prior: 1, measure: ({ page }) => (page.tagCounts.frameset ?? 0) > 0 },
  claimsOfficial: { prior: 0.6, measure: ({ title }) => title.has('official') && !title.has('publisher') },
  chain: { prior: 6, reason: 'page-chain', measure: ({ address }) => address.kind === 'chain' },
  portal: { prior: -9, reason: 'page-portal', measure: ({ address }) => address.kind === 'portal' },
  platform: {
    prior: -7,
    reason: 'page-platform',
    measure: ({ address }) => /social|reference/.test(address.kind ?? ''),
  },
  otherPublisher: { prior: -2.6, reason: 'page-other-publisher', measure: otherPublisher },
  publisherWord: {
    prior: -1.4,
    reason: 'page-publisher-kind',
    measure: ({ candidates }) =>
      candidates.some((name) => standing(name) > 0 && name.phrase.has('publisher')),
  },
  tradeHost: {
    prior: -1,
    measure: (seen) =>
      tradeWords.test(domainOf(seen.address.url).split('.')[0] ?? '') &&
      urlMatch(seen) < 0.8 &&
      !sharesBrand(seen),
  },
  reseller: { prior: -3, reason: 'page-reseller', measure: isResellerHost },
  unsignedTenant: {
    prior: -1.2,
    measure: (seen) => isTenant(seen) && !isSigned(seen, 'copyright') && seen.menu.visit === 0,
  },
  // Every publisher signs its own pages, so a name that is not a business's proves less.
  plainName: {
    prior: -1,
    measure: ({ spellings, menu }) =>
      !spellings.some(({ phrase }) => phrase.namesBusiness) && menu.sections + menu.visit < 2,
  },
  outsider: {
    prior: -1.5,
    measure: ({ spellings, body, described }) =>
      !spellings.some(({ phrase }) => phrase.namesBusiness) &&
      described.length === 0 &&
      !body.has('voice', 'hallmarks') &&
      body.has('plural'),
  },
  pitch: { prior: -1.6, reason: 'page-pitch', measure: ({ title }) => ramp(title.distinct('pitch'), 0, 1.5) },
  market: { prior: -4, reason: 'page-market', measure: ({ body }) => ramp(body.distinct('market'), 0, 2.5) },
  trade: { prior: -1.8, reason: 'page-market', measure: ({ body }) => ramp(body.distinct('trade'), 0.5, 4) },
  tradingTenant: {
    prior: -3.5,
    reason: 'page-reseller',
    measure: (seen) => isTenant(seen) && (seen.body.has('market') || hasAffiliateLink(seen)),
  },
  reviews: { prior: -1, reason: 'page-reviews', measure: ({ body }) => ramp(body.count('reviews'), 0, 6) },
  account: { prior: -0.5, measure: ({ body }) => body.has('account') },
  denial: { prior: -11, reason: 'page-disclaimer', measure: ({ body }) => body.has('denial') },
  disclaimer: { prior: -4, reason: 'page-disclaimer', measure: ({ body }) => body.has('disclaimer') },
  guest: { prior: -1.5, reason: 'page-article', measure: ({ body }) => ramp(body.distinct('guest'), 0, 3) },
  article: { prior: -1.2, reason: 'page-article', measure: isArticle },
  affiliate: { prior: -1.6, reason: 'page-affiliate', measure: hasAffiliateLink },
  linksToOwnSite: {
    prior: -3,
    reason: 'page-links-to-site',
    measure: (seen) => ownSiteLink(seen) !== null,
  },
  record: { prior: -1.8, reason: 'page-record', measure: isRecordAddress },
  otherNames: {
    prior: -1.2,
    reason: 'page-other-names',
    measure: ({ otherNames }) => ramp(otherNames, 1, 6),
  },
} satisfies Signals;
