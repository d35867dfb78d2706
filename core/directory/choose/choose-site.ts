import { nameMatchesUrl } from '../../identity/names.ts';
import type { Claim } from '../claim.ts';
import type { Cluster } from '../cluster/cluster-claims.ts';
import { areClaimants, areCopies, booksThrough, isChainPage, type Contender } from './candidates.ts';
import { hasArea, namesOf } from '../../identity/likeness.ts';
import { overlaps } from '../../lists.ts';
import type { Standing } from './reputation.ts';
import { supportOf, type Support } from './support.ts';

export interface Weighed extends Contender {
  support: Support;
  hosting: Standing['hosting'];
  /** Its phone is not the one that independent sources give. */
  phoneDiffers: boolean;
}

export interface Choice {
  all: Weighed[];
  /** Those that could be the establishment's own, best first. */
  eligible: Weighed[];
  official: Weighed | null;
  confirmed: boolean;
}

/** How far ahead of the next a site must be to be named. */
const LEAD = 0.75;

export function chooseSite(
  contenders: Contender[],
  { claims, foreignPhones }: Cluster,
  standingOf: (domain: string) => Standing,
): Choice {
  const supports = contenders.map((contender) => ({
    ...contender,
    support: supportOf(
      contender.votes,
      standingOf,
      contenders.some((other) => isTwinOf(other, contender, standingOf)),
    ),
  }));
  const witnesses = witnessesAmong(claims, supports, standingOf);
  const all = supports.map((contender) => ({
    ...contender,
    hosting: contender.offer.form === 'whole' ? null : standingOf(contender.claim.domain).hosting,
    phoneDiffers: phoneDiffers(contender.claim, witnesses, foreignPhones),
  }));
  const possible = all.filter((each) => couldBeOwn(each) && !isEngineOfAnother(each, all));
  const scores = new Map(possible.map((each) => [each, scoreOf(each, possible)]));
  const score = (each: Weighed | undefined): number => (each && scores.get(each)) ?? -Infinity;
  const eligible = possible.filter(({ offer }) => !offer.gone).sort((a, b) => score(b) - score(a));
  const [first, second] = eligible;
  const isNamed = first && score(first) - score(second) >= LEAD && !isSuspect(first, all, claims);
  const official = isNamed ? first : null;
  return { all, eligible, official, confirmed: official !== null && isConfirmed(official, eligible) };
}

/** A like site that could be the original, as a reseller's could not. */
function isTwinOf(other: Contender, contender: Contender, standingOf: (domain: string) => Standing): boolean {
  const { claim, offer } = other;
  return (
    other !== contender &&
    claim.kind === 'site' &&
    offer.form !== 'branch' &&
    standingOf(claim.domain).hosting !== 'agent' &&
    (areCopies(other, contender) || areClaimants(other, contender))
  );
}

/** The claims whose word on the phone number is not a contender's own, or its promoters'. */
function witnessesAmong(
  claims: Claim[],
  contenders: (Contender & { support: Support })[],
  standingOf: (domain: string) => Standing,
): Claim[] {
  const voters = contenders.flatMap(({ votes }) => votes.map(({ claim }) => claim.domain));
  const isPartial = (domain: string): boolean => voters.includes(domain) && standingOf(domain).breadth === 0;
  const rings = contenders.flatMap(({ support }) => support.ring.map(({ domain }) => domain));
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

function couldBeOwn({ offer, support, hosting }: Weighed): boolean {
  if (offer.label) return offer.label === 'official';
  if (offer.host) return offer.host === 'chain';
  const { form, ownness } = offer;
  if (hosting === 'agent') return form === 'tenant' && support.backed && ownness >= 0.5;
  if (form !== 'branch') return ownness >= (support.backed ? 0.15 : 0.5);
  return offer.brand || (support.backed && ownness >= 0.45) || (hosting === 'home' && ownness >= 0.7);
}

function isEngineOfAnother(engine: Weighed, all: Weighed[]): boolean {
  const isSender = (site: Weighed): boolean =>
    couldBeOwn(site) &&
    booksThrough(site, engine) &&
    (!site.support.pushed || (engine.offer.form !== 'whole' && engine.votes.length === 0)) &&
    site.support.weight >= engine.support.weight;
  return engine.offer.label !== 'official' && !isChainPage(engine) && all.some(isSender);
}

/** Links decide where there are any. The rest separates a site that nobody links to from its copy or reseller. */
function scoreOf(contender: Weighed, rivals: Weighed[]): number {
  const { claim, offer, support } = contender;
  const others = rivals.filter((other) => other !== contender);
  const hasCopy = others.some((other) => areCopies(other, contender));
  const names = (other: Weighed): boolean =>
    other.claim.domain !== claim.domain && offer.ownDomains.includes(other.claim.domain);
  const linksToTwin = others.some(
    (other) => areCopies(other, contender) && offer.linkedSites.includes(other.offer.site),
  );
  // A copy chooses its address to look official, so between copies the address says nothing.
  const looks = hasCopy
    ? 0
    : offer.ownness +
      { whole: 1.5, tenant: 0.75, branch: isChainPage(contender) ? 1.5 : 0 }[offer.form] +
      Math.max(0, ...namesOf(claim).map((name) => nameMatchesUrl(name, claim.url))) / 4;
  return (
    (offer.label === 'official' ? 1000 : 0) +
    (offer.host === 'chain' ? 4 : 0) +
    2 * support.weight +
    (hasCopy ? 2 : looks) -
    (support.pushed ? 2 : 0) -
    (contender.phoneDiffers ? 2.5 : 0) -
    (others.some(names) || linksToTwin ? 2 : 0) -
    (offer.affiliate ? 1.5 : 0)
  );
}

/** Even with no rival in sight, a site may be a copy of one that was not found or has gone. */
function isSuspect(contender: Weighed, all: Weighed[], claims: Claim[]): boolean {
  const { offer, support } = contender;
  if (offer.label === 'official' || offer.host === 'chain' || support.backed) return false;
  const succeeds = offer.entrances.some(({ moved }) => moved);
  const copiesGoneSite = !succeeds && all.some((other) => other.offer.gone && areCopies(other, contender));
  // Some inns send their own guests to a portal for a commission, so that tells only beside others' silence.
  const isDoorway = offer.affiliate && claims.some(({ domain }) => domain !== contender.claim.domain);
  return support.pushed || isDoorway || contender.phoneDiffers || copiesGoneSite;
}

function isConfirmed(official: Weighed, eligible: Weighed[]): boolean {
  const { offer, support, hosting } = official;
  if (offer.label === 'official' || offer.host === 'chain') return true;
  const isChallenged = eligible.some(
    (other) =>
      other !== official &&
      other.support.backed &&
      other.support.weight * (areCopies(other, official) ? 3 : 2) > support.weight,
  );
  const isSure = offer.form === 'branch' ? offer.brand || offer.ownness >= 0.7 : offer.ownness >= 0.4;
  const isDoubted = hosting === 'agent' || (official.phoneDiffers && support.independent.length < 3);
  return support.confirms && isSure && !isChallenged && !isDoubted;
}
