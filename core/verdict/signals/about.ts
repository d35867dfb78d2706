import type { Phrase } from '../../profiles/vocabulary.ts';
import { hasType, isArticle, isHeadline, isHome, sellsOwn, titleLead } from '../analysis/genre.ts';
import { isCommonplace, isPublisherName } from '../analysis/named-businesses.ts';
import type { PageScan } from '../analysis/scan.ts';
import { ramp, type Signals } from '../weights/signal.ts';
import { hasHostWord } from './hosting.ts';
import { isSignedByBusiness } from '../analysis/signs.ts';

const otherTypes =
  /^(Restaurant|CafeOrCoffeeShop|Bakery|BarOrPub|\w*Store|\w*Salon|Dentist|Medical\w+|\w*Application|Recipe|JobPosting|RealEstateAgent|TouristAttraction|Hotel|LodgingBusiness)$/;

const isLodging = ({ profile }: PageScan): boolean => profile.name === 'lodging';

const topicShare = ({ content }: PageScan): number =>
  (content.count('topic') + content.count('title') + content.count('plural')) / (content.folded.length + 400);

function namesOtherBusiness(scan: PageScan): boolean {
  if (isSignedByBusiness(scan) || scan.described.length > 0) return false;
  // "Restaurant | Deniz Hotel" is a hotel's page, and no restaurant's.
  if (scan.title.namesBusiness)
    return scan.signs.some(
      ({ phrase }) =>
        phrase.has('business') && !phrase.namesBusiness && scan.title.folded.endsWith(phrase.folded),
    );
  if (scan.address.kind === 'portal' && scan.body.has('hallmarks')) return false;
  // "Pub, Restaurant & Rooms"
  if (scan.title.has('sections') && !scan.title.has('otherRooms') && scan.content.distinct('topic') >= 2)
    return false;
  // An inn has a page called "Restaurant" too.
  const isOther = (name: Phrase): boolean =>
    name.has('business') && !(scan.menu.sections > 0 && isCommonplace(name));
  return (
    scan.titleNames.some(isOther) ||
    (!scan.title.has('plural', 'sections') && scan.signs.some(({ phrase }) => phrase.has('business')))
  );
}

/** In "Konak Eczanesi" and "Software for Hotels" the lodging word only qualifies another business. */
function isOnlyModifier(scan: PageScan): boolean {
  if (scan.body.has('voice') || scan.menu.sections > 0) return false;
  const isForThem = (name: Phrase): boolean =>
    name.has('business') && name.has('plural') && / (?:for|fur|pour|para|per) /.test(name.folded);
  if (scan.titleNames.some(isForThem)) return true;
  return scan.titleNames.some(
    ({ matches, folded, namesBusiness }) =>
      namesBusiness &&
      matches.some(({ role, end }) => role === 'business' && end === folded.length) &&
      !/&|・| (?:ve|and|und) /.test(folded),
  );
}

/** With no name in the title, the first lines have to stand in for it. */
function opensWithName({ title, page, content, links, read }: PageScan): boolean {
  if (title.namesBusiness || title.has('publisher', 'business') || content.folded.length > 3000) return false;
  const isName = (line: Phrase): boolean =>
    line.text.length < 40 &&
    line.namesBusiness &&
    // A sentence such as "5 minutes from the hotels." mentions lodgings, and names none.
    !/。|\p{L}{4}\.$/u.test(line.text) &&
    !isCommonplace(line) &&
    !links.some(({ link }) => link.text && line.text.includes(link.text));
  return page.lines.slice(0, 3).map(read).some(isName);
}

/** Restaurants and tours link to review sites too, so only sites that sell nights count. */
const sellsNights =
  /booking\.com|airbnb|expedia|agoda|hotels\.com|hostelworld|vrbo|jalan\.net|travel\.rakuten|ikyu\.com|otelz/;

const REVIEWS_ALL = /yelp|tripadvisor|foursquare/;

