import type { Reason } from '../protocol/verdict.ts';
import type { PageScan } from './analysis/scan.ts';

const MARKET_REASONS = ['page-portal', 'page-market', 'page-reviews', 'page-other-names'];

/** Official sites link to portals for booking too. What the page is judged by tells a portal from an engine. */
export const readsAsMarket = (reasons: Reason[]): boolean =>
  reasons.some(({ code }) => MARKET_REASONS.includes(code));

export const hasMarketMenu = ({ links }: PageScan): boolean =>
  links.slice(0, 30).some(({ label }) => label.has('market', 'plural'));

/** "Not the official site", "we earn a commission". */
export const disclaimsAtFoot = ({ page, read }: PageScan): boolean =>
  read(page.lines.slice(-25).join('\n').slice(-1500)).has('disclaimer');
