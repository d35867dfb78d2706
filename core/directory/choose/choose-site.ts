import { nameMatchesUrl } from '../../identity/names.ts';
import type { Claim } from '../claims/claim.ts';
import type { Cluster } from '../cluster/cluster-claims.ts';
import { areClaimants, areCopies, booksThrough, isChainPage, type LinkedCandidate } from './candidates.ts';
import { hasArea, namesOf } from '../../identity/likeness.ts';
import { overlaps } from '../../lists.ts';
import type { DomainReputation } from './reputation.ts';
import { supportOf, type Support } from './support.ts';

export interface WeighedCandidate extends LinkedCandidate {
  support: Support;
  hosting: DomainReputation['hosting'];
  /** Its phone is not the one that independent sources give. */
  phoneDiffers: boolean;
}

export interface Choice {
  all: WeighedCandidate[];
  /** Those that could be the establishment's own, best first. */
  eligible: WeighedCandidate[];
  official: WeighedCandidate | null;
  confirmed: boolean;
}

/** How far ahead of the next a site must be to be named. */
const LEAD = 0.75;

export function chooseSite(
  candidates: LinkedCandidate[],
  { claims, foreignPhones }: Cluster,
  reputationOf: (domain: string) => DomainReputation,
): Choice {
  const supports = candidates.map((candidate) => ({
    ...candidate,
    support: supportOf(
      candidate.votes,
      reputationOf,
      candidates.some((other) => isTwinOf(other, candidate, reputationOf)),
    ),
  }));
  const witnesses = witnessesAmong(claims, supports, reputationOf);
  const all = supports.map((candidate) => ({
    ...candidate,
    hosting: candidate.facts.form === 'whole' ? null : reputationOf(candidate.claim.domain).hosting,
    phoneDiffers: phoneDiffers(candidate.claim, witnesses, foreignPhones),
  }));
  const possible = all.filter((each) => couldBeOwn(each) && !isEngineOfAnother(each, all));
  const scores = new Map(possible.map((each) => [each, scoreOf(each, possible)]));
  const score = (each: WeighedCandidate | undefined): number => (each && scores.get(each)) ?? -Infinity;
  const eligible = possible.filter(({ facts }) => !facts.gone).sort((a, b) => score(b) - score(a));
  const [first, second] = eligible;
  const isNamed = first && score(first) - score(second) >= LEAD && !isSuspect(first, all, claims);
  const official = isNamed ? first : null;
  return { all, eligible, official, confirmed: official !== null && isConfirmed(official, eligible) };
}

/** A like site that could be the original, as a reseller's could not. */
function isTwinOf(
  other: LinkedCandidate,
  candidate: LinkedCandidate,
  reputationOf: (domain: string) => DomainReputation,
): boolean {
  const { claim, facts } = other;
  return (
    other !== candidate &&
    claim.kind === 'site' &&
    facts.form !== 'branch' &&
    reputationOf(claim.domain).hosting !== 'agent' &&
    (areCopies(other, candidate) || areClaimants(other, candidate))
  );
}

/** The claims whose word on the phone number is not a candidate's own, or its promoters'. */
function witnessesAmong(
  claims: Claim[],
  candidates: (LinkedCandidate & { support: Support })[],
  reputationOf: (domain: string) => DomainReputation,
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

function couldBeOwn({ facts, support, hosting }: WeighedCandidate): boolean {
  if (facts.label) return facts.label === 'official';
  if (facts.host) return facts.host === 'chain';
  const { form, ownness } = facts;
  if (hosting === 'agent') return form === 'tenant' && support.backed && ownness >= 0.5;
  if (form !== 'branch') return ownness >= (support.backed ? 0.15 : 0.5);
  return facts.brand || (support.backed && ownness >= 0.45) || (hosting === 'home' && ownness >= 0.7);
}

function isEngineOfAnother(engine: WeighedCandidate, all: WeighedCandidate[]): boolean {
  const isSender = (site: WeighedCandidate): boolean =>
    couldBeOwn(site) &&
    booksThrough(site, engine) &&
    (!site.support.pushed || (engine.facts.form !== 'whole' && engine.votes.length === 0)) &&
    site.support.weight >= engine.support.weight;
  return engine.facts.label !== 'official' && !isChainPage(engine) && all.some(isSender);
}

/** Links decide where there are any. The rest separates a site that nobody links to from its copy or reseller. */
function scoreOf(candidate: WeighedCandidate, rivals: WeighedCandidate[]): number {
  const { claim, facts, support } = candidate;
  const others = rivals.filter((other) => other !== candidate);
  const hasCopy = others.some((other) => areCopies(other, candidate));
  const names = (other: WeighedCandidate): boolean =>
    other.claim.domain !== claim.domain && facts.ownDomains.includes(other.claim.domain);
  const linksToTwin = others.some(
    (other) => areCopies(other, candidate) && facts.linkedSites.includes(other.facts.site),
  );
  // A copy chooses its address to look official, so between copies the address says nothing.
  const looks = hasCopy
    ? 0
    : facts.ownness +
      { whole: 1.5, tenant: 0.75, branch: isChainPage(candidate) ? 1.5 : 0 }[facts.form] +
      Math.max(0, ...namesOf(claim).map((name) => nameMatchesUrl(name, claim.url))) / 4;
  return (
    (facts.label === 'official' ? 1000 : 0) +
    (facts.host === 'chain' ? 4 : 0) +
    2 * support.weight +
    (hasCopy ? 2 : looks) -
    (support.pushed ? 2 : 0) -
    (candidate.phoneDiffers ? 2.5 : 0) -
    (others.some(names) || linksToTwin ? 2 : 0) -
    (facts.affiliate ? 1.5 : 0)
  );
}

/** Even with no rival in sight, a site may be a copy of one that was not found or has gone. */
function isSuspect(candidate: WeighedCandidate, all: WeighedCandidate[], claims: Claim[]): boolean {
  const { facts, support } = candidate;
  if (facts.label === 'official' || facts.host === 'chain' || support.backed) return false;
  const succeeds = facts.entrances.some(({ moved }) => moved);
  const copiesGoneSite = !succeeds && all.some((other) => other.facts.gone && areCopies(other, candidate));
  // Some inns send their own guests to a portal for a commission, so that tells only beside others' silence.
  const isDoorway = facts.affiliate && claims.some(({ domain }) => domain !== candidate.claim.domain);
  return support.pushed || isDoorway || candidate.phoneDiffers || copiesGoneSite;
}

function isConfirmed(official: WeighedCandidate, eligible: WeighedCandidate[]): boolean {
  const { facts, support, hosting } = official;
  if (facts.label === 'official' || facts.host === 'chain') return true;
  const isChallenged = eligible.some(
    (other) =>
      other !== official &&
      other.support.backed &&
      other.support.weight * (areCopies(other, official) ? 3 : 2) > support.weight,
  );
  const isSure = facts.form === 'branch' ? facts.brand || facts.ownness >= 0.7 : facts.ownness >= 0.4;
  const isDoubted = hosting === 'agent' || (official.phoneDiffers && support.independent.length < 3);
  return support.confirms && isSure && !isChallenged && !isDoubted;
}
