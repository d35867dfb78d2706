import type { PageSummary } from '../summarise/summarise-page.ts';
import type { DomainReputation } from './reputation.ts';

/** What deciding on one establishment needs to know of the rest of the directory. */
export interface DirectoryView {
  reputationOf(domain: string): DomainReputation;
  /** Where an address led when it was fetched, and the page there. Unfetched, it leads to itself and no page. */
  visit(url: string): { url: string; page: PageSummary | null };
  /** Whether an address was an establishment's site before it began to lead to another site. */
  hasMoved(url: string): boolean;
}
