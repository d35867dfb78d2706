import { domainOf, pathOf, pathsOf } from '../../sites/site.ts';
import { isCandidate, type Claim, type CandidateFacts, type CandidateClaim } from '../claims/claim.ts';
import { mayBeCopied } from '../claims/fingerprint.ts';
import { linkedPaths, candidatePaths } from '../claims/claim-keys.ts';
import { keyOfName } from '../../identity/likeness.ts';
import { distinct, groupBy, shortestFirst } from '../../lists.ts';
import type { Findings } from './reputation.ts';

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

const FORMS: CandidateFacts['form'][] = ['whole', 'tenant', 'branch'];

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

/** Publishers that give the link with the establishment's phone or address. Link farms seldom trouble to. */
const countListings = (votes: Vote[]): number =>
  distinct(votes.filter(({ claim }) => claim.kind !== 'link').map(({ claim }) => claim.domain)).length;

const formRank = (candidate: LinkedCandidate): number =>
  isChainPage(candidate) ? 0 : FORMS.indexOf(candidate.facts.form);

function outranks(other: LinkedCandidate, candidate: LinkedCandidate): boolean {
  if (other.facts.form === 'branch' && !isChainPage(other)) return false;
  if (other === candidate || other.facts.gone) return false;
  // Links may be a farm's, so they do not rank a site under its copy unless it has none.
  if (
    areCopies(other, candidate) &&
    (candidate.votes.length > 0 || other.listings === 0 || formRank(candidate) === 0)
  )
    return false;
  const lead = other.listings - candidate.listings;
  const [form, otherForm] = [formRank(candidate), formRank(other)];
  if (otherForm < form) return lead >= 0 || other.listings > 0;
  return otherForm === form && lead > 0;
}

/** What these candidates show about the domains involved. It rests on the claims alone, never on reputations. */
export function findingsAmong(candidates: LinkedCandidate[]): Map<Claim, Findings> {
  const findings = new Map<Claim, Findings>();
  const of = (claim: Claim): Findings =>
    findings.get(claim) ?? (findings.set(claim, { promotes: [], hosts: null }).get(claim) as Findings);
  const mayBeOriginal = (candidate: LinkedCandidate): boolean =>
    candidate.claim.kind === 'site' || isChainPage(candidate);
  const beaten = new Set(
    candidates.filter((candidate) => candidates.some((other) => outranks(other, candidate))),
  );
  // One copy on a shared host disputes a site. A host of unlinked mirrors would dispute every site in town.
  const isCrowdedOut = (other: LinkedCandidate): boolean => beaten.has(other) && other.facts.crowded;
  for (const candidate of candidates) {
    const { claim, facts, votes } = candidate;
    const outranked = beaten.has(candidate);
    if (facts.form !== 'whole')
      of(claim).hosts = { name: keyOfName(claim.name ?? ''), outranked, linked: candidate.listings > 0 };
    const isCopied =
      votes.length > 0 &&
      candidates.some(
        (other) =>
          other !== candidate &&
          mayBeOriginal(other) &&
          !isCrowdedOut(other) &&
          (areCopies(other, candidate) || areClaimants(other, candidate)),
      );

    // However many subdomains a reseller has, linking to them is promoting one host.
    const isSubdomain = facts.site.endsWith(`.${claim.domain}`);
    for (const vote of votes) {
      const { promotes } = of(vote.claim);
      if (mayBeOriginal(candidate) && claim.trade > -0.5)
        promotes.push({ site: isSubdomain ? claim.domain : facts.site, contested: outranked || isCopied });
    }
  }
  return findings;
}