const linksToBooking = ({ links }: PageScan): boolean =>
  links.some(
    ({ link, hostKind }) =>
      hostKind === 'booking-engine' || (hostKind === 'portal' && sellsNights.test(link.url)),
  );

/** A pub with rooms, or an inn's page that says nothing of them, still has "Book a room" in its menu. */
function offersStay(scan: PageScan): boolean {
  const labels = scan.links
    .filter(({ label, isInternal }) => isInternal && label.text.length <= 28)
    .map(({ label }) => label);
  return [...labels, ...scan.menuFiles].some(
    (label) =>
      label.has('sections') &&
      (label.has('booking', 'voice') ||
        label.matches.some(({ role, word }) => role === 'title' && word !== 'suites')),
  );
}

function entries({ links, page, read }: PageScan): number {
  const labels = links.filter(({ isContent }) => isContent).map(({ label }) => label);
  const names = [...labels, ...page.headings.slice(0, 30).map(({ text }) => read(text))];
  const named = new Set(
    names.filter((name) => name.namesBusiness && name.text.length < 45).map(({ folded }) => folded),
  );
  // Any long page may link to a few hotels.
  return named.size * 5 >= names.length ? named.size : 0;
}

/** A portal or a town's guide has restaurants, sights and flights too, under the same menu as its hotels. */
function isOtherDepartment(scan: PageScan): boolean {
  const lead = titleLead(scan);
  if (scan.described.length > 0 || isSignedByBusiness(scan)) return false;
  if (scan.address.kind !== 'portal' && !scan.body.has('market') && !lead.has('index')) {
    const isPublishers = scan.signs.some(({ phrase }) => isPublisherName(phrase));
    return (
      isPublishers && lead.has('otherTrades') && !scan.title.namesBusiness && !lead.has('plural', 'topic')
    );
  }
  const path = scan.read(scan.address.steps.slice(0, 2).join(' ').slice(0, 40));
  if (path.has('title', 'plural', 'sections')) return false;
  return (
    path.has('business', 'otherTrades') ||
    (lead.has('business', 'otherTrades') && !lead.has('title', 'plural'))
  );
}

