import { hostOf } from '../../known/hosts.ts';
import { isPublisherName, standing } from '../identity.ts';
import { nameMatchesLabel, nameMatchesUrl, namesOverlap } from '../names.ts';
import { hasHostWord } from './about.ts';
import {
  isArticle,
  isSignedByBusiness,
  menuEntries,
  ramp,
  type Observation,
  type Signals,
} from './signal.ts';

const tradeWords =
  /book|reserv|rezerv|yoyaku|travel|trip|tour|turizm|tatil|guide|rehber|navi|kanko|deals|portal|blog|review|visit|hotels|oteller/;

const urlMatch = ({ spellings }: Observation): number =>
  Math.max(0, ...spellings.map((name) => name.urlMatch));

const isSigned = ({ spellings }: Observation, source: 'copyright' | 'siteName' | 'logo'): boolean =>
  spellings.some(({ sources, phrase }) => sources.has(source) && !isPublisherName(phrase));

/** `inn.hotels-of-town.example`: the name is only a subdomain, of a domain that is in the trade itself. */
function isResellerHost({ address, subject, profile }: Observation): boolean {
  if (address.subdomain.length < 3 || address.kind !== null || !subject) return false;
  const domain = address.domain.replace(/blog(?:spot)?|tripod/, '');
  const isInTrade = tradeWords.test(domain) || hasHostWord(domain, profile);
  return isInTrade && nameMatchesLabel(subject.phrase.text, domain) < 0.8;
}

/** A link to another host that is called the business's website, or whose address spells its name. */
export function ownSiteLink({ links, page, subject, read }: Observation): string | null {
  const name = subject?.phrase.text ?? '';
  const ownMatch = nameMatchesUrl(name, page.url);
  const outward = links.filter(({ link, isInternal, hostKind }) => {
    return (
      !isInternal && (hostKind ?? 'chain') === 'chain' && link.kind === 'anchor' && link.region === 'main'
    );
  });
  const found = outward.slice(0, 12).find(({ link, label }) => {
    const line = page.lines[link.line] ?? '';
    const context = label.has('website') ? label : read(line.length < 100 ? line : '');
    const isCalledSite = context.has('website') && label.without('website', 'pageName').length < 8;
    const isBareAddress =
      context.has('website') && label.folded.includes(hostOf(link.url).replace(/^www\./, ''));
    if (ownMatch >= 0.8) return context.has('official') && (isCalledSite || isBareAddress);
    return (
      isCalledSite || isBareAddress || namesOverlap(label.text, name) || nameMatchesUrl(name, link.url) === 1
    );
  });
  return found?.link.url ?? null;
}

/** Another name owns the site, unless it is the same business in another script: 旅館白樺, "Ryokan Shirakaba". */
function otherPublisher({ publisher, subject }: Observation): number {
  if (!publisher || !subject) return 0;
  if (isPublisherName(publisher.phrase) || publisher.phrase.has('plural')) return 1;
  const isLatin = (text: string): boolean => /^[ -ɏ]*$/.test(text);
  const isOtherScript = isLatin(publisher.phrase.text) !== isLatin(subject.phrase.text);
  if (isOtherScript && (publisher.phrase.namesBusiness || !publisher.sources.has('title'))) return 0;
  return ramp(standing(publisher) + Number(publisher.sources.has('title')), 0.5, 2.5);
}

function hasOwnMail({ page, subject }: Observation): boolean {
  const host = hostOf(page.url);
  const name = subject?.phrase.text ?? '';
  return page.mailDomains.some((domain) => nameMatchesLabel(name, domain) >= 0.8 && host.endsWith(domain));
}

const isHome = ({ page, address }: Observation): boolean =>
  page.url !== '' && address.steps.length === 0 && !/id=|\d{3}/.test(address.query);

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

/** Is the business itself speaking? */
export const ownSignals = {
  bias: { prior: 0.2, measure: () => 1 },
  nameInAddress: {
    prior: 2.2,
    reason: 'page-name-in-address',
    measure: (seen) => (isResellerHost(seen) ? 0 : urlMatch(seen)),
  },
  copyright: { prior: 1.8, reason: 'page-own-copyright', measure: (seen) => isSigned(seen, 'copyright') },
  siteName: {
    prior: 1,
    reason: 'page-own-site-name',
    measure: (seen) => isSigned(seen, 'siteName') || isSigned(seen, 'logo'),
  },
  signedByBusiness: { prior: 0.8, measure: isSignedByBusiness },
  home: { prior: 1.4, reason: 'page-home', measure: isHome },
  sections: { prior: 1, reason: 'page-own-menu', measure: (seen) => menuEntries(seen, 'sections') > 0 },
  visit: { prior: 1, reason: 'page-own-menu', measure: (seen) => ramp(menuEntries(seen, 'visit'), 0, 2) },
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
      tradeWords.test(seen.address.domain.replace(/blogspot|tripod/, '')) && urlMatch(seen) < 0.8,
  },
  reseller: { prior: -3, reason: 'page-reseller', measure: isResellerHost },
  pitch: { prior: -1.6, reason: 'page-pitch', measure: ({ title }) => ramp(title.distinct('pitch'), 0, 1.5) },
  market: { prior: -3, reason: 'page-market', measure: ({ body }) => ramp(body.distinct('market'), 0.5, 4) },
  reviews: { prior: -1, reason: 'page-reviews', measure: ({ body }) => ramp(body.count('reviews'), 0, 6) },
  account: { prior: -0.5, measure: ({ body }) => body.has('account') },
  disclaimer: { prior: -5, reason: 'page-disclaimer', measure: ({ body }) => body.has('disclaimer') },
  guest: { prior: -1.5, reason: 'page-article', measure: ({ body }) => ramp(body.distinct('guest'), 0, 3) },
  article: { prior: -1.2, reason: 'page-article', measure: isArticle },
  affiliate: {
    prior: -1.6,
    reason: 'page-affiliate',
    measure: ({ links }) =>
      links.some(({ link, hostKind, isInternal }) => {
        const isTagged = !isInternal && /[?&](?:aff\w*|partner\w*)=/i.test(link.url);
        return hostKind === 'affiliate' || link.rel.includes('sponsored') || isTagged;
      }),
  },
  linksToOwnSite: {
    prior: -2.4,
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
