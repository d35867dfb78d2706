import { areAlike } from '../../identity/likeness.ts';
import { distinct, groupBy, overlaps, present } from '../../lists.ts';
import { fetchProblem } from '../../messages/english.ts';
import { knownHostKind } from '../../sites/known-hosts.ts';
import { domainOf, siteOf } from '../../sites/site.ts';
import type { PageSummary } from '../summarise/summarise-page.ts';
import { namesOnPage } from '../survey/site-split.ts';

/** What the directory holds of an address, and so stands to lose. */
export interface Known {
  names: string[];
  phones: string[];
  /** It is an establishment's own site. */
  isHome: boolean;
  /** What the page said when it was last read. */
  earlier: Pick<PageSummary, 'tier' | 'kind' | 'gone' | 'phones' | 'address'> | null;
}

export interface FoundPage {
  summary: PageSummary;
  title: string;
  fingerprint: string | null;
  thin: boolean;
}

/** A known address that no longer answers as it did. */
export interface Change {
  url: string;
  known: Known;
  /** Where its redirects ended. */
  endUrl: string;
  found: FoundPage | 'not-found' | { problem: string };
}

const TOO_THIN = fetchProblem('tooThin');
const ALIKE = fetchProblem('changedAlike');
/** So many sites that answer show that the network works, however many others have gone. */
export const ENOUGH_ANSWERING = 3;

export const mentions = (page: PageSummary, { names, phones }: Pick<Known, 'names' | 'phones'>): boolean =>
  overlaps(page.phones, phones) || areAlike(namesOnPage(page), names);

/**
 * The changes that are not to be believed, each with a clause that says why. `answering` holds domains that
 * gave their usual pages meanwhile.
 */
export function doubtsAmong(changes: Change[], answering: string[]): Map<Change, string> {
  const doubts = new Map<Change, string>();
  for (const change of changes) {
    const doubt = doubtOf(change);
    if (doubt) doubts.set(change, doubt);
  }
  for (const group of groupBy(changes, marksOf).values()) {
    if (domainsOf(group).length > 1 && !group.every(isItself))
      group.forEach((change) => doubts.set(change, ALIKE));
  }
  const themselves = changes.filter((change) => isItself(change) && !doubts.has(change));
  const witnesses = distinct([...answering, ...domainsOf(themselves)]).length;
  // Sites do die alike, by 404 or at one parking service. That is believed if others live.
  const newlyGone = changes.filter((change) => !change.known.earlier?.gone && goneCause(change));
  for (const group of groupBy(newlyGone, (change) => [goneCause(change)]).values()) {
    const count = domainsOf(group).length;
    if (count > 1 && witnesses < Math.min(ENOUGH_ANSWERING, count / 4))
      group.forEach((change) => doubts.set(change, ALIKE));
  }
  return doubts;
}

const domainsOf = (changes: Change[]): string[] => distinct(changes.map(({ url }) => domainOf(url)));
const pageOf = ({ found }: Change): FoundPage | null =>
  typeof found === 'object' && 'summary' in found ? found : null;
const hasContact = ({ phones, address }: Pick<PageSummary, 'phones' | 'address'>): boolean =>
  phones.length > 0 || address !== null;

function isItself(change: Change): boolean {
  const page = pageOf(change);
  return page !== null && mentions(page.summary, change.known);
}

function goneCause(change: Change): string | null {
  if (change.found === 'not-found') return change.found;
  return knownHostKind(change.endUrl) === 'parking' ? 'parked' : (pageOf(change)?.summary.gone ?? null);
}

/** A change needs positive evidence: the site is gone, is another business's, or is still itself. */
function doubtOf(change: Change): string | null {
  const { url, endUrl, found, known } = change;
  if (found === 'not-found' || goneCause(change)) return null;
  if ('problem' in found) return found.problem;
  const { summary, thin } = found;
  const { earlier } = known;
  if (notesTheWayBack(change) && !isItself(change)) return fetchProblem('login');
  if (!thin) return null;
  if (isItself(change)) {
    const hasLostContact = earlier !== null && hasContact(earlier) && !hasContact(summary);
    const hasLostVoice = earlier?.kind === 'official' && summary.kind !== 'official';
    return (hasLostContact || hasLostVoice) && !summary.frameset ? TOO_THIN : null;
  }
  const hasNothingToLose = siteOf(url) === siteOf(endUrl) && earlier?.tier !== 0;
  return hasNothingToLose || hasContact(summary) ? null : TOO_THIN;
}

/** A network's gate is told where its guest was going, so as to send them on later. */
function notesTheWayBack({ url, endUrl }: Change): boolean {
  const { host } = new URL(url);
  const told = [...new URL(endUrl).searchParams.values()];
  return domainOf(url) !== domainOf(endUrl) && told.some((value) => value.includes(`//${host}`));
}

/** What a network's page would have in common with itself at other addresses, though it may echo the address. */
function marksOf(change: Change): string[] {
  const page = pageOf(change);
  if (!page || goneCause(change)) return [];
  const { url, endUrl } = change;
  const title = page.title.replaceAll(new URL(url).hostname, '');
  return present([
    siteOf(url) === siteOf(endUrl) ? null : `to ${endUrl.replace(/\?.*/, '')}`,
    page.fingerprint && `text ${page.fingerprint}`,
    title && !isItself(change) ? `title ${title} ${page.summary.phones.join()}` : null,
  ]);
}
