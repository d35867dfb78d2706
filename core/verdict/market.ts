import type { Reason } from '../protocol/verdict.ts';

const MARKET_REASONS = ['page-portal', 'page-market', 'page-reviews', 'page-other-names'];

/** Official sites link to portals for booking too. What the page is judged by tells a portal from an engine. */
export const readsAsMarket = (reasons: Reason[]): boolean =>
  reasons.some(({ code }) => MARKET_REASONS.includes(code));