/** Is the page about the profile's kind of business at all? It needs only the scan, and so is quick to ask. */
export const aboutSignals = {
  bias: { prior: -4, measure: () => 1 },
  titleWord: { prior: 2.2, measure: ({ title }) => title.namesBusiness || title.has('plural') },
  // "Hotel" alone in a title is one generic word.
  namedBusiness: {
    prior: 1.6,
    measure: (scan) =>
      !isHeadline(scan) && scan.titleNames.some((name) => name.namesBusiness && !isCommonplace(name)),
  },
  untitled: { prior: 3.6, measure: opensWithName },
  signedByBusiness: { prior: 1.6, measure: isSignedByBusiness },
  hostWord: {
    prior: 1,
    measure: ({ address, profile }) => hasHostWord(`${address.subdomain}.${address.domain}`, profile),
  },
  pathWord: {
    prior: 0.6,
    measure: ({ address, read }) => read(address.steps.join(' ')).has('title', 'plural', 'sections'),
  },
  structured: { prior: 3.5, measure: ({ described }) => described.length > 0 },
  knownHost: {
    prior: 1.5,
    measure: ({ address }) =>
      /portal|chain|booking/.test(address.kind ?? '') && !REVIEWS_ALL.test(address.domain),
  },
  someTopics: {
    prior: 1.8,
    measure: ({ body }) => ramp(body.distinct('topic') + Math.min(2, body.distinct('title')) / 2, 0, 4),
  },
  hallmarks: { prior: 2.4, measure: ({ body }) => ramp(body.distinct('hallmarks'), 0, 2) },
  topicShare: { prior: 2.2, measure: (scan) => ramp(topicShare(scan), 0.001, 0.01) },
  sections: { prior: 2.2, measure: ({ menu }) => ramp(menu.sections, 0, 1.5) },
  ownMenu: { prior: 1, measure: (scan) => scan.menu.sections > 0 && scan.menu.visit > 0 && !isArticle(scan) },
  offersStay: { prior: 2.5, measure: offersStay },
  sectionsInText: { prior: 2, measure: ({ body }) => body.has('sections') && body.folded.length < 1500 },
  // These hold in any language: links to booking sites, and the English of file names and image texts.
  bookingLinks: { prior: 1.6, measure: (scan) => isLodging(scan) && linksToBooking(scan) },
  sectionFiles: { prior: 1.2, measure: (scan) => scan.menuFiles.some((file) => file.has('sections')) },
  voice: { prior: 1, measure: ({ body }) => body.has('voice') },
  otherNames: { prior: 2.2, measure: (scan) => ramp(entries(scan), 1, 3) },
  otherBusiness: { prior: -3, reason: 'page-other-business', measure: namesOtherBusiness },
  modifier: { prior: -4, reason: 'page-other-business', measure: isOnlyModifier },
  otherDepartment: { prior: -12, reason: 'page-other-business', measure: isOtherDepartment },
  otherType: {
    prior: -2.5,
    reason: 'page-other-business',
    measure: (scan) =>
      scan.profile.schemaTypes.length > 0 && scan.described.length === 0 && hasType(scan, otherTypes),
  },
  product: {
    prior: -6,
    reason: 'page-other-business',
    measure: (scan) =>
      hasType(scan, /^Product$/) &&
      scan.body.has('counter') &&
      scan.menu.sections + scan.described.length === 0,
  },
  counterTalk: { prior: -1.4, measure: ({ body }) => ramp(body.distinct('counter'), 0, 3) },
  // Restaurants and offices are called "Villa" and "Inn" too, but have no rooms in their menu.
  noRooms: {
    prior: -4,
    measure: ({ body, menu, menuFiles }) =>
      body.has('counter', 'lookAlike') &&
      !body.has('hallmarks') &&
      body.distinct('topic') < 3 &&
      (menu.all >= 4 || body.distinct('counter') >= 2) &&
      menu.sections === 0 &&
      !menuFiles.some((file) => file.has('sections')),
  },
  lookAlike: {
    prior: -12,
    reason: 'page-other-business',
    measure: (scan) =>
      scan.address.kind
        ? 0
        : ramp(
            scan.content.count('lookAlike') +
              scan.body.distinct('lookAlike') +
              3 * scan.title.count('lookAlike'),
            2,
            8,
          ),
  },
  passingMention: {
    prior: -1.5,
    measure: (scan) =>
      scan.content.folded.length > 2500 &&
      (scan.menu.sections === 0 || isArticle(scan)) &&
      topicShare(scan) < 0.0015,
  },
  // A page of some length about a stay has some of the words that go with one.
  noStay: {
    prior: -1.5,
    measure: (scan) =>
      isLodging(scan) &&
      scan.content.folded.length > 1000 &&
      scan.content.distinct('topic') < 3 &&
      topicShare(scan) < 0.005 &&
      !scan.body.has('hallmarks', 'voice') &&
      scan.menu.sections === 0,
  },
  article: { prior: -1.2, measure: isArticle },
  otherStory: {
    prior: -4,
    measure: (scan) =>
      isArticle(scan) &&
      !titleLead(scan).has('title', 'plural', 'brand', 'pitch') &&
      !(isSignedByBusiness(scan)
        ? sellsOwn(scan) || scan.menu.visit > 0
        : scan.title.has('title', 'plural', 'topic')) &&
      !offersStay(scan) &&
      topicShare(scan) < 0.006,
  },
  headline: { prior: -1, measure: (scan) => isHeadline(scan) && !isHome(scan) && scan.address.kind === null },
} satisfies Signals<PageScan>;
