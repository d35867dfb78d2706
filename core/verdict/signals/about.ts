import { profileWords } from '../../profiles/profiles.ts';
import { foldWords } from '../../profiles/word-finder.ts';
import type { NameCandidate } from '../analysis/name-score.ts';
import type { Profile } from '../../profiles/profiles.ts';
import { hasType, isArticle, isSignedByBusiness, ramp, type Signals } from './signal.ts';
import type { PageAnalysis } from '../analysis/analyse-page.ts';

const otherTypes =
  /^(Restaurant|CafeOrCoffeeShop|Bakery|BarOrPub|\w*Store|\w*Salon|Dentist|Medical\w+|\w*Application|Recipe|JobPosting|RealEstateAgent|Hotel|LodgingBusiness)$/;

const hostWords = new WeakMap<Profile, string[]>();

/** Hosts run their words together, so only words long enough not to occur by chance are looked for. */
export function hasHostWord(label: string, profile: Profile): boolean {
  const words =
    hostWords.get(profile) ??
    profileWords(profile, 'title')
      .map((word) => foldWords(word).replace(/ /g, ''))
      .filter((word) => /^[a-z]{3,}$/.test(word));
  hostWords.set(profile, words);
  return words.some((word) => (word.length > 3 ? label.includes(word) : label.split(/[.-]/).includes(word)));
}

const topicShare = ({ body }: PageAnalysis): number =>
  (body.count('topic') + body.count('title') + body.count('plural')) / (body.folded.length + 150);

/** 白樺荘 and "Taş Han" have no lodging word, but end as inns' names do. */
const hasInnLikeName = ({ subject, profile }: PageAnalysis): boolean =>
  profile.name === 'lodging' &&
  subject !== null &&
  !subject.phrase.namesBusiness &&
  !subject.phrase.has('business') &&
  /(?:[荘館閣苑]|イン| hani?| evi| house| palas)$/.test(subject.phrase.folded);

function namesOtherBusiness({ subject, candidates, title }: PageAnalysis): boolean {
  const isOther = ({ phrase }: NameCandidate): boolean => phrase.has('business') && !phrase.namesBusiness;
  if (subject && isOther(subject)) return true;
  if (title.namesBusiness || subject?.phrase.namesBusiness) return false;
  return candidates.some((candidate) => candidate.sources.has('title') && isOther(candidate));
}

function isOnlyModifier({ subject, body, menu }: PageAnalysis): boolean {
  if (!subject?.phrase.namesBusiness || body.has('hallmarks', 'voice') || menu.sections > 0) return false;
  const { matches, folded } = subject.phrase;
  return (
    matches.some(({ role, end }) => role === 'business' && end === folded.length) &&
    !/&|・| (?:ve|and|und) /.test(folded)
  );
}

/** Restaurants and tours link to review sites too, so only sites that sell nights count. */
const sellsNights =
  /booking\.com|airbnb|expedia|agoda|hotels\.com|hostelworld|vrbo|jalan\.net|travel\.rakuten|ikyu\.com|otelz/;

const linksToBooking = ({ links, profile }: PageAnalysis): boolean =>
  profile.name === 'lodging' &&
  links.some(
    ({ link, hostKind }) =>
      hostKind === 'booking-engine' || (hostKind === 'portal' && sellsNights.test(link.url)),
  );

