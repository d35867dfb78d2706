import { hostOf } from '../../sites/known-hosts.ts';
import { siteNameStrength } from '../analysis/subject.ts';
import { isPublisherName, type NameCandidate } from '../analysis/name-score.ts';

import type { Phrase } from '../../profiles/vocabulary.ts';
import { isHome } from './hosting.ts';
import { hasType, isSignedByBusiness, ramp, type Signals } from './signal.ts';
import type { PageAnalysis } from '../analysis/analyse-page.ts';

const voiceNumbers = ({ phones }: PageAnalysis): number =>
  new Set(phones.filter((phone) => !phone.fax && !phone.placeless).map((phone) => phone.number)).size;

function outsideHosts({ links }: PageAnalysis): number {
  const outward = links.filter(
    ({ link, isInternal, hostKind }) => !isInternal && !hostKind && link.region === 'main',
  );
  return new Set(outward.map(({ link }) => hostOf(link.url))).size;
}

/** The part of the title that says what this page is, as opposed to what the site is. */
const titleLead = ({ title, read }: PageAnalysis): Phrase =>
  read(title.text.split(/[|｜,(（]|\s[-–—]\s/)[0] ?? '');

/** 倶知安のホテル means the town's hotels: Japanese has no plural. */
const isAreaHeading = (name: NameCandidate): boolean =>
  siteNameStrength(name) === 0 && /..の(?:ホテル|旅館|宿|民宿|ペンション)$/.test(name.phrase.text);

/** The first entry of a list may head the page, but is not in its title. */
const namesOneBusiness = ({ subject, title }: PageAnalysis): boolean =>
  subject !== null &&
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

function namesWithoutOwner(seen: PageAnalysis): number {
  const { subject, otherNames, described, body, menu } = seen;
  if (namesOneBusiness(seen) || described.length === 1 || body.has('market') || menu.sections > 2) return 0;
  return ramp(otherNames + Number(subject?.phrase.namesBusiness ?? false), 1, 3);
}

function isSearchPage(seen: PageAnalysis): boolean {
  // On an inn's own site or its booking engine, a search is for free rooms.
  if (isSignedByBusiness(seen) || seen.address.kind === 'booking-engine') return false;
  const isSearchStep = (step: string): boolean => /^(?:s$|search|arama|kensaku|suche)/i.test(step);
  return seen.title.has('filters') || seen.address.steps.some(isSearchStep);
}

/** Is it about many businesses rather than one? */
export const manySignals = {
  bias: { prior: -3, measure: () => 1 },
  pluralTitle: { prior: 2.4, reason: 'page-list-title', measure: (seen) => titleLead(seen).has('plural') },
  searchPage: { prior: 3, reason: 'page-filters', measure: isSearchPage },
  pluralElsewhere: {
    prior: 1.2,
    measure: (seen) => seen.title.has('plural') && !seen.subject?.phrase.namesBusiness,
  },
  branches: { prior: 8, reason: 'page-many-addresses', measure: listsBranches },
  pluralHeadline: {
    prior: 1.4,
    reason: 'page-list-title',
    measure: ({ headlines }) => headlines.some((headline) => headline.has('plural')),
  },
  indexTitle: { prior: 1.5, reason: 'page-list-title', measure: (seen) => titleLead(seen).has('index') },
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
  countInTitle: {
    prior: 1.5,
    reason: 'page-list-title',
    measure: ({ title }) =>
      /\d+\s?[選軒件]|(?:^|the |top |en iyi |: )\d{1,3} (?!star|yildiz)\p{L}/u.test(title.folded),
  },
  someNames: { prior: 2, reason: 'page-many-names', measure: ({ otherNames }) => ramp(otherNames, 1, 4) },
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
      seen.menu.sections === 0 &&
      seen.otherNames >= (seen.menu.visit === 0 ? 3 : 12),
  },
  manyNames: { prior: 1.4, reason: 'page-many-names', measure: ({ otherNames }) => ramp(otherNames, 4, 12) },
  phones: { prior: 3, reason: 'page-many-phones', measure: (seen) => ramp(voiceNumbers(seen), 2, 6) },
  phoneBook: {
    prior: 4,
    reason: 'page-many-phones',
    measure: (seen) => (seen.menu.sections > 0 ? 0 : ramp(voiceNumbers(seen), 3, 6)),
  },
  addresses: {
    prior: 1.6,
    reason: 'page-many-addresses',
    measure: ({ addresses }) => ramp(addresses.length, 2, 5),
  },
  outsideHosts: { prior: 0.8, measure: (seen) => ramp(outsideHosts(seen), 2, 8) },
  websiteLinks: {
    prior: 3,
    reason: 'page-many-names',
    measure: ({ links }) => {
      const sites = links.filter(
        ({ link, label, isInternal }) => !isInternal && link.region === 'main' && label.has('website'),
      );
      return ramp(new Set(sites.map(({ link }) => hostOf(link.url))).size, 1, 3);
    },
  },
  manyDescribed: {
    prior: 2,
    reason: 'page-many-names',
    measure: ({ described }) => ramp(described.length, 1, 4),
  },
  itemList: { prior: 0.8, measure: (seen) => hasType(seen, /^(ItemList|SearchResultsPage|CollectionPage)$/) },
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
    measure: ({ subject, candidates, menu }) =>
      (subject === null || isPublisherName(subject.phrase)) &&
      (menu.sections === 0 || candidates.some(({ phrase }) => isPublisherName(phrase))),
  },
  publisherFront: {
    prior: 3.5,
    measure: (seen) =>
      isHome(seen) &&
      seen.publisher !== null &&
      isPublisherName(seen.publisher.phrase) &&
      !seen.subject?.phrase.namesBusiness &&
      seen.described.length === 0 &&
      seen.menu.sections < 2,
  },
  ownMenu: {
    prior: -1.2,
    measure: ({ menu, body }) => menu.sections > 0 && menu.visit > 1 && !body.has('market'),
  },
  oneDescribed: { prior: -3, measure: ({ described }) => described.length === 1 },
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
  voice: { prior: -1.2, measure: ({ body }) => body.has('voice') },
} satisfies Signals;
