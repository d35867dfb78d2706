import { CLEAR_LEAD, clearBest } from '../../identity/matcher.ts';
import { MOST_PER_KEY } from '../../identity/keys.ts';
import { distinct, groupBy } from '../../lists.ts';
import { claimKeys, soughtKeys } from '../claims/claim-keys.ts';
import { isFirm, type Group } from './group.ts';
import { relate, type Relation } from './relate.ts';

type Fit = Relation & { other: Group };

/** One name and one thing more. Several that fit so are all one establishment, so none has to lead. */
const isPlain = ({ isSameName, score }: Relation): boolean => isSameName && score >= 4;

/** The surest join first, so that a weak ground is weighed against whole establishments. */
const ROUNDS = [isPlain, ({ score }: Relation) => score >= 3, ({ score }: Relation) => score > 0];

/** Joins the groups that match. `ambiguous` are the weak ones that fit several equally. */
export function joinGroups(
  start: Group[],
  merge: (a: Group, b: Group) => Group,
): { groups: Group[]; ambiguous: Set<Group> } {
  const groups = new Set(start);
  const ambiguous = new Set<Group>();
  const keysOf = (group: Group): string[] => distinct(group.claims.flatMap(claimKeys));
  const holders = new Map([...groupBy(start, keysOf)].map(([key, held]) => [key, new Set(held)]));
  const relationOf = oncePerPair(relate);

  const fitsOf = (group: Group): Fit[] =>
    distinct(distinct(group.claims.flatMap(soughtKeys)).flatMap((key) => firstOf(holders.get(key))))
      .filter((other) => other !== group)
      .map((other) => ({ other, ...relationOf(group, other) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score);

  /** Whether the partner fits some other establishment as well as it fits this one. */
  const isContested = (group: Group, { other: partner, score }: Fit): boolean =>
    isFirm(group) &&
    fitsOf(partner).some(
      ({ other, score: rivalScore }) =>
        other !== group &&
        isFirm(other) &&
        rivalScore > score - CLEAR_LEAD &&
        relationOf(group, other).score <= 0,
    );

  for (const isEnough of ROUNDS) {
    // The weakest choose first: a stray mention has one true owner, while an owner has many strays.
    const waiting = [...groups].sort((a, b) => a.domains.length - b.domains.length);
    for (const group of waiting) {
      if (!groups.has(group) || groups.size === 1) continue;
      const fits = fitsOf(group);
      if (!fits.some(isEnough)) continue;
      const best = isEnough === isPlain ? fits.find(isPlain) : bestOf(fits);
      if (!best && !isFirm(group)) ambiguous.add(group);
      if (!best || (isEnough !== isPlain && isContested(group, best))) continue;
      const joined = merge(group, best.other);
      for (const part of [group, best.other]) {
        groups.delete(part);
        for (const key of keysOf(part)) holders.get(key)?.add(joined).delete(part);
      }
      groups.add(joined);
      waiting.push(joined);
    }
  }
  return { groups: [...groups], ambiguous };
}

/** Among equals, the only firm one. */
function bestOf(fits: Fit[]): Fit | null {
  const equals = fits.filter(({ score }) => score > (fits[0]?.score ?? 0) - CLEAR_LEAD);
  return clearBest(fits) ?? clearBest(equals.filter(({ other }) => isFirm(other)));
}

function firstOf(held: Set<Group> = new Set()): Group[] {
  const first: Group[] = [];
  for (const group of held) if (first.push(group) === MOST_PER_KEY) break;
  return first;
}

function oncePerPair(compute: (a: Group, b: Group) => Relation): (a: Group, b: Group) => Relation {
  const known = new Map<Group, Map<Group, Relation>>();
  return (a, b) => {
    const relation = known.get(a)?.get(b) ?? known.get(b)?.get(a) ?? compute(a, b);
    known.set(a, (known.get(a) ?? new Map<Group, Relation>()).set(b, relation));
    return relation;
  };
}
