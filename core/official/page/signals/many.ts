import { hostOf } from '../../known/hosts.ts';
import { isCommonplace, isPublisherName, standing } from '../identity.ts';
import { nameKey } from '../names.ts';
import type { Identity, NameCandidate } from '../identity.ts';
import type { Reading } from '../reading.ts';
import { hasType, isSignedByBusiness, ramp, type Observation, type Signals } from './signal.ts';

const ENOUGH_NAMES = 15;

/** Counts the different businesses named in headings, links and rows, apart from the page's subject. */
export function countOtherNames({ page, links, read }: Reading, { subject }: Identity): number {
  const ownKey = subject?.phrase.namesBusiness ? nameKey(subject.phrase.text) : '';
  const rows = page.items.slice(0, 150).map(({ from }) => page.lines[from]?.split('\t')[0] ?? '');
  const texts = new Set([...page.headings.slice(0, 80).map((heading) => heading.text), ...rows]);
  const phrases = links.filter(({ link }) => link.region === 'main').map(({ label }) => label);
  for (const text of texts) if (text.length <= 60) phrases.push(read(text));
  const keys = new Set<string>();
  for (const phrase of phrases) {
    if (keys.size >= ENOUGH_NAMES) break;
    if (!phrase.namesBusiness || phrase.text.length > 60) continue;
    if (phrase.has('pageName', 'plural', 'voice', 'market') || isCommonplace(phrase)) continue;
    const key = nameKey(phrase.text);
    if (ownKey === '' || !key.includes(ownKey)) keys.add(key);
  }
  return keys.size;
}

const voiceNumbers = ({ phones }: Observation): number =>
  new Set(phones.filter((phone) => !phone.fax && !phone.placeless).map((phone) => phone.number)).size;

function outsideHosts({ links }: Observation): number {
  const outward = links.filter(
    ({ link, isInternal, hostKind }) => !isInternal && !hostKind && link.region === 'main',
  );
  return new Set(outward.map(({ link }) => hostOf(link.url))).size;
}

/** The part of the title that says what this page is, as opposed to what the site is. */
const titleLead = ({ title, read }: Observation): ReturnType<Observation['read']> =>
  read(title.text.split(/[|｜,(（]|\s[-–—]\s/)[0] ?? '');

/** The first entry of a list may head the page, but is not in its title. */
const namesOneBusiness = (subject: NameCandidate | null): boolean =>
  subject !== null &&
  subject.phrase.namesBusiness &&
  !isPublisherName(subject.phrase) &&
  (subject.sources.has('title') || subject.sources.has('structured') || standing(subject) > 0);

/** A chain's front page: links to several names that begin with the brand, and their addresses. */
function listsBranches({ subject, links, addresses }: Observation): boolean {
  if (!subject || addresses.length < 2) return false;
  const branches = links.filter(
    ({ label }) => label.folded.startsWith(`${subject.phrase.folded} `) && !label.has('pageName', 'sections'),
  );
  return new Set(branches.map(({ label }) => label.folded)).size >= 2;
}

function namesWithoutOwner({ subject, otherNames, described, body, menu }: Observation): number {
  if (namesOneBusiness(subject) || described.length === 1 || body.has('market') || menu.sections > 2)
    return 0;
  return ramp(otherNames + Number(subject?.phrase.namesBusiness ?? false), 1, 2.5);
}

function isSearchPage(seen: Observation): boolean {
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
  countInTitle: {
    prior: 1.5,
    reason: 'page-list-title',
    measure: ({ title }) =>
      /\d+\s?[選軒件]|(?:^|the |top |en iyi |: )\d{1,3} (?!star|yildiz)\p{L}/u.test(title.folded),
  },
  someNames: { prior: 2, reason: 'page-many-names', measure: ({ otherNames }) => ramp(otherNames, 1, 4) },
  // A conference, a town or a tour operator names a few hotels on its "accommodation" page.
  namesWithoutOwner: { prior: 3, reason: 'page-many-names', measure: namesWithoutOwner },
  // "Best hotels in Stowe | The Larch Inn" is written for search engines.
  searchBait: {
    prior: -3.5,
    measure: (seen) =>
      seen.title.has('plural') &&
      namesOneBusiness(seen.subject) &&
      (isSignedByBusiness(seen) || seen.subject?.urlMatch === 1 || seen.described.length === 1),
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
    measure: ({ subject, described }) => described.length !== 1 && !namesOneBusiness(subject),
  },
  publisherOnly: {
    prior: 1.5,
    measure: ({ subject }) => subject === null || isPublisherName(subject.phrase),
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
      (subject.phrase.namesBusiness || (subject.sources.has('heading') && standing(subject) === 0)),
  },
  signedByBusiness: { prior: -2, measure: isSignedByBusiness },
  voice: { prior: -1.2, measure: ({ body }) => body.has('voice') },
} satisfies Signals;
