import type { VerdictKind } from '../protocol/verdict.ts';
import type { FocusPlan, Strategy } from './plan.ts';

/** A fetched page, as the focus needs it. */
export interface Visit {
  url: string;
  /** Links followed from a seed to get here. */
  depth: number;
  /** As stored with the link that led here. Null for a seed or a sitemap's entry. */
  clues: string | null;
  /** 0 to 1: the model's probability of the focus classes, or the judgement's relevance. */
  relevance: number;
  /** The page's own verdict, in a crawl after a kind of business. */
  kind?: VerdictKind;
}

/** What the frontier stores with a link. The highest priority is fetched first, and the oldest among equals. */
export interface RankedLink {
  priority: number;
  clues: string;
}

export interface FocusState {
  version: 1;
  visits: number;
}

export interface Focus {
  /** Learns from a page, and returns the function that ranks its links. Null means: do not follow. */
  visit(visit: Visit): (clues: string) => RankedLink | null;
  /** Learns that a link led to no page: an error, or a file of another kind. */
  miss(clues: string): void;
  /** The priority of a link with no page behind it, such as a sitemap's entry. Seeds go before everything. */
  rankBare(url: string, depth: number): RankedLink;
  /** A waiting link's priority by what is known now. */
  priority(clues: string): number;
  /** How many waiting links to rescore now, going round the frontier. Mostly 0; ask after each visit. */
  takeRescoreBudget(): number;
  /** Plain JSON. Saving it every few seconds is enough: an older state only forgets a few visits. */
  state(): FocusState;
}

export function createFocus(strategy: Strategy, _plan: FocusPlan, saved?: FocusState): Focus {
  let visits = saved?.visits ?? 0;
  const ranked = (priority: number): RankedLink => ({ priority, clues: String(priority) });
  return {
    visit({ depth, relevance }) {
      visits++;
      if (strategy === 'breadth-first') return () => ranked(-depth - 1);
      if (strategy === 'best-first') return () => ranked(relevance);
      return (clues) => ranked(relevance - depth - Number(clues) / 100);
    },
    miss() {},
    rankBare: (_url, depth) => ranked(-depth),
    priority: Number,
    takeRescoreBudget: () => 0,
    state: () => ({ version: 1, visits }),
  };
}
