import { nameMatchesLabel } from '../../identity/names.ts';
import type { Phrase } from '../../profiles/vocabulary.ts';
import { ramp, type Signals } from '../weights/signal.ts';
import { gathering, isArticle } from './genre.ts';
import type { NameCandidate, NameSource } from './name-candidates.ts';
import { GROUP, isPublisherName, SLOGAN, WIDE } from './named-businesses.ts';
import type { PageScan } from './scan.ts';
import { isSignedByBusiness } from './signs.ts';

/** One candidate, with its rivals and its page. */
export interface NameInContext extends NameCandidate {
  others: NameCandidate[];
  scan: PageScan;
}

const from =
  (source: NameSource) =>
  ({ sources }: NameCandidate): boolean =>
    sources.has(source);

export const isSigner = ({ sources }: Pick<NameCandidate, 'sources'>): boolean =>
  sources.has('copyright') || sources.has('logo') || sources.has('siteName');

/** From 0 to 1: how many of the site's own marks bear the name. */
const siteMarks = ({ sources, urlMatch }: NameCandidate): number =>
  (Number(sources.has('siteName')) +
    Number(sources.has('copyright')) * 0.8 +
    Number(sources.has('logo')) * 0.7 +
    urlMatch) /
  3.5;

const isGroup = ({ folded }: Phrase): boolean => GROUP.test(folded);

const hasOwnMenu = (scan: PageScan): boolean =>
  scan.menu.sections > 0 && !scan.body.has('market') && !isPublished(scan);

const isWriter = (scan: PageScan): boolean =>
  gathering(scan) > 0.5 || (isArticle(scan) && !isSignedByBusiness(scan) && !scan.body.has('voice'));

const isPublished = (scan: PageScan): boolean =>
  /portal|social|reference/.test(scan.address.kind ?? '') ||
  isWriter(scan) ||
  (scan.menu.sections === 0 && scan.address.steps.length > 1);

/** Which of a page's names is its subject's? */
export const nameSignals = {
  structured: { prior: 4, measure: from('structured') },
  title: { prior: 1.5, measure: from('title') },
  heading: { prior: 1.2, measure: from('heading') },
  spellsHost: { prior: 0.8, measure: from('host') },
  onlyInText: {
    prior: -1.5,
    measure: ({ sources }) =>
      [...sources].every((source) => source === 'mention' || source === 'text') && sources.has('mention'),
  },
  repeated: { prior: 1.5, measure: ({ times }) => ramp(times, 0, 5) },
  inTitle: {
    prior: 1,
    measure: ({ phrase, times, scan }) => times > 0 && scan.title.folded.includes(phrase.folded),
  },
  titleAndHost: {
    prior: 1,
    measure: ({ sources, urlMatch, scan }) => sources.has('title') && urlMatch >= 0.8 && !isPublished(scan),
  },
  wrapsName: { prior: -2, measure: wrapsName },
  // The site's name is the subject's under a menu of rooms and directions, and seldom deep in a publisher's site.
  siteName: { prior: 3.5, measure: (name) => (isPublished(name.scan) ? 0 : siteMarks(name)) },
  ownSiteName: { prior: 2.5, measure: (name) => (hasOwnMenu(name.scan) ? siteMarks(name) : 0) },
  // A host calls a flat what they like, so this outweighs all that speaks against a slogan.
  listed: { prior: 22, measure: from('listed') },
  // "Rooms | Indian Springs" leaves no other name.
  soleInTitle: {
    prior: 1.5,
    measure: ({ phrase, sources, others, scan }) =>
      sources.has('title') &&
      scan.title.text.length > phrase.text.length + 5 &&
      !isPublished(scan) &&
      !others.some(from('title')),
  },
  // A blog or a conference is no lodging, so the one that it writes of is the subject.
  writtenOf: {
    prior: 2.5,
    measure: (name) =>
      name.phrase.namesBusiness && name.sources.has('mention') && !isSigner(name) && isWriter(name.scan),
  },
  headline: {
    prior: -3,
    measure: ({ phrase, sources, scan }) =>
      isArticle(scan) &&
      !sources.has('mention') &&
      (phrase.text.split(' ').length > 4 ||
        (phrase.text.length > 9 && /[をがはでにとの][\p{sc=Han}ァ-ヶ]/u.test(phrase.text))),
  },
  namesBusiness: { prior: 3, measure: ({ phrase }) => phrase.namesBusiness },
  pitched: { prior: 3, measure: ({ phrase, scan }) => isPitched(phrase, scan.title) },
  menuEntry: { prior: -2.5, measure: isMenuEntry },
  room: { prior: -6, measure: isRoom },
  otherScript: {
    prior: -1,
    measure: ({ phrase, scan }) => !WIDE.test(phrase.text) && WIDE.test(scan.title.text),
  },
  publisher: { prior: -5, measure: ({ phrase }) => isPublisherName(phrase) },
  plural: {
    prior: -3,
    measure: ({ phrase }) => phrase.has('plural', 'index') || isGroup(phrase),
  },
  pageWords: {
    prior: -3,
    measure: ({ phrase }) =>
      ramp(phrase.count('pageName') + Number(phrase.has('sections', 'topic')) + phrase.count('pitch'), 0, 3),
  },
  slogan: { prior: -2.5, measure: ({ phrase }) => SLOGAN.test(phrase.text) },
  advert: { prior: -2.5, measure: isAdvert },
  sentence: {
    prior: -3,
    measure: ({ phrase }) => ramp(phrase.text.match(/(?:^| )\p{Ll}\p{L}{3}/gu)?.length ?? 0, 0, 3),
  },
  long: {
    prior: -4,
    measure: ({ phrase: { text } }) =>
      ramp(WIDE.test(text) ? text.length / 3 : text.split(' ').length, 5, 11),
  },
  place: { prior: -2, measure: isPlace },
  brand: { prior: -4, measure: isBrand },
  hostsAnother: { prior: -3, measure: hostsAnother },
  description: { prior: -2, measure: isDescription },
  unseen: { prior: -6, measure: isOnlyDeclared },
} satisfies Signals<NameInContext>;