function hasSectionFiles({ links, read }: PageAnalysis): boolean {
  const files = links
    .slice(0, 30)
    .map(
      ({ link, isInternal }) => (isInternal && /\/#?([a-z-]{4,24})(?:\.\w+|\/)?$/i.exec(link.url)?.[1]) || '',
    );
  return read(files.join(' ')).has('sections');
}

/** Is the page about the profile's kind of business at all? */
export const aboutSignals = {
  bias: { prior: -3.8, measure: () => 1 },
  namedBusiness: { prior: 1.6, measure: ({ subject }) => subject !== null && subject.phrase.namesBusiness },
  // Only a listing offers reviews of a stay.
  reviewedStay: { prior: 1.2, measure: ({ body }) => body.has('hallmarks') && body.has('reviews') },
  innLikeName: { prior: 1, measure: hasInnLikeName },
  // With no name in the title, the page's text has to stand in for it.
  untitled: {
    prior: 1.8,
    measure: ({ subject, candidates }) =>
      subject?.phrase.namesBusiness === true && !candidates.some(({ sources }) => sources.has('title')),
  },
  titleWord: { prior: 2.4, measure: ({ title }) => title.namesBusiness || title.has('plural') },
  headlineWord: {
    prior: 1,
    measure: ({ headlines }) =>
      headlines.some((headline) => headline.namesBusiness || headline.has('plural')),
  },
  titleTopic: { prior: 0.8, measure: ({ title }) => title.has('topic', 'sections') },
  descriptionWord: { prior: 0.8, measure: ({ description }) => description.has('title', 'plural', 'topic') },
  signedByBusiness: { prior: 1.4, measure: isSignedByBusiness },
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
  hallmarks: { prior: 2.2, measure: ({ body }) => ramp(body.distinct('hallmarks'), 0, 2) },
  manyTopics: { prior: 1.6, measure: ({ body }) => ramp(body.distinct('topic'), 4, 12) },
  topicShare: { prior: 2.2, measure: (seen) => ramp(topicShare(seen), 0.001, 0.01) },
  sections: { prior: 1.8, measure: (seen) => ramp(seen.menu.sections, 0, 1.5) },
  sectionsInText: { prior: 0.9, measure: ({ body }) => body.has('sections') && body.folded.length < 1500 },
  // These three hold in any language: links to booking sites, and the English of file names and image texts.
  bookingLinks: { prior: 1.6, measure: linksToBooking },
  sectionFiles: { prior: 1, measure: hasSectionFiles },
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
  otherNames: { prior: 2.2, measure: ({ otherNames }) => ramp(otherNames, 0.5, 4) },
  // A page with little but a name and how to reach it has no room to show more.
  callingCard: {
    prior: 1.2,
    measure: ({ body, title, subject, phones, addresses }) =>
      body.folded.length < 400 &&
      (title.namesBusiness || subject?.phrase.namesBusiness === true) &&
      phones.length + addresses.length > 0,
  },
  // A page that scripts build has only its title to go by.
  titleOnly: {
    prior: 1.2,
    measure: ({ body, subject }) => body.folded.length < 30 && subject?.phrase.namesBusiness === true,
  },
  frames: { prior: 2, measure: ({ page, body }) => 'frameset' in page.tagCounts && body.folded.length < 100 },
  stayForm: {
    prior: 1,
    measure: ({ page, profile }) =>
      profile.name === 'lodging' && page.forms.some((form) => /check_?-?in|arriv/i.test(form.fields.join())),
  },
  otherBusiness: { prior: -3, reason: 'page-other-business', measure: namesOtherBusiness },
  mixedBusiness: { prior: -1, measure: (seen) => seen.title.has('business') && !namesOtherBusiness(seen) },
  // In "Konak Eczanesi" the lodging word only says where the shop is.
  modifier: { prior: -2.5, reason: 'page-other-business', measure: isOnlyModifier },
  otherType: {
    prior: -2.5,
    reason: 'page-other-business',
    measure: (seen) =>
      seen.profile.schemaTypes.length > 0 && seen.described.length === 0 && hasType(seen, otherTypes),
  },
  counterTalk: { prior: -1.4, measure: ({ body }) => ramp(body.distinct('counter'), 0, 3) },
  counterOnly: {
    prior: -1.2,
    measure: ({ body, menu }) => body.has('counter') && !body.has('hallmarks') && menu.sections === 0,
  },
  passingMention: {
    prior: -1.2,
    measure: (seen) => seen.body.folded.length > 2500 && topicShare(seen) < 0.0015,
  },
  article: { prior: -1, measure: isArticle },
} satisfies Signals;
