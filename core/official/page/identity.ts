import { cleanName, copyrightHolder, titleParts } from './name-cleaning.ts';
import { nameKey, nameMatchesUrl, namesMatch, namesOverlap } from './names.ts';
import type { Reading } from './reading.ts';
import type { Phrase } from './vocabulary.ts';

/** How much each place on a page counts toward a text being the name of its subject. */
const sourceWeights = { structured: 4, title: 1.5, heading: 1.2, siteName: 1, copyright: 0.8, logo: 0.6 };
export type NameSource = keyof typeof sourceWeights;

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
  const subject = candidates.find((candidate) => candidate.score > 0) ?? null;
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

/** How firmly a name is the site's own. */
export function standing({ sources, urlMatch, phrase }: NameCandidate): number {
  const signs = [sources.has('siteName'), sources.has('copyright'), urlMatch >= 0.8];
  const isBranded = sources.has('title') && (sources.has('logo') || isPublisherName(phrase));
  return signs.filter(Boolean).length + Number(isBranded);
}

export const isPublisherName = (phrase: Phrase): boolean =>
  phrase.has('publisher') || /\w\.(?:com|net|org|info|jp|de)\b/.test(phrase.folded);

function namesOnPage({ page, title, headlines, described, links }: Reading): [NameSource, string[]][] {
  const organisations = page.structured.filter((item) =>
    item.types.some((type) => /^(WebSite|Organization)$/.test(type)),
  );
  const siteNames = [page.meta['og:site_name'], ...organisations.slice(0, 2).map((item) => item.values.name)];
  const isHomeLink = (url: string): boolean => /^\w+:\/\/[^/]+\/(?:~[^/]+\/)?(?:index\.\w+)?$/.test(url);
  const logo = links
    .slice(0, 8)
    .find(({ link, isInternal }) => isInternal && link.text && isHomeLink(link.url));
  const holders = page.lines.slice(-60).flatMap((line) => copyrightHolder(line) ?? []);
  return [
    ['structured', described.length === 1 ? titleParts(described[0]?.values.name ?? '').slice(0, 1) : []],
    ['title', titleParts(title.text).slice(0, 8)],
    ['heading', headlines.flatMap((headline) => titleParts(headline.text).slice(0, 3))],
    ['siteName', siteNames.flatMap((name) => titleParts(name ?? '').slice(0, 2))],
    ['copyright', holders.slice(-2)],
    ['logo', logo ? titleParts(cleanName(logo.link.text)).slice(0, 1) : []],
  ];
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
        urlMatch: nameMatchesUrl(name, reading.page.url),
        score: 0,
      };
      if (phrase.namesBusiness && !candidate.phrase.namesBusiness) candidate.phrase = phrase;
      candidate.sources.add(source);
      byKey.set(key, candidate);
    }
  }
  const candidates = [...byKey.values()];
  for (const candidate of candidates) candidate.score = scoreOf(candidate, candidates);
  return candidates;
}

/** "Home", "Rooms & Rates" and "Hotel" name no one. */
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
  );
  return /^(?:and|our|the|ve|und|et|y|e|[おごのと]|\d)*$/.test(rest);
}

function scoreOf(candidate: NameCandidate, all: NameCandidate[]): number {
  const { phrase, sources, urlMatch } = candidate;
  const places = [...sources].reduce((sum, source) => sum + sourceWeights[source], 0);
  const repeats = all.filter(
    (other) => other !== candidate && other.phrase.folded.includes(phrase.folded),
  ).length;
  const isWide = /[\u3040-\u9fff\uac00-\ud7af]/.test(phrase.text);
  const excess = isWide ? (phrase.text.length - 16) / 4 : phrase.text.split(' ').length - 5;
  const isSlogan = /[ぁ-ん]の(?:お?宿|ホテル|旅館|ペンション)$|[をがは]\p{sc=Han}|です|ます/u.test(
    phrase.text,
  );
  return (
    places +
    urlMatch * 1.5 +
    Math.min(repeats, 2) * 0.3 +
    (phrase.namesBusiness ? 3 : 0) -
    (isPublisherName(phrase) ? 4.5 : 0) -
    (phrase.has('plural', 'index') ? 2 : 0) -
    (phrase.has('pageName', 'sections', 'pitch') ? 0.8 : 0) -
    (isSlogan ? 2 : 0) -
    Math.max(0, excess) * 0.8
  );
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
