import type { Phrase } from '../../profiles/vocabulary.ts';
import { hasType, isArticle, isHome, titleLead } from '../analysis/genre.ts';
import { isCommonplace } from '../analysis/named-businesses.ts';
import type { PageScan } from '../analysis/scan.ts';
import { ramp, type Signals } from '../weights/signal.ts';
import { hasHostWord } from './hosting.ts';
import { isSignedByBusiness } from '../analysis/signs.ts';

const otherTypes =
  /^(Restaurant|CafeOrCoffeeShop|Bakery|BarOrPub|\w*Store|\w*Salon|Dentist|Medical\w+|\w*Application|Recipe|JobPosting|RealEstateAgent|TouristAttraction|Hotel|LodgingBusiness)$/;

const isLodging = ({ profile }: PageScan): boolean => profile.name === 'lodging';

const topicShare = ({ content }: PageScan): number =>
  (content.count('topic') + content.count('title') + content.count('plural')) / (content.folded.length + 400);

/** A headline speaks of "the hotel", where a name has capitals. */
const isHeadline = (scan: PageScan): boolean => titleLead(scan).text.split(' ').length > 7;

function namesOtherBusiness(scan: PageScan): boolean {
  if (isSignedByBusiness(scan) || scan.described.length > 0) return false;
  // "Restaurant | Deniz Hotel" is a hotel's page, and no restaurant's.
  if (scan.title.namesBusiness)
    return scan.signs.some(
      ({ phrase }) =>
        phrase.has('business') && !phrase.namesBusiness && scan.title.folded.endsWith(phrase.folded),
    );
  if (scan.address.kind === 'portal' && scan.body.has('hallmarks')) return false;
  // An inn has a page called "Restaurant" too.
  const isOther = (name: Phrase): boolean =>
    name.has('business') && !(scan.menu.sections > 0 && isCommonplace(name));
  return (
    scan.titleNames.some(isOther) ||
    (!scan.title.has('plural', 'sections') && scan.signs.some(({ phrase }) => phrase.has('business')))
  );
}

/** In "Konak Eczanesi" and "Acme Hotel Software" the lodging word only qualifies another business. */
function isOnlyModifier(scan: PageScan): boolean {
  if (scan.body.has('voice') || scan.menu.sections > 0) return false;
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
    !isCommonplace(line) &&
    !links.some(({ link }) => link.text && line.text.includes(link.text));
  return page.lines.slice(0, 3).map(read).some(isName);
}

/** Restaurants and tours link to review sites too, so only sites that sell nights count. */
const sellsNights =
  /booking\.com|airbnb|expedia|agoda|hotels\.com|hostelworld|vrbo|jalan\.net|travel\.rakuten|ikyu\.com|otelz/;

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
  return new Set(
    names.filter((name) => name.namesBusiness && name.text.length < 45).map(({ folded }) => folded),
  ).size;
}

/** A travel portal has restaurants, sights and flights too, under the same menu as its hotels. */
function isOtherDepartment(scan: PageScan): boolean {
  const lead = titleLead(scan);
  if (scan.described.length > 0 || isSignedByBusiness(scan)) return false;
  if (scan.address.kind !== 'portal' && !scan.body.has('market') && !lead.has('index')) return false;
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
  namedBusiness: {
    prior: 1.6,
    measure: (scan) =>
      !isHeadline(scan) && scan.titleNames.some((name) => name.namesBusiness && !isCommonplace(name)),
  },
  untitled: { prior: 3.6, measure: opensWithName },
  // 白樺荘 and "Taş Han" have no lodging word, but end as inns' names do.
  innLikeName: {
    prior: 1,
    measure: (scan) =>
      isLodging(scan) &&
      scan.titleNames.some(
        (name) =>
          !name.has('business', 'title') &&
          /(?:[荘館閣苑]|イン| hani?| evi| house| palas)$/.test(name.folded),
      ),
  },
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
  knownHost: { prior: 1.5, measure: ({ address }) => /portal|chain|booking/.test(address.kind ?? '') },
  someTopics: {
    prior: 1.8,
    measure: ({ body }) => ramp(body.distinct('topic') + Math.min(2, body.distinct('title')) / 2, 0, 4),
  },
  hallmarks: { prior: 2.4, measure: ({ body }) => ramp(body.distinct('hallmarks'), 0, 2) },
  manyTopics: { prior: 1.6, measure: ({ content }) => ramp(content.distinct('topic'), 4, 12) },
  topicShare: { prior: 2.2, measure: (scan) => ramp(topicShare(scan), 0.001, 0.01) },
  sections: { prior: 2.2, measure: ({ menu }) => ramp(menu.sections, 0, 1.5) },
  ownMenu: { prior: 1, measure: (scan) => scan.menu.sections > 0 && scan.menu.visit > 0 && !isArticle(scan) },
  offersStay: { prior: 2.5, measure: offersStay },
  sectionsInText: { prior: 2, measure: ({ body }) => body.has('sections') && body.folded.length < 1500 },
  // These hold in any language: links to booking sites, and the English of file names and image texts.
  bookingLinks: { prior: 1.6, measure: (scan) => isLodging(scan) && linksToBooking(scan) },
  sectionFiles: { prior: 1.2, measure: (scan) => scan.menuFiles.some((file) => file.has('sections')) },
  asides: {
    prior: 1,
    measure: ({ page, read }) => {
      const asides = read(
        `${page.meta.keywords ?? ''} ${page.imageAlts.slice(0, 30).join(', ')}`.slice(0, 800),
      );
      return ramp(asides.distinct('title') + asides.distinct('topic'), 0, 3);
    },
  },
  voice: { prior: 1, measure: ({ body }) => body.has('voice') },
  otherNames: { prior: 2.2, measure: (scan) => ramp(entries(scan), 1, 4) },
  // A frameset, a page that scripts build, or one with little but a name, has no room to show more.
  callingCard: {
    prior: 1.4,
    measure: (scan) =>
      scan.body.folded.length < 400 &&
      scan.title.namesBusiness &&
      !scan.body.has('lookAlike') &&
      !namesOtherBusiness(scan),
  },
  frames: { prior: 2, measure: ({ page, body }) => 'frameset' in page.tagCounts && body.folded.length < 100 },
  otherBusiness: { prior: -3, reason: 'page-other-business', measure: namesOtherBusiness },
  modifier: { prior: -4, reason: 'page-other-business', measure: isOnlyModifier },
  otherDepartment: { prior: -12, reason: 'page-other-business', measure: isOtherDepartment },
  otherType: {
    prior: -2.5,
    reason: 'page-other-business',
    measure: (scan) =>
      scan.profile.schemaTypes.length > 0 && scan.described.length === 0 && hasType(scan, otherTypes),
  },
  counterTalk: { prior: -1.4, measure: ({ body }) => ramp(body.distinct('counter'), 0, 3) },
  counterOnly: {
    prior: -1.6,
    measure: ({ body, menu }) =>
      body.has('counter') && !body.has('hallmarks', 'voice') && menu.sections === 0,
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
      !scan.title.has('title', 'plural', 'brand', 'topic', 'pitch') &&
      !isSignedByBusiness(scan) &&
      !offersStay(scan) &&
      topicShare(scan) < 0.006,
  },
  headline: { prior: -1, measure: (scan) => isHeadline(scan) && !isHome(scan) && scan.address.kind === null },
} satisfies Signals<PageScan>;
