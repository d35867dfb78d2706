import { distinct, groupBy } from '../../lists.ts';
import { mapInSteps, type Steps } from '../../steps.ts';
import { cellKeys, sharedKeys } from '../claims/claim-keys.ts';
import type { Claim } from '../claims/claim.ts';
import { isCrowd } from '../claims/crowds.ts';
import { nearbyByCell } from './nearby.ts';

/** For claims that are all in memory: adds what the companion's store works out a little at a time. */
export function* withSurroundings(claims: Claim[]): Steps<Claim[]> {
  const nearby = new Map(
    (yield* mapInSteps(distinct(claims.flatMap(cellKeys)), nearbyByCell(claims))).flat(),
  );
  // The keys are remembered, and take long to work out.
  yield* mapInSteps(claims, sharedKeys);
  const crowds = [...groupBy(claims, sharedKeys)].filter(([key, holders]) => isCrowd(key, holders));
  const crowded = new Set(crowds.map(([key]) => key));
  return claims.map((claim) => ({
    ...claim,
    nearby: nearby.get(claim),
    crowdedKeys: sharedKeys(claim).filter((key) => crowded.has(key)),
  }));
}
