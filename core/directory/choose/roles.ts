import type { Candidate } from '../../protocol/establishment.ts';
import { knownHostKind } from '../../sites/known-hosts.ts';
import { domainOf, pathOf, pathsOf } from '../../sites/site.ts';
import type { Choice, WeighedCandidate } from './choose-site.ts';
import type { Claim } from '../claims/claim.ts';
import { areCopies, booksThrough } from './candidates.ts';
import { siteOfHome } from '../../identity/keys.ts';
import { distinct, groupBy, overlaps, present } from '../../lists.ts';

const MOST_CANDIDATES = 40;
const MOST_LINKS_SHOWN = 10;
const ROLES: Candidate['role'][] = ['official', 'gone', 'copy', 'rival', 'booking-engine', 'third-party'];

export function candidatesOf(claims: Claim[], choice: Choice, officialUrl: string | null): Candidate[] {
  const seen = choice.all.flatMap((candidate) => {
    const role = roleOf(candidate, choice);
    const linkedFrom = present(candidate.support.independent.map(({ url }) => url)).slice(
      0,
      MOST_LINKS_SHOWN,
    );
    return candidate.family
      .slice(0, 6)
      .map(({ facts, url }, at) => ({ site: facts.site, url, role, linkedFrom: at === 0 ? linkedFrom : [] }));
  });
  const isUnseen = (url: string): boolean =>
    !overlaps(
      pathsOf(url),
      choice.all.flatMap(({ family }) =>
        family.flatMap(({ facts }) => [facts.site, ...facts.entrances.map(({ path }) => path)]),
      ),
    );
  const recorded = claims
    .filter(({ kind }) => kind === 'record')
    .flatMap(({ links }) => links)
    .filter((url) => isUnseen(url) && (url === officialUrl || [null, 'chain'].includes(knownHostKind(url))));
  const unseen = [
    ...recorded.map((url): Candidate => ({
      site: siteOfHome(url),
      url,
      role: url === officialUrl ? 'official' : 'rival',
      linkedFrom: [],
    })),
    ...engineLinks(choice)
      .filter(isUnseen)
      .map((url): Candidate => ({ site: pathOf(url), url, role: 'booking-engine', linkedFrom: [] })),
  ];
  const bySite = groupBy([...seen, ...unseen], ({ site }) => [site]);
  return present([...bySite.values()].map(([first]) => first))
    .sort((a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role))
    .slice(0, MOST_CANDIDATES);
}

function roleOf(candidate: WeighedCandidate, { official, eligible, all }: Choice): Candidate['role'] {
  const { facts, claim } = candidate;
  if (candidate === official) return 'official';
  if (facts.label === 'booking-engine') return 'booking-engine';
  if (facts.gone) return 'gone';
  if (official && areCopies(candidate, official)) return 'copy';
  if (official && !facts.label && booksThrough(official, candidate) && !isPortal(candidate))
    return 'booking-engine';
  if (eligible.includes(candidate)) return 'rival';
  if (facts.host === 'booking-engine' && !facts.label) return 'booking-engine';
  const mayBeSite =
    claim.kind === 'site' && !facts.label && candidate.hosting !== 'agent' && facts.form !== 'branch';
  return mayBeSite && all.every(({ support }) => !support.backed) ? 'rival' : 'third-party';
}

/** Official sites link to portals too, and that makes no portal their booking engine. */
const isPortal = ({ facts }: WeighedCandidate): boolean =>
  facts.host === 'portal' || (facts.market && facts.host !== 'booking-engine');

/** Booking links to pages that were not fetched. One to a bare shared host would claim all its customers. */
function engineLinks({ official, all }: Choice): string[] {
  const portals = all.filter(isPortal).map(({ claim }) => claim.domain);
  const links = official?.family.flatMap(({ facts }) => facts.bookingLinks) ?? [];
  return distinct(links).filter(
    (url) =>
      pathOf(url) !== domainOf(url) && !portals.includes(domainOf(url)) && !/[?&](aid|aff\w*)=/.test(url),
  );
}
