import type { ReasonCode } from '../../messages/describe-reason.ts';
import { isPublisherName } from '../analysis/name-score.ts';
import type { PageAnalysis } from '../analysis/analyse-page.ts';

export interface Signal {
  /** The weight before any training, in log odds of "yes". Training is pulled back toward it. */
  prior: number;
  /** From 0 to 1. */
  measure: (seen: PageAnalysis) => number | boolean;
  /** What to tell a traveller when the signal helped to decide. */
  reason?: ReasonCode;
}

export type Signals = Record<string, Signal>;

/** 0 up to `from`, 1 from `to` on, and a straight line between. */
export const ramp = (value: number, from: number, to: number): number =>
  Math.min(1, Math.max(0, (value - from) / (to - from)));

export const hasType = ({ page }: PageAnalysis, types: RegExp): boolean =>
  page.structured.some((item) => item.types.some((type) => types.test(type)));

export const isArticle = (seen: PageAnalysis): boolean =>
  hasType(seen, /^(NewsArticle|BlogPosting)$/) || /(?:^|\/)20\d\d[/-]\d\d/.test(seen.address.steps.join('/'));

/** The site signs its pages with the name of one business of the profile's kind. */
export const isSignedByBusiness = ({ candidates }: PageAnalysis): boolean =>
  candidates.some(
    ({ phrase, sources }) =>
      (sources.has('copyright') || sources.has('siteName')) &&
      phrase.namesBusiness &&
      !phrase.has('plural', 'pitch') &&
      !isPublisherName(phrase),
  );
