import { effectsOf, logOdds, measure, type Values } from '../weights/signal.ts';
import { gatherCandidates, type NameCandidate } from './name-candidates.ts';
import { nameSignals } from './name-signals.ts';
import { isPublisherName, namedBusinesses } from './named-businesses.ts';
import { nameKey, namesMatch, namesOverlap } from '../../identity/names.ts';
import type { StructuredItem } from '../../protocol/page.ts';
import type { PageScan } from './scan.ts';

export interface RankedName extends NameCandidate {
  measured: Values;
  score: number;
}

/** Whom a page is about, and who says so. On an official site they are one. */
export interface Subject {
  /** Best first. */
  candidates: RankedName[];
  subject: RankedName | null;
  /** Candidates that are the subject under another spelling, the subject included. */
  spellings: RankedName[];
  /** A name that the site goes by and that is not the subject's. */
  publisher: RankedName | null;
  /** How many other businesses of the profile's kind the page names. */
  otherNames: number;
  /** What structured data says of the subject, and of no neighbour. */
  declared: StructuredItem['values'];
}

export function identify(scan: PageScan, adjustments: Values): Subject {
  const named = namedBusinesses(scan);
  const candidates = rank(gatherCandidates(scan, [...named.values()]), scan, adjustments);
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

function rank(all: NameCandidate[], scan: PageScan, adjustments: Values): RankedName[] {
  const ranked = all.map((name) => {
    const measured = measure(nameSignals, { scan, others: all.filter((other) => other !== name), ...name });
    return { measured, score: logOdds(effectsOf(nameSignals, measured, adjustments)), ...name };
  });
  return ranked.sort((a, b) => b.score - a.score);
}

function declaredOf({ described }: PageScan, subject: NameCandidate | null): StructuredItem['values'] {
  const isSubjects = ({ values: { name } }: StructuredItem): boolean =>
    name === undefined || (subject !== null && namesOverlap(name, subject.phrase.text));
  return described.find(isSubjects)?.values ?? {};
}

function canBeSubject({ phrase, sources, score }: RankedName): boolean {
  if (
    isPublisherName(phrase) &&
    !phrase.namesBusiness &&
    !sources.has('structured') &&
    !sources.has('listed')
  )
    return false;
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
  const isStated = subject.sources.has('listed') || subject.sources.has('structured');
  if (!isOwnPage && !isStated && !subject.phrase.namesBusiness && siteNameStrength(subject) > 0) {
    // The best-attested name on a publisher's page may be the publisher's own.
    const described = candidates.find((other) => other.score > 0 && siteNameStrength(other) === 0);
    if (described) return [described.phrase.text];
  }
  const isAlias = (other: RankedName): boolean =>
    other.score > 0 &&
    (spellings.includes(other)
      ? namesMatch(other.phrase.text, subject.phrase.text)
      : isOwnPage && other.phrase.namesBusiness && siteNameStrength(other) > 0);
  return [subject, ...candidates.filter((other) => other !== subject && isAlias(other))].map(
    ({ phrase }) => phrase.text,
  );
}
