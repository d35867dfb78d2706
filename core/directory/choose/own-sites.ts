import { hasArea } from '../../identity/identity.ts';
import { overlaps } from '../../lists.ts';
import { areCopies, isAlternateOf, leadsTo } from './candidates.ts';
import type { WeighedCandidate } from './weigh-candidates.ts';

/** A site with its other languages, and theirs. Only a confirmed site's word makes a like text its own too. */
export function withItsOwn(
  start: WeighedCandidate[],
  eligible: WeighedCandidate[],
  isConfirmed: boolean,
): WeighedCandidate[] {
  const own = new Set(start);
  for (const site of own) {
    for (const other of eligible) {
      const isLinked = isConfirmed
        ? isAlternateOf(other, site) ||
          leadsTo(
            site.family.flatMap(({ facts }) => facts.ownLinks ?? []),
            other,
          )
        : isAlternateOf(other, site) && !areCopies(site, other) && !havePhonesOfTheirOwn(site, other);
      if (isLinked && other.shape !== 'reseller' && !other.facts.affiliate) own.add(other);
    }
  }
  return [...own];
}

export function havePhonesOfTheirOwn(a: WeighedCandidate, b: WeighedCandidate): boolean {
  const [phones = [], others = []] = [a, b].map(({ claim }) => claim.phones.filter(hasArea));
  return phones.length > 0 && others.length > 0 && !overlaps(phones, others);
}

export const readsAsOwn = ({ facts }: WeighedCandidate): boolean =>
  facts.form === 'branch' ? facts.brand || facts.ownness >= 0.7 : facts.ownness >= 0.4;

/** Two sites that records give, and that both read as the establishment's own, are both its own. */
export const isRecordedAsOwn = (site: WeighedCandidate): boolean =>
  site.support.recordVoices > 0 &&
  readsAsOwn(site) &&
  site.shape === null &&
  site.hosting !== 'agent' &&
  !site.facts.affiliate;

/** The user, a chain's known domain or a Noren export says so, and needs no second voice. */
export const isBeyondDoubt = ({ facts, support }: WeighedCandidate): boolean =>
  facts.label === 'official' || facts.host === 'chain' || (support.imported && facts.gone === null);
