import type { Crawl, RenderMode } from '../../../core/protocol/crawl.ts';
import type { Failure } from '../../net/failure.ts';
import type { HeaderMap } from '../../net/headers.ts';
import type { RobotsRules } from '../../net/robots.ts';
import type { PackedAnswer } from '../../pages/packing.ts';
import type { RendererOptions } from '../../render/renderer.ts';
import type { Analysis, AnalysisSetup } from './analysis.ts';

/** One request to a crawled site, and the reading of its answer. Like its result, it is plain data. */
export interface Visit {
  purpose: 'page' | 'sitemap' | 'robots';
  url: string;
  allowPrivate: boolean;
  headers: HeaderMap;
  /** The host's gap, which the coordinator has kept. A visitor that repeats a request must keep it too. */
  gapMs: number;
  /** The stored copy, which is read in place of an answer that says "not modified". */
  stored?: PackedAnswer;
  /** `delayMs` is the crawl's own gap, which the requests of a page's scripts keep. */
  render?: { mode: RenderMode; crawl: string; delayMs: number };
}

export interface PageResult extends PackedAnswer {
  kind: 'page';
  isPrivate: boolean;
  bytes: number;
  analysis: Analysis;
  /** What went wrong when its scripts were run. */
  scriptProblem?: string;
}

export interface RedirectResult {
  kind: 'redirect';
  isPrivate: boolean;
  target: string;
  headers: HeaderMap;
  retryAfterMs: number | null;
}

export interface SitemapResult {
  kind: 'sitemap';
  isPrivate: boolean;
  pages: string[];
  sitemaps: string[];
}

export interface FailureResult extends Failure {
  kind: 'failure';
  /** Null when no answer came, or it could not be read. */
  status: number | null;
  retryAfterMs: number | null;
}

export interface RobotsResult {
  kind: 'robots';
  isPrivate: boolean;
  rules: RobotsRules;
}

export type VisitResult = PageResult | RedirectResult | SitemapResult | RobotsResult | FailureResult;

/**
 * Does everything that touches a crawled site, and reads what comes back. It follows no redirect and keeps
 * no delay: the frontier, politeness and the store stay with the coordinator.
 */
export interface Visitor {
  /**
   * A site's fault is a result; a rejection ends the run, with the visit still to do. `onAnswered` may be
   * called once a page has arrived whole, which frees its host while the page is read.
   */
  visit(visit: Visit, onAnswered?: () => void): Promise<VisitResult>;
  /** Gives up the visits in flight, whose promises may reject or never settle. */
  close(): Promise<void>;
}

/** Passed in by whoever runs a crawl, so that the crawler need not know of queues. */
export type OpenVisitor = (crawl: Crawl, setup: AnalysisSetup, options: RendererOptions) => Promise<Visitor>;
