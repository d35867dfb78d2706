import { identityKeys } from '../../identity/keys.ts';
import { distinct } from '../../lists.ts';
import { pathsOf } from '../../sites/site.ts';
import type { Claim } from './claim.ts';

/** The paths that lead to a claim's candidate site. */
export const candidatePaths = ({ facts }: Claim): string[] =>
  facts ? [facts.site, ...facts.entrances.map(({ path }) => path)] : [];

export const linkedPaths = oncePerClaim((claim) => claim.links.flatMap(pathsOf));

function oncePerClaim(compute: (claim: Claim) => string[]): (claim: Claim) => string[] {
  const known = new WeakMap<Claim, string[]>();
  return (claim) => known.get(claim) ?? known.set(claim, compute(claim)).get(claim) ?? [];
}

/** The keys that a claim is stored under. A link's text is too loose to be one. */
export const claimKeys = oncePerClaim((claim) => keysWith(claim, 'from:', 'to:'));

/** The keys of the claims that it may be joined with. A link finds a candidate and the reverse, not another link. */
export const soughtKeys = oncePerClaim((claim) => keysWith(claim, 'to:', 'from:'));

function keysWith(claim: Claim, linkPrefix: string, candidatePrefix: string): string[] {
  const bookings = [...(claim.facts?.bookingLinks ?? []), ...(claim.facts?.alternates ?? [])].flatMap(
    pathsOf,
  );
  return distinct([
    ...(claim.kind === 'link' ? [] : identityKeys(claim)),
    ...[...linkedPaths(claim), ...bookings].map((path) => linkPrefix + path),
    ...candidatePaths(claim).map((path) => candidatePrefix + path),
  ]).map((key) => `${claim.profile} ${key}`);
}
