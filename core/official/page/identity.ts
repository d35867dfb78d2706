import { copyrightHolder, titleParts } from './name-cleaning.ts';
import { nameKey, nameMatchesUrl, namesMatch, namesOverlap } from './names.ts';
import type { Reading } from './reading.ts';
import type { Phrase } from './vocabulary.ts';

/** How much each place counts toward a text being the name of the page's subject. */
const pageSources = { structured: 5.5, title: 1.5, heading: 1.2, line: 0.8 };
/** These name the site, which is the subject only on an official page. */
const siteSources = { siteName: 1, copyright: 0.7, logo: 0.5 };
export type NameSource = keyof typeof pageSources | keyof typeof siteSources;

export interface NameCandidate {
  phrase: Phrase;
  sources: Set<NameSource>;
  urlMatch: number;
  score: number;
}

/** Whom a page is about, and who says so. On an official site they are one. */
export interface Identity {
  /** Best first. */
  candidates: NameCandidate[];
  subject: NameCandidate | null;
  /** Candidates that are the subject under another spelling, the subject included. */
  spellings: NameCandidate[];
  /** A name that the site goes by and that is not the subject's. */
  publisher: NameCandidate | null;
}

export function identify(reading: Reading): Identity {
  const candidates = gatherCandidates(reading).sort((a, b) => b.score - a.score);
  const subject = candidates.find((candidate) => candidate.score > 0.25 && !isOnlyLogo(candidate)) ?? null;
  const spellings = candidates.filter(
    ({ phrase }) => subject && namesOverlap(phrase.text, subject.phrase.text),
  );
  const others = candidates.filter((other) => !spellings.includes(other) && standing(other) > 0);
  return {
    candidates,
    subject,
    spellings,
    publisher: others.sort((a, b) => standing(b) - standing(a))[0] ?? null,
  };
}

const isOnlyLogo = ({ sources, score }: NameCandidate): boolean =>
  sources.size === 1 && sources.has('logo') && score < 1;

/** How firmly a name is the site's own. */
export function standing({ sources, urlMatch, phrase }: NameCandidate): number {
  const signs = [sources.has('siteName'), sources.has('copyright'), urlMatch >= 0.8];
  const isBranded = sources.has('title') && (sources.has('logo') || isPublisherName(phrase));
  return signs.filter(Boolean).length + Number(isBranded);
}

export const isPublisherName = (phrase: Phrase): boolean =>
  phrase.has('publisher') || /^[\w-]{3,}\.[a-z]{2,7}$/.test(phrase.folded);

const isHomeLink = (url: string): boolean => /^\w+:\/\/[^/]+\/(?:~[^/]+\/)?(?:index\.\w+)?$/.test(url);

function namesOnPage(reading: Reading): [NameSource, string[]][] {
  const { page, title, headlines, described, links } = reading;
  const sites = page.structured.filter(
    ({ types }) => types.includes('WebSite') || types.includes('Organization'),
  );
  const siteNames = [page.meta['og:site_name'], ...sites.slice(0, 2).map((item) => item.values.name)];
  const logo = links
    .slice(0, 8)
    .find(({ link, isInternal }) => isInternal && link.text && isHomeLink(link.url));
  const holders = page.lines.slice(-60).flatMap((line) => copyrightHolder(line) ?? []);
  return [
    ['structured', described.length === 1 ? titleParts(described[0]?.values.name ?? '').slice(0, 1) : []],
    ['title', titleParts(title.text).slice(0, 8)],
    ['heading', headlines.flatMap((headline) => titleParts(headline.text).slice(0, 3))],
    ['line', linesFromTitle(reading).filter((name) => name !== logo?.link.text && !holders.includes(name))],
    ['siteName', siteNames.flatMap((name) => titleParts(name ?? '').slice(0, 2))],
    ['copyright', holders.slice(-2)],
    ['logo', logo ? titleParts(logo.link.text).slice(0, 1) : []],
  ];
}

/** A title may bury the name in a sentence. Where the page has it on a line of its own, that shows its ends. */
function linesFromTitle({ page, title, read }: Reading): string[] {
  const lines = page.lines.slice(0, 100).filter((line) => line.length > 2 && title.text.includes(line));
  return lines.flatMap(titleParts).filter((name) => read(name).namesBusiness);
}