/** "A weekend in the Larch Inn" holds a name that the text has more often. A branch's name begins with one. */
function wrapsName({ phrase, times, others }: NameInContext): boolean {
  return others.some(
    (other) =>
      other.phrase.namesBusiness &&
      other.times > times &&
      phrase.folded.length > other.phrase.folded.length * 2 &&
      phrase.folded.indexOf(other.phrase.folded) > 0,
  );
}

/** "月見屋の口コミ", "Larch reviews": what a title offers reviews or prices of is its subject. */
function isPitched(name: Phrase, title: Phrase): boolean {
  const at = title.folded.indexOf(name.folded);
  const end = at + name.folded.length;
  return (
    at >= 0 &&
    title.matches.some(
      ({ role, start }) => role === 'pitch' && start >= end && /^ ?の?$/.test(title.folded.slice(end, start)),
    )
  );
}

/** "Luxury Hotel Wales" and "Hotel con piscina" are written for search engines. */
function isAdvert(name: NameInContext): boolean {
  const { phrase } = name;
  if (isSigner(name) || name.sources.has('structured')) return false;
  const isKindOf = ({ role, end }: Phrase['matches'][number]): boolean =>
    role === 'title' && /^ (?:in|en|em|near|with|con|com|mit|avec) /.test(phrase.folded.slice(end));
  return (
    phrase.matches.some(isKindOf) || phrase.matches.some(({ role, start }) => role === 'praise' && start <= 4)
  );
}

/** "Stowe" in "Quiet rooms in Stowe" or "Larch Inn, Stowe". */
function isPlace({ phrase, sources, scan: { title, body, description } }: NameInContext): boolean {
  if (phrase.namesBusiness || sources.has('siteName')) return false;
  const at = title.folded.indexOf(phrase.folded);
  if (at > 0 && /(?:,| in| en| a| near) $/.test(title.folded.slice(0, at))) return true;
  return (
    !isSigner({ sources }) &&
    [description, body].some(({ folded }) => folded.includes(` in ${phrase.folded}`))
  );
}

