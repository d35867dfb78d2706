import { hostOf } from '../../sites/known-hosts.ts';
import { siteNameStrength } from '../analysis/subject.ts';
import { gathering, isArticle, isHome, isSearchPage, titleLead } from '../analysis/genre.ts';
import type { NameCandidate } from '../analysis/name-candidates.ts';
import { isPublisherName } from '../analysis/named-businesses.ts';
import { ramp, type Signals } from '../weights/signal.ts';
import { isSignedByBusiness } from '../analysis/signs.ts';
import type { PageAnalysis } from '../analysis/analyse-page.ts';
import { isSigned, urlMatch } from './signature.ts';

const COUNT = /\d+\s?[選軒件]|(?:^|the |top |en iyi |: )\d{1,3} (?!star|yildiz)\p{L}/u;

const voiceNumbers = ({ phones, parts }: PageAnalysis): number =>
  new Set(
    phones
      .filter((phone) => !phone.fax && !phone.placeless && parts[phone.line] !== 'footer')
      .map((phone) => phone.number),
  ).size;

function outsideHosts({ links }: PageAnalysis): number {
  const outward = links.filter(
    ({ isContent, isInternal, hostKind }) => !isInternal && !hostKind && isContent,
  );
  return new Set(outward.map(({ link }) => hostOf(link.url))).size;
}

/** 倶知安のホテル means the town's hotels: Japanese has no plural. */
const isAreaHeading = (name: NameCandidate): boolean =>
  siteNameStrength(name) === 0 && /..の(?:ホテル|旅館|宿|民宿|ペンション)$/.test(name.phrase.text);

/** The first entry of a list may head the page, but is not in its title. */
const namesOneBusiness = ({ subject, title, otherNames }: PageAnalysis): boolean =>
  subject !== null &&
  !('onlyInText' in subject.measured && otherNames > 1 && (subject.measured.repeated ?? 0) < 0.6) &&
  subject.phrase.namesBusiness &&
  !isPublisherName(subject.phrase) &&
  !isAreaHeading(subject) &&
  !subject.phrase.has('plural') &&
  (title.namesBusiness ||
    subject.sources.has('title') ||
    subject.sources.has('structured') ||
    siteNameStrength(subject) > 0);

/** A chain's front page: links to several names that begin with the brand, and their addresses. */
function listsBranches({ subject, links, addresses }: PageAnalysis): boolean {
  if (!subject || addresses.length < 2) return false;
  const branches = links.filter(
    ({ label }) => label.folded.startsWith(`${subject.phrase.folded} `) && !label.has('pageName', 'sections'),
  );
  return new Set(branches.map(({ label }) => label.folded)).size >= 2;
}

/** An owner's several cottages or rooms have names too, but only one number, and no other site. */
const hasOneOwner = (seen: PageAnalysis): boolean =>
  seen.address.kind === null &&
  (seen.body.has('voice') ||
    (seen.body.has('host') &&
      seen.menu.sections > 0 &&
      (seen.body.has('hallmarks') || isSigned(seen, 'copyright')))) &&
  !seen.body.has('market', 'filters', 'gathering') &&
  urlMatch(seen) >= 0.8 &&
  voiceNumbers(seen) <= 2 &&
  outsideHosts(seen) <= 2 &&
  !isArticle(seen);

function namesWithoutOwner(seen: PageAnalysis): number {
  const { subject, otherNames, described, body, menu } = seen;
  if (
    namesOneBusiness(seen) ||
    described.length === 1 ||
    body.has('market') ||
    menu.sections > 2 ||
    hasOneOwner(seen)
  )
    return 0;
  return ramp(otherNames + Number(subject?.phrase.namesBusiness ?? false), 1, 3);
}

/** A review names its hotel in the title and again and again, whatever else it links to. A conference may have only one. */
function dwellsOnOne(seen: PageAnalysis): boolean {
  const names = seen.candidates.filter(({ sources }) => sources.has('mention'));
  if (gathering(seen) > 0.5)
    return (
      seen.otherNames === 0 &&
      seen.subject?.phrase.namesBusiness === true &&
      names.every((name) => seen.spellings.includes(name))
    );
  return (
    isArticle(seen) &&
    !COUNT.test(seen.title.folded) &&
    names.some(
      ({ measured }) => 'inTitle' in measured && (measured.repeated ?? 0) >= 0.6 && !('plural' in measured),
    )
  );
}

/** A search engine's results, or a portal's front page. On an inn's own site, a search is for free rooms. */
export function isAboutNoOne(seen: PageAnalysis): boolean {
  const { kind } = seen.address;
  if (kind === 'booking-engine') return false;
  if (kind === 'portal' && isHome(seen) && seen.address.subdomain.length <= 2) return true;
  return isSearchPage(seen) && (kind !== null || !isSignedByBusiness(seen));
}

