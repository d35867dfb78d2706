import { namesOf } from '../../identity/likeness.ts';
import { hasArea } from '../../identity/identity.ts';
import { subdomainShape } from '../../identity/reseller-shape.ts';
import { overlaps } from '../../lists.ts';
import type { Claim } from '../claims/claim.ts';
import type { Cluster } from '../cluster/cluster-claims.ts';
import { areClaimants, areCopies, isAlternateOf, type LinkedCandidate } from './candidates.ts';
import type { DirectoryView } from './directory-view.ts';
import type { DomainReputation } from './reputation.ts';
import { supportOf, type Support } from './support.ts';

export interface WeighedCandidate extends LinkedCandidate {
  support: Support;
  hosting: DomainReputation['hosting'];
  /** Its phone is not the one that independent sources give. */
  phoneDiffers: boolean;
  /** A subdomain of a reseller, or of a domain that serves unrelated lodgings. No record confirms either. */
  shape: 'reseller' | 'shared' | null;
}

export function weighCandidates(
  candidates: LinkedCandidate[],
  { claims, foreignPhones }: Cluster,
  { reputationOf }: DirectoryView,
): WeighedCandidate[] {
  const hasOwnDomain = candidates.some(
    ({ facts }) => facts.form === 'whole' && facts.ownness >= 0.7 && !facts.gone,
  );
  const supported = candidates.map((candidate) => {
    const shape = shapeOf(candidate, reputationOf(candidate.claim.domain));
    // Anyone may edit a map, while a register has its addresses from the lodgings themselves.
    const isMapsWord = ({ kind, source }: Claim): boolean =>
      kind === 'record' && source !== 'register' && source !== 'import';
    const isRepeat =
      hasOwnDomain &&
      candidate.facts.form !== 'whole' &&
      reputationOf(candidate.claim.domain).hosting === 'agent';
    const votes = candidate.votes.filter(
      ({ claim }) => !((shape === 'reseller' || isRepeat) && isMapsWord(claim)),
    );
    const hasTwin = candidates.some((other) => isTwinOf(other, candidate, reputationOf));
    return { ...candidate, shape, support: supportOf(votes, reputationOf, hasTwin) };
  });
  const witnesses = witnessesAmong(claims, supported, reputationOf);
  return supported.map((candidate) => ({
    ...candidate,
    hosting: candidate.facts.form === 'whole' ? null : reputationOf(candidate.claim.domain).hosting,
    phoneDiffers: phoneDiffers(candidate.claim, witnesses, foreignPhones),
  }));
}

function shapeOf({ claim, facts }: LinkedCandidate, reputation: DomainReputation): WeighedCandidate['shape'] {
  const shape = facts.brand ? null : subdomainShape(claim.url, namesOf(claim));
  if (shape !== 'tenant') return shape;
  return reputation.hasTenants && reputation.hosting !== 'home' ? 'shared' : null;
}

/** A like site that could be the original, as a reseller's could not. */
function isTwinOf(
  other: LinkedCandidate,
  candidate: LinkedCandidate,
  reputationOf: DirectoryView['reputationOf'],
): boolean {
  const { claim, facts, votes } = other;
  if (other === candidate || claim.kind !== 'site' || facts.form === 'branch') return false;
  if (reputationOf(claim.domain).hosting === 'agent' || isAlternateOf(candidate, other)) return false;
  if (areCopies(other, candidate)) return true;
  return areClaimants(other, candidate) && !(isAlternateOf(other, candidate) && votes.length === 0);
}

/** The claims whose word on the phone number is not a candidate's own, or its promoters'. */
function witnessesAmong(
  claims: Claim[],
  candidates: (LinkedCandidate & { support: Support })[],
  reputationOf: DirectoryView['reputationOf'],
): Claim[] {
  const voters = candidates.flatMap(({ votes }) => votes.map(({ claim }) => claim.domain));
  const isPartial = (domain: string): boolean =>
    voters.includes(domain) && reputationOf(domain).breadth === 0;
  const rings = candidates.flatMap(({ support }) => support.ring.map(({ domain }) => domain));
  return claims.filter(
    ({ kind, domain, phones }) =>
      kind !== 'site' &&
      kind !== 'link' &&
      phones.some(hasArea) &&
      !rings.includes(domain) &&
      (kind === 'record' || !isPartial(domain)),
  );
}

function phoneDiffers(claim: Claim, witnesses: Claim[], foreignPhones: string[]): boolean {
  const others = witnesses.filter(({ domain }) => domain !== claim.domain);
  return (
    claim.phones.some((phone) => !foreignPhones.includes(phone)) &&
    others.length > 0 &&
    !others.some(({ phones }) => overlaps(phones, claim.phones))
  );
}
