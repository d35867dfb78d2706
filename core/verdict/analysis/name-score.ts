import { SLOGAN, WIDE } from './named-businesses.ts';
import type { PageScan } from './scan.ts';
import type { Phrase } from '../../profiles/vocabulary.ts';

/** How much each place counts toward a text being the name of the page's subject. */
const pageSources = { structured: 5.5, title: 1.5, heading: 1.2, line: 0.8, text: -0.4 };
/** These name the site, which is the subject only on an official page. */
const siteSources = { siteName: 1, copyright: 0.7, logo: 0.5 };
export type NameSource = keyof typeof pageSources | keyof typeof siteSources;

export interface NameCandidate {
  phrase: Phrase;
  sources: Set<NameSource>;
  urlMatch: number;
  score: number;
}

/** "Town Hotel Guide" and `stays.example` are publishers. "Tourist Hotel" ends in what it is. */
export function isPublisherName(phrase: Phrase): boolean {
  const { matches, folded } = phrase;
  const endsAsBusiness = matches.some(
    ({ role, start, end }) => role === 'title' && end === folded.length && end - start > 2,
  );
  return (phrase.has('publisher') && !endsAsBusiness) || /^[\w-]{3,}\.[a-z]{2,7}$/.test(folded);
}

/** How likely a candidate is to be the name of the page's subject. */
export function scoreOf(candidate: NameCandidate, all: NameCandidate[], scan: PageScan): number {
  const { phrase, sources, urlMatch } = candidate;
  const sum = (weights: Partial<Record<NameSource, number>>): number =>
    [...sources].reduce((total, source) => total + (weights[source] ?? 0), 0);
  const isWide = WIDE.test(phrase.text);
  const excess = isWide ? (phrase.text.length - 16) / 4 : phrase.text.split(' ').length - 6;
  // A chain signs a hotel's page with the brand, which is only part of that hotel's name.
  const isBrand =
    sum(pageSources) === 0 &&
    all.some(
      (other) =>
        other !== candidate && other.sources.has('siteName') && other.phrase.folded.includes(phrase.folded),
    );

  const points: [boolean, number][] = [
    [phrase.namesBusiness, 3],
    [sources.has('title') && scan.body.folded.includes(phrase.folded), 1],
    [!phrase.namesBusiness && isMenuEntry(candidate, scan), -2.5],
    [!isWide && WIDE.test(scan.title.text), -1],
    [isPitched(phrase, scan.title), 3],
    [isPublisherName(phrase), -5],
    [phrase.has('plural', 'index'), -3],
    [phrase.has('pageName', 'sections', 'pitch'), -0.8],
    [SLOGAN.test(phrase.text), -2.5],
    [isBrand, -2],
    [hostsAnother(candidate, all, scan), -3],
    [isDescription(candidate, scan), -2],
  ];
  const bonus = points.reduce((total, [applies, value]) => total + (applies ? value : 0), 0);
  return (
    sum(pageSources) +
    Math.min(siteShare(scan), sum(siteSources) + urlMatch) +
    bonus -
    Math.max(0, excess) * 0.8
  );
}

/** The most that being the site's name can count: much under a menu of rooms and directions, little deep in a site. */
function siteShare({ menu, body, address }: PageScan): number {
  if (menu.sections > 0 && menu.visit > 0 && !body.has('market')) return 3.2;
  return menu.sections === 0 && address.steps.length > 1 ? 0.8 : 1.6;
}

/** "月見屋の口コミ", "Larch reviews": what a title offers reviews or prices of is its subject. */
function isPitched(name: Phrase, title: Phrase): boolean {
  const at = title.folded.indexOf(name.folded);
  const pitches = title.matches.filter(
    ({ role, start }) => role === 'pitch' && start >= at + name.folded.length,
  );
  return (
    at >= 0 && pitches.some(({ start }) => /^ ?の?$/.test(title.folded.slice(at + name.folded.length, start)))
  );
}

/** In "月見旅館 - 宿まる" both read as lodgings. The one that signs the site only publishes the other. */
function hostsAnother(site: NameCandidate, all: NameCandidate[], { menu, address, body }: PageScan): boolean {
  const isSigner = ({ sources }: NameCandidate): boolean =>
    sources.has('copyright') || sources.has('logo') || sources.has('siteName');
  const isListing = address.steps.length > 1 && body.has('reviews');
  const isShown = (other: NameCandidate): boolean =>
    !isSigner(other) &&
    other.sources.has('title') &&
    other.sources.has('heading') &&
    (other.phrase.namesBusiness || isListing) &&
    !SLOGAN.test(other.phrase.text);
  return menu.sections === 0 && isSigner(site) && all.some(isShown);
}

/** An inner page takes its title from the menu, in any language. The site's own name is a link too. */
function isMenuEntry({ phrase, sources, urlMatch }: NameCandidate, { links, body }: PageScan): boolean {
  if (
    body.has('market') ||
    urlMatch >= 0.6 ||
    sources.has('structured') ||
    [...sources].some((source) => source in siteSources)
  )
    return false;
  return links.some(({ label, isInternal }) => isInternal && label.folded === phrase.folded);
}

/** "Guest House Roma" in a title alone, where the page speaks of Roma but never of that name. */
function isDescription({ phrase, sources, urlMatch }: NameCandidate, { body }: PageScan): boolean {
  if (!phrase.namesBusiness || sources.size > 1 || !sources.has('title') || urlMatch >= 0.5) return false;
  return body.folded.length > 200 && !body.folded.includes(phrase.folded);
}
