import { groupBy, distinct, overlaps, present } from '../../lists.ts';
import type { Candidate, Harm } from '../../protocol/establishment.ts';
import { mayBeOwnAddress } from '../../sites/own-address.ts';
import { domainOf, pathOf, pathsOf, siteOf } from '../../sites/site.ts';
import { candidatePaths } from '../claims/claim-keys.ts';
import { areCopies, booksThrough } from './candidates.ts';
import type { Choice } from './choose-site.ts';
import type { WeighedCandidate } from './weigh-candidates.ts';

const MOST_CANDIDATES = 40;
const MOST_LINKS_SHOWN = 10;
const ROLES: Candidate['role'][] = ['official', 'gone', 'copy', 'rival', 'booking-engine', 'third-party'];

/** The candidates as an entry keeps them, each with its role. */
export function candidatesOf(choice: Choice): Candidate[] {
  const { all, own, confirmed } = choice;
  const weighed = distinct([...own, ...all]).flatMap((candidate) => {
    const shared = roleOf(candidate, choice);
    const linkedFrom = present(candidate.support.independent.map(({ url }) => url)).slice(
      0,
      MOST_LINKS_SHOWN,
    );
    return candidate.family
      .slice(0, 6)
      .map(({ facts: { site, unread, fingerprint }, url }, at): Candidate => ({
        site,
        url,
        linkedFrom: at === 0 ? linkedFrom : [],
        ...shared,
        ...(unread && { unread }),
        ...(at === 0 &&
          !unread &&
          confirmed.includes(candidate) && { fingerprint, booksAt: bookingDomains(candidate) }),
      }));
  });
  const known = all.flatMap(({ family }) => family.flatMap(candidatePaths));
  const linked = [...languageLinks(choice), ...engineLinks(choice)].filter(
    ({ url }) => !overlaps(pathsOf(url), known),
  );
  const bySite = groupBy([...weighed, ...linked], ({ site }) => [site]);
  return present([...bySite.values()].map(([first]) => first))
    .sort((a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role))
    .slice(0, MOST_CANDIDATES);
}

function roleOf(
  candidate: WeighedCandidate,
  choice: Choice,
): Pick<Candidate, 'role' | 'confirmed' | 'vouched' | 'harm'> {
  const { own, confirmed, vouched, eligible, all } = choice;
  const { facts, claim, votes } = candidate;
  if (own.includes(candidate)) {
    return {
      role: 'official',
      confirmed: confirmed.includes(candidate),
      ...(vouched.includes(candidate) && { vouched: true }),
    };
  }
  if (facts.label === 'booking-engine') return { role: 'booking-engine' };
  if (facts.gone) return { role: 'gone' };
  const harm = harmOf(candidate, own);
  const as = (role: Candidate['role']): Pick<Candidate, 'role' | 'harm'> => ({ role, ...(harm && { harm }) });
  if (own.some((site) => areCopies(candidate, site))) return as('copy');
  if (!facts.label && !isPortal(candidate) && own.some((site) => booksThrough(site, candidate))) {
    return { role: 'booking-engine' };
  }
  if (eligible.includes(candidate)) return as('rival');
  if (facts.host === 'booking-engine' && !facts.label) return { role: 'booking-engine' };
  if (facts.label || candidate.hosting === 'agent' || isPortal(candidate)) return as('third-party');
  const isRecorded = votes.some((vote) => vote.claim.kind === 'record');
  const mayBeSite =
    claim.kind === 'site' && facts.form !== 'branch' && all.every(({ support }) => !support.backed);
  return as(isRecorded || mayBeSite ? 'rival' : 'third-party');
}

/** The sign that a site is against the establishment's interest, and not just a second site of its own. */
function harmOf(candidate: WeighedCandidate, own: WeighedCandidate[]): Harm | null {
  const { facts, support, hosting, shape, phoneDiffers, votes } = candidate;
  if (facts.label) return 'label';
  if (phoneDiffers) return 'phone';
  const isOneOfMany = facts.form === 'branch' && facts.crowded && !facts.brand;
  if (hosting === 'agent' || shape === 'reseller' || facts.affiliate || isPortal(candidate) || isOneOfMany)
    return 'reseller';
  // Several sites promote it, and none of them counts.
  if (support.pushed || (votes.length >= 2 && !support.backed && support.independent.length === 0))
    return 'ring';
  const usual = own.flatMap((site) => [site.claim.domain, ...bookingDomains(site)]);
  const diverts = bookingDomains(candidate).some((domain) => !usual.includes(domain));
  return diverts && own.some((site) => areCopies(candidate, site)) ? 'booking-link' : null;
}

const bookingLinks = ({ family }: WeighedCandidate): string[] =>
  family.flatMap(({ facts }) => facts.bookingLinks);
const bookingDomains = (site: WeighedCandidate): string[] => distinct(bookingLinks(site).map(domainOf));

/** Official sites link to portals too, and that makes no portal their booking engine. */
const isPortal = ({ facts }: WeighedCandidate): boolean =>
  facts.host === 'portal' || (facts.market && facts.host !== 'booking-engine');

/** Other languages that were not fetched. Each is an own site once it reads as the same establishment. */
function languageLinks({ own, confirmed }: Choice): Candidate[] {
  return own.flatMap((from) =>
    from.family
      .flatMap(({ facts }) => facts.alternates ?? [])
      .filter((url) => mayBeOwnAddress(url, from.claim.profile))
      .map((url): Candidate => ({
        site: siteOf(url),
        url,
        role: 'official',
        linkedFrom: [from.claim.url],
        unread: true,
        confirmed: false,
        ...(confirmed.includes(from) && { vouched: true }),
      })),
  );
}

/** Booking links to pages that were not fetched. One to a bare shared host would claim all its customers. */
function engineLinks({ own, all }: Choice): Candidate[] {
  const portals = all.filter(isPortal).map(({ claim }) => claim.domain);
  return distinct(own.flatMap(bookingLinks))
    .filter(
      (url) =>
        pathOf(url) !== domainOf(url) && !portals.includes(domainOf(url)) && !/[?&](aid|aff\w*)=/.test(url),
    )
    .map((url) => ({ site: pathOf(url), url, role: 'booking-engine', linkedFrom: [] }));
}
