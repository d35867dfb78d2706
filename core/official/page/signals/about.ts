import { profileWords } from '../../profiles/profiles.ts';
import { foldWords } from '../../profiles/word-finder.ts';
import type { Profile } from '../../profiles/profiles.ts';
import {
  hasType,
  isArticle,
  isSignedByBusiness,
  menuEntries,
  ramp,
  type Observation,
  type Signals,
} from './signal.ts';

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

const topicShare = ({ body }: Observation): number =>
  (body.count('topic') + body.count('title') + body.count('plural')) / (body.folded.length + 150);

/** Is the page about the profile's kind of business at all? */
export const aboutSignals = {
  bias: { prior: -4, measure: () => 1 },
  titleWord: { prior: 2.6, measure: ({ title }) => title.namesBusiness || title.has('plural') },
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
  structured: { prior: 3.5, measure: ({ described }) => described.length > 0 },
  knownHost: { prior: 1.5, measure: ({ address }) => /portal|chain|booking/.test(address.kind ?? '') },
  someTopics: { prior: 1.8, measure: ({ body }) => ramp(body.distinct('topic'), 0, 4) },
  manyTopics: { prior: 1.6, measure: ({ body }) => ramp(body.distinct('topic'), 4, 12) },
  topicShare: { prior: 2.2, measure: (seen) => ramp(topicShare(seen), 0.001, 0.012) },
  sections: { prior: 1.8, measure: (seen) => ramp(menuEntries(seen, 'sections'), 0, 1.5) },
  voice: { prior: 1, measure: ({ body }) => body.has('voice') },
  otherNames: { prior: 1, measure: ({ otherNames }) => ramp(otherNames, 1, 5) },
  stayForm: {
    prior: 1,
    measure: ({ page, profile }) =>
      profile.name === 'lodging' && page.forms.some((form) => /check_?-?in|arriv/i.test(form.fields.join())),
  },
  otherBusiness: {
    prior: -3,
    reason: 'page-other-business',
    measure: ({ title, headlines }) => {
      const [named = title] = [title, ...headlines].filter((phrase) => phrase.text);
      return named.has('business') && !named.namesBusiness;
    },
  },
  mixedBusiness: { prior: -1.2, measure: ({ title }) => title.has('business') && title.namesBusiness },
  otherType: {
    prior: -2.5,
    reason: 'page-other-business',
    measure: (seen) => seen.described.length === 0 && hasType(seen, otherTypes),
  },
  counterTalk: { prior: -1.4, measure: ({ body }) => ramp(body.distinct('counter'), 0, 3) },
  article: { prior: -1, measure: isArticle },
} satisfies Signals;
