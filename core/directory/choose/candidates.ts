import { domainOf, pathOf, pathsOf } from '../../sites/site.ts';
import { isCandidate, type Claim, type CandidateFacts, type CandidateClaim } from '../claims/claim.ts';
import { mayBeCopied } from '../claims/copies.ts';
import { linkedPaths, candidatePaths } from '../claims/claim-keys.ts';
import { distinct, groupBy, overlaps, shortestFirst } from '../../lists.ts';

/** A site that might be the establishment's own, with the links to it. */
export interface LinkedCandidate {
  claim: CandidateClaim;
  facts: CandidateFacts;
  /** All its claims: a chain's several pages for one hotel, a site and its blog. */
  family: CandidateClaim[];
  votes: Vote[];
  listings: number;
}

export interface Vote {
  claim: Claim;
  /** The link leads to an address that the site has left. */
  viaOldAddress: boolean;
}

export const FORMS: CandidateFacts['form'][] = ['whole', 'tenant', 'branch'];

export function candidatesIn(claims: Claim[]): LinkedCandidate[] {
  const offers = claims.filter(isCandidate);
  const wholeDomains = offers.filter(({ facts }) => facts.form === 'whole').map(({ domain }) => domain);
  const ownDomains = offers
    .filter(({ kind, facts }) => kind === 'site' && facts.form === 'whole')
    .map(({ domain }) => domain);
  const voters = claims.filter(
    ({ kind, domain, links }) => kind !== 'correction' && links.length > 0 && !ownDomains.includes(domain),
  );
  const votersTo = groupBy(voters, (voter) => distinct(linkedPaths(voter)));
  const families = groupBy(offers, ({ kind, domain, facts }) => [
    kind === 'site' && !wholeDomains.includes(domain) ? facts.site : domain,
  ]);
  return [...families.values()].flatMap((members) => {
    const votesOf = new Map(members.map((member) => [member, votesFor(member, votersTo)]));
    const rank = (member: CandidateClaim): number =>
      (member.facts.unread ? 20 : 0) +
      FORMS.indexOf(member.facts.form) * 2 -
      Number(votesOf.get(member)?.length !== 0) -
      10 * Number(member.facts.label === 'official' && member.kind === 'page' && wholeDomains.length === 0);
    const family = members.toSorted((a, b) => rank(a) - rank(b) || shortestFirst(a.facts.site, b.facts.site));
    const [claim] = family;
    const votes = [...votesOf.values()].flat();
    return claim ? [{ claim, facts: claim.facts, family, votes, listings: countListings(votes) }] : [];
  });
}

function votesFor(candidate: CandidateClaim, votersTo: Map<string, Claim[]>): Vote[] {
  const { domain, facts } = candidate;
  // A list often links to a chain's or an owner's front page for each of its houses.
  const takesFrontPage = facts.form === 'branch' && (facts.brand || facts.ownness >= 0.7);
  const paths = [...candidatePaths(candidate), ...(takesFrontPage ? [domain] : [])];
  return distinct(paths.flatMap((path) => votersTo.get(path) ?? [])).flatMap((claim) => {
    if (claim.domain === domain) return [];
    const linked = linkedPaths(claim);
    const isDirect =
      linked.includes(facts.site) || (takesFrontPage && claim.links.some((link) => pathOf(link) === domain));
    const entrance = facts.entrances.find(({ path }) => linked.includes(path));
    return isDirect || entrance ? [{ claim, viaOldAddress: !isDirect && entrance?.moved === true }] : [];
  });
}

export const areCopies = (a: LinkedCandidate, b: LinkedCandidate): boolean => mayBeCopied(a.claim, b.claim);

/** Two sites of their own that each speak as the establishment. One may be a reworded copy. */
export const areClaimants = (a: LinkedCandidate, b: LinkedCandidate): boolean =>
  [a, b].every(
    ({ claim, facts }) => claim.kind === 'site' && facts.form === 'whole' && facts.ownness >= 0.7,
  ) &&
  !booksThrough(a, b) &&
  !booksThrough(b, a);

/** Whether the site sends its guests to the other to book. */
export function booksThrough(site: LinkedCandidate, other: LinkedCandidate): boolean {
  const links = site.family.flatMap(({ facts }) => facts.bookingLinks);
  const isLinked = (link: string): boolean =>
    domainOf(link) === other.claim.domain &&
    (other.facts.form === 'branch' || pathsOf(link).includes(other.facts.site));
  return site !== other && links.some(isLinked) && !areCopies(site, other);
}

export const isChainPage = ({ facts }: LinkedCandidate): boolean => facts.host === 'chain' || facts.brand;

/** Whether any of the links leads into the site. */
export const leadsTo = (links: string[], site: LinkedCandidate): boolean =>
  overlaps(links.flatMap(pathsOf), site.family.flatMap(candidatePaths));

/** Whether `site` links to `other` as another language of itself. */
export const isAlternateOf = (other: LinkedCandidate, site: LinkedCandidate): boolean =>
  leadsTo(
    site.family.flatMap(({ facts }) => facts.alternates ?? []),
    other,
  );

/** Publishers that give the link with the establishment's phone or address. Link farms seldom trouble to. */
const countListings = (votes: Vote[]): number =>
  distinct(votes.filter(({ claim }) => claim.kind !== 'link').map(({ claim }) => claim.domain)).length;