/** A chain signs a hotel's page with the brand, which is only part of that hotel's name. */
function isBrand(name: NameInContext): boolean {
  const { phrase, sources, others } = name;
  if (sources.has('heading') || sources.has('structured')) return false;
  return others.some((other) => {
    if (!other.phrase.folded.includes(phrase.folded) || other.phrase.has('pageName', 'sections', 'pitch'))
      return false;
    const isHeaded =
      isSigner(name) &&
      other.sources.has('title') &&
      other.sources.has('heading') &&
      other.phrase.folded.startsWith(phrase.folded);
    return (
      isHeaded ||
      isFiledBranch(other, name) ||
      other.sources.has('structured') ||
      (other.sources.has('siteName') && !sources.has('title'))
    );
  });
}

/** "Larch Inn Stowe" also signs the pages under `/hotels/stowe/`. */
function isFiledBranch(branch: NameCandidate, brand: NameInContext): boolean {
  const { folded } = brand.phrase;
  if (!isSigner(brand) || !isSigner(branch) || !branch.phrase.folded.startsWith(folded)) return false;
  const place = branch.phrase.folded.slice(folded.length);
  return brand.scan.address.steps.some((step) => nameMatchesLabel(place, step) >= 0.8);
}

/** In "月見旅館 - 宿まる" both read as lodgings. The one that signs the site only publishes the other. */
function hostsAnother(site: NameInContext): boolean {
  const { menu, address, body } = site.scan;
  const isListing = address.steps.length > 1 && body.has('reviews');
  const isShown = (other: NameCandidate): boolean =>
    !isSigner(other) &&
    other.sources.has('title') &&
    other.sources.has('heading') &&
    (other.phrase.namesBusiness || isListing) &&
    !SLOGAN.test(other.phrase.text);
  return menu.sections === 0 && isSigner(site) && site.others.some(isShown);
}

/** "Garden Chalet | Fell Farm", where the farm speaks of "our rooms". */
function isRoom(name: NameInContext): boolean {
  const { scan, others, phrase } = name;
  // A chain's hotel is titled the same way, but is not filed among rooms.
  if (
    !phrase.has('topic', 'sections') &&
    !scan.read(scan.address.steps.slice(0, -1).join(' ')).has('sections', 'title')
  )
    return false;
  if (
    !hasOwnMenu(scan) ||
    !scan.body.has('voice') ||
    scan.body.has('trade') ||
    siteMarks(name) > 0.2 ||
    name.sources.has('structured')
  )
    return false;
  return others.some(
    (site) =>
      site.sources.has('title') &&
      siteMarks(site) > 0.4 &&
      !site.phrase.has('plural', 'publisher') &&
      !isGroup(site.phrase) &&
      !phrase.folded.includes(site.phrase.folded),
  );
}

/** An inner page takes its title from the menu, in any language. The site's own name is a link too. */
function isMenuEntry(name: NameInContext): boolean {
  const { phrase, sources, urlMatch, scan } = name;
  if (scan.body.has('market') || urlMatch > 0.6 || sources.has('structured') || isSigner(name)) return false;
  return (
    !phrase.namesBusiness &&
    scan.links.some(({ label, isInternal }) => isInternal && label.folded === phrase.folded)
  );
}

/** "Guest House Roma" in a title alone, where the page speaks of Roma but never of that name. */
function isDescription({ phrase, sources, urlMatch, scan: { body } }: NameInContext): boolean {
  if (!phrase.namesBusiness || sources.has('structured') || !sources.has('title') || urlMatch >= 0.5)
    return false;
  return body.folded.length > 200 && !sources.has('siteName') && !body.folded.includes(phrase.folded);
}

/** A theme's sample data, or a former name: markup that nothing on the page bears out, while another name is shown. */
function isOnlyDeclared({ phrase, sources, urlMatch, others, scan }: NameInContext): boolean {
  if (!sources.has('structured') || sources.size > 1 || urlMatch >= 0.5) return false;
  const shown = `${scan.title.folded} ${scan.body.folded}`;
  const words = phrase.apartFrom('title', 'praise').match(/\p{L}{3,}/gu) ?? [];
  return (
    !words.every((word) => shown.includes(word)) &&
    others.some((other) => other.sources.has('title') && other.sources.size > 1)
  );
}
