import { gatherCandidates } from './name-candidates.ts';
import { isPublisherName, type NameCandidate } from './name-score.ts';
import { namedBusinesses } from './named-businesses.ts';
import { nameKey, namesMatch, namesOverlap } from '../../identity/names.ts';
import type { StructuredItem } from '../../protocol/page.ts';
import type { PageScan } from './scan.ts';

/** Whom a page is about, and who says so. On an official site they are one. */
export interface Subject {
  /** Best first. */
  candidates: NameCandidate[];
  subject: NameCandidate | null;
  /** Candidates that are the subject under another spelling, the subject included. */
  spellings: NameCandidate[];
  /** A name that the site goes by and that is not the subject's. */
  publisher: NameCandidate | null;
  /** How many other businesses of the profile's kind the page names. */
  otherNames: number;
  /** What structured data says of the subject, and of no neighbour. */
  declared: StructuredItem['values'];
}

export function identify(scan: PageScan): Subject {
  const named = namedBusinesses(scan);
  const candidates = gatherCandidates(scan, [...named.values()]).sort((a, b) => b.score - a.score);
  const subject = candidates.find(canBeSubject) ?? null;
  const spellings = candidates.filter(
    ({ phrase }) => subject && namesOverlap(phrase.text, subject.phrase.text),
  );
  const ownKey = subject?.phrase.namesBusiness ? nameKey(subject.phrase.text) : null;
  const otherNames = [...named.keys()].filter((key) => ownKey === null || !key.includes(ownKey)).length;
  const others = candidates.filter((other) => !spellings.includes(other) && siteNameStrength(other) > 0);
  return {
    candidates,
    subject,
    spellings,
    otherNames,
    declared: declaredOf(scan, subject),
    publisher: others.sort((a, b) => siteNameStrength(b) - siteNameStrength(a))[0] ?? null,
  };
}

function declaredOf({ described }: PageScan, subject: NameCandidate | null): StructuredItem['values'] {
  const isSubjects = ({ values: { name } }: StructuredItem): boolean =>
    name === undefined || (subject !== null && namesOverlap(name, subject.phrase.text));
  return described.find(isSubjects)?.values ?? {};
}

function canBeSubject({ phrase, sources, score }: NameCandidate): boolean {
  if (isPublisherName(phrase) && !phrase.namesBusiness && !sources.has('structured')) return false;
  return score > (sources.size === 1 && sources.has('logo') ? 1 : 0.25);
}

/** How firmly a name is the site's own. */
export function siteNameStrength({ sources, urlMatch, phrase }: NameCandidate): number {
  const signs = [sources.has('siteName'), sources.has('copyright'), urlMatch >= 0.8];
  const isBranded =
    [sources.has('title'), sources.has('logo'), isPublisherName(phrase)].filter(Boolean).length >= 2;
  return signs.filter(Boolean).length + Number(isBranded);
}

/** The business's name, then its other spellings. */
export function namesOf({ candidates, subject, spellings }: Subject, isOwnPage: boolean): string[] {
  if (!subject) return [];
  if (!isOwnPage && !subject.phrase.namesBusiness && siteNameStrength(subject) > 0) {
    // The best-attested name on a publisher's page may be the publisher's own.
    const described = candidates.find((other) => other.score > 0 && siteNameStrength(other) === 0);
    if (described) return [described.phrase.text];
  }
  const isAlias = (other: NameCandidate): boolean =>
    other.score > 0 &&
    (spellings.includes(other)
      ? namesMatch(other.phrase.text, subject.phrase.text)
      : isOwnPage && other.phrase.namesBusiness && siteNameStrength(other) > 0);
  return [subject, ...candidates.filter((other) => other !== subject && isAlias(other))].map(
    ({ phrase }) => phrase.text,
  );
}
