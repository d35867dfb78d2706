import { keyOfName, namesOf } from '../../identity/likeness.ts';
import { subdomainShape } from '../../identity/reseller-shape.ts';
import type { Claim } from '../claims/claim.ts';
import {
  areClaimants,
  areCopies,
  FORMS,
  isAlternateOf,
  isChainPage,
  type LinkedCandidate,
} from './candidates.ts';
import type { Findings } from './reputation.ts';
import { givenPage } from './unread-sites.ts';

const formRank = (candidate: LinkedCandidate): number =>
  isChainPage(candidate) ? 0 : FORMS.indexOf(candidate.facts.form);

function outranks(other: LinkedCandidate, candidate: LinkedCandidate): boolean {
  if (other.facts.form === 'branch' && !isChainPage(other)) return false;
  if (other === candidate || other.facts.gone || isAlternateOf(candidate, other)) return false;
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
export function findingsAmong(candidates: LinkedCandidate[], claims: Claim[]): Map<Claim, Findings> {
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
          !isAlternateOf(candidate, other) &&
          !(isAlternateOf(other, candidate) && other.votes.length === 0) &&
          (areCopies(other, candidate) || areClaimants(other, candidate)),
      );

    // However many subdomains a reseller has, linking to them is promoting one host.
    const isSubdomain = facts.site.endsWith(`.${claim.domain}`);
    for (const vote of votes.filter((each) => each.claim.kind !== 'record')) {
      const { promotes } = of(vote.claim);
      if (mayBeOriginal(candidate) && claim.trade > -0.5)
        promotes.push({ site: isSubdomain ? claim.domain : facts.site, contested: outranked || isCopied });
    }
  }

  const records = claims.filter(({ kind }) => kind === 'record');
  // An owner's houses share a number, and count as one.
  const owner = records.flatMap(({ phones }) => phones)[0] ?? keyOfName(records[0]?.name ?? '');
  for (const record of records) {
    const [url] = record.links;
    if (url)
      of(record).gives = {
        page: givenPage(url),
        owner,
        isTenant: subdomainShape(url, namesOf(record)) !== null,
      };
  }
  return findings;
}
