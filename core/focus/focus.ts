import { UserError } from '../errors.ts';
import { crawlProblem } from '../messages/english.ts';
import { LearningFocus } from './learning-focus.ts';
import { FOCUS_VERSION, type FocusPlan } from './plan.ts';
import type { Strategy } from '../protocol/crawl.ts';
import type { LinkModelState } from './link-model.ts';
import type { VisitedPage } from './feedback.ts';

/** What the frontier stores with a link. The highest priority is fetched first, and the oldest among equals. */
export interface RankedLink {
  priority: number;
  clues: string;
}

export interface FocusState {
  version: number;
  visits: number;
  model: LinkModelState;
}

export interface Focus {
  /** Learns from a page, and returns the function that ranks its links. Null means: do not follow. */
  visit(visit: VisitedPage): (clues: string) => RankedLink | null;
  /** Ranks a link with no page behind it, such as a sitemap's entry. */
  rankBare(url: string, depth: number): RankedLink;
  /** A waiting link's priority by what is known now. */
  priority(clues: string): number;
  /** How many waiting links to rescore now, going round the frontier. Ask after each visit. */
  takeRescoreBudget(): number;
  /** Plain JSON. Saving it every few seconds is enough: an older state only forgets a few visits. */
  state(): FocusState;
}

export function createFocus(strategy: Strategy, plan: FocusPlan, saved?: FocusState): Focus {
  if (Math.max(plan.version, saved?.version ?? 0) > FOCUS_VERSION) {
    throw new UserError(crawlProblem('newerCrawl'));
  }
  if (strategy === 'focused') return new LearningFocus(plan, saved);
  if (strategy === 'best-first') return fixedFocus((_depth, relevance) => relevance);
  return fixedFocus((depth) => -depth);
}

/** Follows every link, at a priority that its depth and its page's relevance settle once and for all. */
function fixedFocus(priorityOf: (depth: number, relevance: number) => number): Focus {
  const ranked = (priority: number): RankedLink => ({ priority, clues: String(priority) });
  return {
    visit:
      ({ depth, relevance }) =>
      () =>
        ranked(priorityOf(depth + 1, relevance)),
    rankBare: (_url, depth) => ranked(priorityOf(depth, 0)),
    priority: Number,
    takeRescoreBudget: () => 0,
    state: () => ({ version: FOCUS_VERSION, visits: 0, model: [] }),
  };
}
