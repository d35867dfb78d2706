import { ownPathOf } from '../../identity/description.ts';
import { identityKeys } from '../../identity/keys.ts';
import { cellKey } from '../../identity/positions.ts';
import { distinct, present } from '../../lists.ts';
import { pathsOf } from '../../sites/site.ts';
import type { Claim } from './claim.ts';

/** The paths that lead to a claim's candidate site. */
export const candidatePaths = ({ facts }: Claim): string[] =>
  facts ? [facts.site, ...facts.entrances.map(({ path }) => path)] : [];

export const linkedPaths = oncePerClaim((claim) => claim.links.flatMap(pathsOf));

/** What a site links to as its other languages, or as its own. */
export const alternatePaths = ({ facts }: Claim): string[] =>
  [...(facts?.alternates ?? []), ...(facts?.ownLinks ?? [])].flatMap(pathsOf);

/** The sites that a record or a correction gives, less those that are plainly not one establishment's. */
export const givenPaths = oncePerClaim(({ source, links }) =>
  source === 'web' ? [] : present(links.map(ownPathOf)),
);

function oncePerClaim(compute: (claim: Claim) => string[]): (claim: Claim) => string[] {
  const known = new WeakMap<Claim, string[]>();
  return (claim) => known.get(claim) ?? known.set(claim, compute(claim)).get(claim) ?? [];
}

/** The keys that a claim is stored under. A link's text is too loose to be one. */
export const claimKeys = oncePerClaim((claim) => [...keysWith(claim, 'from:', 'to:'), ...cellKeys(claim)]);

/** The keys of the claims that it may be joined with. A link finds a candidate and the reverse, not another link. */
export const soughtKeys = oncePerClaim((claim) =>
  keysWith(claim, 'to:', 'from:').filter((key) => !claim.crowdedKeys?.includes(key)),
);

/** The keys that mean nothing once many establishments have them: a phone, a name, an address, a site. */
export const sharedKeys = oncePerClaim((claim) =>
  claim.kind === 'link'
    ? []
    : inProfile(claim, [...identityKeys(claim), ...givenPaths(claim).map((path) => `web:${path}`)]),
);

/** A cell is never sought, for cell would lead to cell across a whole city. `nearbyIn` picks from it. */
export const cellKeys = (claim: Claim): string[] =>
  claim.position && claim.kind !== 'link' ? inProfile(claim, [cellKey(claim.position)]) : [];

export const isCrowded = (claim: Claim, key: string): boolean =>
  claim.crowdedKeys?.includes(`${claim.profile} ${key}`) ?? false;

const inProfile = ({ profile }: Claim, keys: string[]): string[] => keys.map((key) => `${profile} ${key}`);

function keysWith(claim: Claim, linkPrefix: string, candidatePrefix: string): string[] {
  const bookings = claim.facts?.bookingLinks.flatMap(pathsOf) ?? [];
  const near = claim.position ? [claim.id, ...(claim.nearby?.partners ?? [])] : [];
  return distinct([
    ...sharedKeys(claim),
    ...inProfile(claim, [
      ...near.map((id) => `near:${id}`),
      ...[...linkedPaths(claim), ...bookings, ...alternatePaths(claim)].map((path) => linkPrefix + path),
      ...candidatePaths(claim).map((path) => candidatePrefix + path),
    ]),
  ]);
}
