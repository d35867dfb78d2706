import { NO_IDENTITY } from '../../identity/identity.ts';
import { siteOfHome } from '../../identity/keys.ts';
import { areAlike, compareNames, namesOf } from '../../identity/likeness.ts';
import { nameMatchesLabel } from '../../identity/names.ts';
import { groupBy, overlaps, present } from '../../lists.ts';
import { knownHostKind } from '../../sites/known-hosts.ts';
import { isFrontPage, mayBeOwnAddress } from '../../sites/own-address.ts';
import { domainOf, pathOf, pathsOf, siteOf } from '../../sites/site.ts';
import { candidatePaths } from '../claims/claim-keys.ts';
import type { CandidateClaim, Claim, GoneCause } from '../claims/claim.ts';
import type { PageSummary } from '../summarise/summarise-page.ts';
import { namesOnPage } from '../survey/site-split.ts';
import type { DirectoryView } from './directory-view.ts';

/** A page with fewer sentences may be a splash page or a script's shell, which shows nothing. */
const TELLING_SENTENCES = 3;

/** Candidates for the sites that records give, and that no page read so far stands for. */
export function unreadSites(claims: Claim[], view: DirectoryView): CandidateClaim[] {
  const read = claims.flatMap(candidatePaths);
  const unread = claims
    .filter(({ kind }) => kind === 'record')
    .flatMap((record) =>
      record.links.filter((url) => !overlaps(pathsOf(url), read)).map((url) => unreadSite(record, url, view)),
    );
  const bySite = groupBy(present(unread), ({ facts }) => [facts.site]);
  return present(
    [...bySite.values()].map((same) => {
      const entrances = same.flatMap(({ facts }) => facts.entrances);
      const first = same.find(({ url }) => isFrontPage(url)) ?? same[0];
      return first && { ...first, facts: { ...first.facts, entrances } };
    }),
  );
}

function unreadSite(record: Claim, given: string, view: DirectoryView): CandidateClaim | null {
  const { url: reached, page } = view.visit(given);
  const url = siteOf(reached) === siteOf(given) ? given : reached;
  const domain = domainOf(url);
  const names = namesOf(record);
  const isNamedForIt = names.some((name) => nameMatchesLabel(name, domain.split('.')[0] ?? '') >= 0.8);
  const isShared = view.reputationOf(domain).sharedPages?.includes(givenPage(given)) && !isNamedForIt;
  const isVouchedFor = record.source === 'import' && record.confirms;
  if (!isVouchedFor && (isShared || !mayBeOwnAddress(url, record.profile))) return null;

  const host = knownHostKind(url, record.profile);
  const isWhole = isFrontPage(url) || (isNamedForIt && host === null);
  const site = isWhole ? siteOf(url) : siteOfHome(url);
  const gone = page && goneCause(page, record);
  // A lodging's site under another name and number is that other lodging's, and was never this one's to lose.
  if (page && !gone && isAnothers(page, record)) return null;
  return {
    ...NO_IDENTITY,
    name: record.name,
    aliases: record.aliases,
    id: `${record.id} ${site}`,
    kind: isWhole ? 'site' : 'page',
    profile: record.profile,
    source: record.source,
    domain,
    url,
    trade: 0,
    links: [],
    facts: {
      unread: true,
      site,
      form: site === domain ? 'whole' : isWhole ? 'tenant' : 'branch',
      ownness: 0,
      host,
      brand: false,
      market: false,
      crowded: false,
      fingerprint: [],
      affiliate: false,
      bookingLinks: [],
      ownDomains: [],
      linkedSites: [],
      entrances: url === given ? [] : [{ path: pathOf(given), moved: false }],
      gone,
      label: null,
    },
  };
}

/** One key for `group.example/`, `/en/` and `/index.html`. */
export const givenPage = (url: string): string => (isFrontPage(url) ? siteOf(url) : pathOf(url));

/** Whether a claim is a record whose every site was visited, and has gone or is someone else's. */
export function givesOnlyStaleSites(claim: Claim, visit: DirectoryView['visit']): boolean {
  const isStale = (url: string): boolean => {
    const { page } = visit(url);
    if (!page) return false;
    const isListing = !isFrontPage(url) && (page.kind === 'list' || page.kind === 'third-party');
    return isListing || goneCause(page, claim) !== null || isAnothers(page, claim);
  };
  return claim.kind === 'record' && claim.links.length > 0 && claim.links.every(isStale);
}

const mentions = (page: PageSummary, record: Claim): boolean =>
  areAlike(namesOnPage(page), namesOf(record)) || overlaps(page.phones, record.phones);

function goneCause(page: PageSummary, record: Claim): GoneCause | null {
  if (page.gone) return page.gone;
  // However short, a page with a number and an address or a trade's name is no shell.
  const showsBusiness =
    page.kind === 'other' && page.phones.length > 0 && (page.address !== null || page.titles[0]?.[1] === -1);
  const isOtherTrade = showsBusiness || (page.tier > 0 && page.fingerprint.length >= TELLING_SENTENCES);
  return isOtherTrade && !mentions(page, record) && isComparable(page, record) ? 'replaced' : null;
}

/** A name in another script may be a translation. */
const isComparable = (page: PageSummary, record: Claim): boolean =>
  compareNames(namesOnPage(page), namesOf(record)) === 'different';

function isAnothers(page: PageSummary, record: Claim): boolean {
  if (page.kind === 'third-party' && page.market) return true;
  if (page.kind === 'list' && !isFrontPage(page.url) && !mentions(page, record)) return true;
  return (
    page.kind === 'official' && page.name !== null && !mentions(page, record) && isComparable(page, record)
  );
}