function gatherCandidates(reading: Reading): NameCandidate[] {
  const byKey = new Map<string, NameCandidate>();
  for (const [source, names] of namesOnPage(reading)) {
    for (const name of names) {
      const phrase = reading.read(name);
      if (isCommonplace(phrase)) continue;
      const key = nameKey(name);
      const candidate = byKey.get(key) ?? {
        phrase,
        sources: new Set(),
        urlMatch: nameMatchesUrl(name, reading.address.url),
        score: 0,
      };
      if (phrase.namesBusiness && !candidate.phrase.namesBusiness) candidate.phrase = phrase;
      candidate.sources.add(source);
      if (source === 'line') candidate.sources.add('title');
      byKey.set(key, candidate);
    }
  }
  const candidates = [...byKey.values()];
  for (const candidate of candidates) candidate.score = scoreOf(candidate, candidates, reading);
  return candidates;
}

/** "Home", "Rooms & Rates" and "Luxury Hotel" name no one. */
export function isCommonplace(phrase: Phrase): boolean {
  const rest = phrase.without(
    'pageName',
    'sections',
    'title',
    'plural',
    'pitch',
    'visit',
    'voice',
    'official',
    'praise',
    'business',
  );
  return /^(?:and|our|the|us|ve|und|et|y|e|[おごのと]|\d)*$/.test(rest);
}

const WIDE = /[\u3040-\u9fff\uac00-\ud7af]/;
const SLOGAN =
  /(?:.{5}|[市町村])の(?:お?宿|ホテル|旅館|ペンション)$|[をがは]\p{sc=Han}|です|ます|まで|にある/u;

function scoreOf(candidate: NameCandidate, all: NameCandidate[], reading: Reading): number {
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
  // Under a menu of rooms and directions, the site's name is likely to be the subject's.
  const siteShare =
    reading.menu.sections > 0 && reading.menu.visit > 0 && !reading.body.has('market') ? 3.2 : 1.6;
  const points: [boolean, number][] = [
    [phrase.namesBusiness, 3],
    [sources.has('title') && reading.body.folded.includes(phrase.folded), 1],
    [!phrase.namesBusiness && isMenuEntry(candidate, reading), -2.5],
    [!isWide && WIDE.test(reading.title.text), -1],
    [isPitched(phrase, reading.title), 3],
    [isPublisherName(phrase), -5],
    [phrase.has('plural', 'index'), -3],
    [phrase.has('pageName', 'sections', 'pitch'), -0.8],
    [SLOGAN.test(phrase.text), -2.5],
    [isBrand, -2],
    [isDescription(candidate, reading), -2],
  ];
  const bonus = points.reduce((total, [applies, value]) => total + (applies ? value : 0), 0);
  return (
    sum(pageSources) + Math.min(siteShare, sum(siteSources) + urlMatch) + bonus - Math.max(0, excess) * 0.8
  );
}

/** "月見屋の口コミ", "Larch reviews": what a title offers reviews or prices of is its subject. */
function isPitched(name: Phrase, title: Phrase): boolean {
  const at = title.folded.indexOf(name.folded);
  const pitches = title.matches.filter(
    ({ role, start }) => role === 'pitch' && start >= at + name.folded.length,
  );
  return (
    at >= 0 &&
    pitches.some(({ start }) => /^[ の]?$/.test(title.folded.slice(at + name.folded.length, start)))
  );
}

/** An inner page takes its title from the menu, in any language. The site's own name is a link too. */
function isMenuEntry({ phrase, sources, urlMatch }: NameCandidate, { links, body }: Reading): boolean {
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
function isDescription({ phrase, sources, urlMatch }: NameCandidate, { body }: Reading): boolean {
  if (!phrase.namesBusiness || sources.size > 1 || !sources.has('title') || urlMatch >= 0.5) return false;
  return body.folded.length > 200 && !body.folded.includes(phrase.folded);
}

/** The business's name, then its other spellings. */
export function namesOf({ candidates, subject, spellings }: Identity, isOwnPage: boolean): string[] {
  if (!subject) return [];
  if (!isOwnPage && !subject.phrase.namesBusiness && standing(subject) > 0) {
    // The best-attested name on a publisher's page may be the publisher's own.
    const described = candidates.find((other) => other.score > 0 && standing(other) === 0);
    if (described) return [described.phrase.text];
  }
  const isAlias = (other: NameCandidate): boolean =>
    other.score > 0 &&
    (spellings.includes(other)
      ? namesMatch(other.phrase.text, subject.phrase.text)
      : isOwnPage && other.phrase.namesBusiness && standing(other) > 0);
  return [subject, ...candidates.filter((other) => other !== subject && isAlias(other))].map(
    ({ phrase }) => phrase.text,
  );
}