/** Is it about many businesses rather than one? */
export const manySignals = {
  bias: { prior: -3, measure: () => 1 },
  pluralTitle: { prior: 2.4, reason: 'page-list-title', measure: (seen) => titleLead(seen).has('plural') },
  pluralElsewhere: {
    prior: 1.2,
    measure: (seen) =>
      seen.title.has('plural') && !(namesOneBusiness(seen) && !seen.subject?.measured.onlyInText),
  },
  branches: { prior: 8, reason: 'page-many-addresses', measure: listsBranches },
  pluralHeadline: {
    prior: 1.4,
    reason: 'page-list-title',
    measure: (seen) => seen.headlines.some((headline) => headline.has('plural')) && !hasOneOwner(seen),
  },
  // "Best hotels" over a heading that merely sounds like a name.
  roundup: {
    prior: 4,
    reason: 'page-list-title',
    measure: (seen) =>
      titleLead(seen).has('index') &&
      !seen.subject?.sources.has('title') &&
      seen.described.length === 0 &&
      seen.menu.sections + seen.menu.visit === 0 &&
      !isSignedByBusiness(seen),
  },
  someNames: {
    prior: 3,
    reason: 'page-many-names',
    measure: ({ otherNames }) => ramp(Math.sqrt(otherNames), 1, 3),
  },
  // A conference, a town or a tour operator names a few hotels on its "accommodation" page.
  namesWithoutOwner: { prior: 3.2, reason: 'page-many-names', measure: namesWithoutOwner },
  // "Best hotels in Stowe | The Larch Inn" is written for search engines.
  searchBait: {
    prior: -3.5,
    measure: (seen) =>
      seen.title.has('plural') &&
      seen.otherNames < (seen.menu.sections > 0 ? 5 : 3) &&
      namesOneBusiness(seen) &&
      (isSignedByBusiness(seen) || seen.subject?.urlMatch === 1 || seen.described.length === 1),
  },
  // A portal's own name may read as a lodging's, which the signals below would take for one.
  announcedEntries: {
    prior: 9,
    reason: 'page-many-names',
    measure: (seen) =>
      titleLead(seen).has('plural') &&
      !dwellsOnOne(seen) &&
      seen.menu.sections === 0 &&
      seen.otherNames >= (seen.menu.visit === 0 ? 3 : 12),
  },
  phones: { prior: 3, reason: 'page-many-phones', measure: (seen) => ramp(voiceNumbers(seen), 2, 6) },
  addresses: {
    prior: 1.6,
    reason: 'page-many-addresses',
    measure: ({ addresses }) => ramp(addresses.length, 2, 5),
  },
  filters: {
    prior: 1.2,
    reason: 'page-filters',
    measure: ({ body }) => ramp(body.distinct('filters'), 0, 3),
  },
  noSubject: {
    prior: 1.2,
    measure: (seen) => seen.described.length !== 1 && !namesOneBusiness(seen),
  },
  publisherOnly: {
    prior: 2.2,
    measure: ({ subject, candidates, spellings, menu }) =>
      (subject === null ||
        isPublisherName(subject.phrase) ||
        (!subject.phrase.namesBusiness && spellings.some(({ phrase }) => isPublisherName(phrase)))) &&
      (menu.sections === 0 || candidates.some(({ phrase }) => isPublisherName(phrase))),
  },
  publisherFront: {
    prior: 3.5,
    measure: (seen) =>
      isHome(seen) &&
      ((seen.publisher !== null && isPublisherName(seen.publisher.phrase)) ||
        (seen.title.has('plural') && seen.body.has('market', 'account'))) &&
      !seen.subject?.phrase.namesBusiness &&
      seen.described.length === 0 &&
      seen.menu.sections < 2,
  },
  dwellsOnOne: { prior: -9, measure: dwellsOnOne },
  oneOwner: { prior: -2.5, measure: hasOneOwner },
  portalIndex: {
    prior: 3,
    measure: ({ address, described, subject }) =>
      address.kind === 'portal' &&
      described.length !== 1 &&
      !(['heading', 'line', 'listed'] as const).some((source) => subject?.sources.has(source)),
  },
  oneDescribed: {
    prior: -3,
    measure: ({ described, subject }) => described.length === 1 || subject?.sources.has('listed') === true,
  },
  namedInTitle: {
    prior: -2,
    measure: ({ subject }) =>
      subject !== null &&
      subject.sources.has('title') &&
      subject.sources.size > 1 &&
      !subject.phrase.has('plural', 'index') &&
      !isPublisherName(subject.phrase) &&
      (subject.phrase.namesBusiness || (subject.sources.has('heading') && siteNameStrength(subject) === 0)),
  },
  signedByBusiness: { prior: -2, measure: isSignedByBusiness },
} satisfies Signals<PageAnalysis>;
