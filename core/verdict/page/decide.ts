import type { ReasonCode } from '../../messages/describe-reason.ts';
import type { VerdictKind } from '../../protocol/verdict.ts';
import type { PageAnalysis } from '../analysis/analyse-page.ts';
import { isArticle, isHeadline, isHome, sellsOwn } from '../analysis/genre.ts';
import { isSignedByBusiness } from '../analysis/signs.ts';
import { isBookingEngine } from '../signals/booking-engine.ts';
import { borrowsBrand, isResellerHost } from '../signals/hosting.ts';
import { isAboutNoOne } from '../signals/many.ts';
import { probability } from '../weights/signal.ts';
import type { Recall } from './lessons.ts';
import { FAINT, type Question } from './questions.ts';

export interface Decision {
  kind: VerdictKind;
  confidence: number;
  relevance: number;
  ownership: number;
  /** Set when a rule held the verdict back from what the odds said. */
  doubt?: ReasonCode;
}

/** Calling someone else's page official does more harm than the reverse, so that takes more certainty. */
const OFFICIAL_FROM = 0.6;
const THIRD_PARTY_UP_TO = 0.45;
/** The log odds that a label gives the page it was made on, and that a search page has of being a list. */
const SURE = 4;
/** Below the relevance of a verdict, but still a page for a crawl to follow. */
const IN_PASSING = 0.4;

/** Asks the questions in turn, and only as far as it must: each later one needs the page's names. */
export function decide(
  seen: PageAnalysis,
  oddsOf: (question: Question) => number,
  recalled: Partial<Record<Question, Recall>>,
): Decision {
  const chance = (question: Question, odds = oddsOf(question)): number =>
    probability(withLesson(odds, recalled[question]));
  const relevance = chance('about');
  const own = relevance < FAINT ? 0.5 : chance('own');
  if (relevance < 0.5) return { kind: 'other', confidence: 1 - relevance, relevance, ownership: own };

  const verdict = (kind: VerdictKind, share: number): Decision => ({
    kind,
    confidence: relevance * share,
    relevance,
    ownership: own,
  });
  const isTaught = (question: Question): boolean => (recalled[question]?.reach ?? 0) > 0.5;
  const many = chance('many', isAboutNoOne(seen) ? SURE : oddsOf('many'));
  const inPassing: Decision = {
    kind: 'other',
    confidence: 1 - IN_PASSING,
    relevance: IN_PASSING,
    ownership: own,
    doubt: 'page-no-subject',
  };
  if (many >= 0.5) return isAdvice(seen) && !isTaught('about') ? inPassing : verdict('list', many);
  const isTaughtEngine = isTaught('many') && recalled.many?.kind === 'booking-engine';
  if (isTaughtEngine || (!recalled.own && isBookingEngine(seen))) return verdict('booking-engine', 1 - many);
  const isNoOnes = !isTaught('about') && hasNoSubject(seen);
  if (own >= OFFICIAL_FROM && !(isNoOnes && isStrangersPost(seen))) {
    const doubt = isTaught('own') ? undefined : doubtOfHost(seen);
    return doubt ? { ...verdict('unsure', (1 - many) / 2), doubt } : verdict('official', (1 - many) * own);
  }
  if (isNoOnes) return inPassing;
  if (own <= THIRD_PARTY_UP_TO) return verdict('third-party', (1 - many) * (1 - own));
  return verdict('unsure', (1 - many) * Math.min(own, 1 - own));
}

/** Draws the odds toward a lesson's answer, never away from it. */
function withLesson(odds: number, lesson: Recall | undefined): number {
  if (!lesson) return odds;
  const target = lesson.answer ? Math.max(odds, SURE) : Math.min(odds, -SURE);
  return odds + (target - odds) * lesson.reach;
}

/** Such a page reads just like the real site, so its words prove nothing. */
function doubtOfHost(seen: PageAnalysis): ReasonCode | undefined {
  if (isResellerHost(seen)) return 'page-reseller';
  return borrowsBrand(seen) ? 'page-borrowed-brand' : undefined;
}

/** Every blog is its author's own site, which does not make it a lodging's. */
const isStrangersPost = (seen: PageAnalysis): boolean =>
  isArticle(seen) &&
  seen.address.kind !== 'chain' &&
  !isSignedByBusiness(seen) &&
  !sellsOwn(seen) &&
  !seen.body.has('voice');

/** Travel advice names a few hotels on its way, and advice on hotels names none. */
function isAdvice(seen: PageAnalysis): boolean {
  const isEssay = isHeadline(seen) && !isHome(seen) && seen.address.kind === null;
  if (!isEssay && !isStrangersPost(seen)) return false;
  const titles = [seen.title, ...seen.headlines];
  if (!titles.some((text) => text.has('title', 'plural', 'topic'))) return true;
  const mentioned = seen.candidates.filter(({ sources }) => sources.has('mention')).length;
  const names = Math.max(seen.otherNames, mentioned);
  const plural = titles.find((text) => text.has('plural'));
  return plural ? names === 0 && !plural.has('index') && isStrangersPost(seen) : names < 3;
}

/** News or advice about the trade, whose best name is only its headline or its publisher. */
function hasNoSubject(seen: PageAnalysis): boolean {
  const { subject, described, body, title, address } = seen;
  if (described.length > 0) return false;
  if (!isArticle(seen))
    return (
      !subject?.phrase.namesBusiness &&
      !body.has('hallmarks') &&
      address.kind === null &&
      seen.content.folded.length > 1000
    );
  const isReview = title.has('guest', 'reviews') || (title.has('pitch') && title.has('sections'));
  if (isReview && body.has('hallmarks', 'guest')) return subject === null;
  if (!subject?.phrase.namesBusiness || 'headline' in subject.measured) return true;
  if ('pitched' in subject.measured) return false;
  const speaksOfStay = body.has('hallmarks', 'guest') || seen.content.distinct('topic') >= 3;
  return !speaksOfStay || !('inTitle' in subject.measured || (subject.measured.repeated ?? 0) >= 0.6);
}
