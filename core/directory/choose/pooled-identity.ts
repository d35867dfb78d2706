import type { Choice } from './choose-site.ts';
import type { WeighedCandidate } from './weigh-candidates.ts';
import type { Claim } from '../claims/claim.ts';
import { type Identity, hasArea } from '../../identity/identity.ts';
import type { Cluster } from '../cluster/cluster-claims.ts';
import { areCopies } from './candidates.ts';
import { namesOf, plainName } from '../../identity/likeness.ts';
import { keyOfAddress } from '../../identity/address-likeness.ts';
import { groupBy, present, ranked } from '../../lists.ts';

type Weights = Map<Claim, number>;

const OFFICIAL_WEIGHT = 2.5;
const RECORD_WEIGHT = 1.5;
/** Heard only when no one else speaks. */
const LAST_RESORT = 0.01;
const MOST_ALIASES = 6;
const MOST_PHONES = 5;

/** The name, phones and address that the claims agree on. */
export function pooledIdentity({ claims, foreignPhones }: Cluster, choice: Choice): Identity {
  const weights = weigh(
    claims.filter(({ kind }) => kind !== 'link'),
    choice,
  );
  const leading = (
    valueOf: (claim: Claim) => string | null,
    keyOf?: (value: string) => string,
  ): string | null => tally(weights, (claim) => present([valueOf(claim)]), keyOf)[0]?.[0] ?? null;
  const [name = null, ...aliases] = tally(weights, namesOf, plainName).map(([value]) => value);
  const [placed] = [...weights].filter(([{ position }]) => position).sort((a, b) => b[1] - a[1]);
  return {
    name,
    aliases: aliases.slice(0, MOST_ALIASES),
    phones: believedPhones(weights, foreignPhones),
    // Some records give only the town.
    address:
      leading(({ address }) => (/\p{N}/u.test(address ?? '') ? address : null), keyOfAddress) ??
      leading(({ address }) => address, keyOfAddress),
    country: leading(({ country }) => country),
    position: placed?.[0].position ?? null,
  };
}

/** The domains of sites that look like copies, and of those that push them. */
export function distrustedDomains({ all, official, own }: Choice): string[] {
  const domainsOf = ({ claim, votes }: WeighedCandidate): string[] => [
    claim.domain,
    ...votes.map((vote) => vote.claim.domain),
  ];
  const isDoubted = (site: WeighedCandidate): boolean =>
    site.support.pushed ||
    (site.phoneDiffers && !site.support.backed) ||
    (official !== null &&
      site !== official &&
      areCopies(site, official) &&
      site.claim.phones.some((phone) => !official.claim.phones.includes(phone)));
  const trusted = own.flatMap(domainsOf);
  return all
    .filter((site) => site.claim.kind === 'site' && !site.facts.unread && isDoubted(site))
    .flatMap(domainsOf)
    .filter((domain) => !trusted.includes(domain));
}

function weigh(claims: Claim[], choice: Choice): Weights {
  const { official, own } = choice;
  const distrusted = distrustedDomains(choice);
  const weightOf = (claim: Claim): number => {
    if (claim === official?.claim) return OFFICIAL_WEIGHT;
    const isRival = claim.kind === 'site' && official !== null && !own.some((site) => site.claim === claim);
    if (isRival || claim.kind === 'correction' || distrusted.includes(claim.domain)) return LAST_RESORT;
    return claim.kind === 'record' ? RECORD_WEIGHT : 1;
  };
  return new Map(claims.map((claim) => [claim, weightOf(claim)]));
}

/** Each value in its best spelling, by total weight. A domain has one say on a value, however many its pages. */
function tally(
  weights: Weights,
  valuesOf: (claim: Claim) => string[],
  keyOf = (value: string): string => value,
): [string, number][] {
  const said = [...weights]
    .flatMap(([claim, weight]) =>
      valuesOf(claim).map((value, at) => ({ value, domain: claim.domain, weight: weight / (1 + at / 4) })),
    )
    .sort((a, b) => b.weight - a.weight);
  return ranked(
    [...groupBy(said, ({ value }) => [keyOf(value)]).values()].flatMap((same) =>
      [...groupBy(same, ({ domain }) => [domain]).values()].map(([loudest]): [string, number] => [
        same[0]?.value ?? '',
        loudest?.weight ?? 0,
      ]),
    ),
  );
}

function believedPhones(weights: Weights, foreign: string[]): string[] {
  // A number with no area is a call centre's unless the establishment or a record gives it.
  const mayGive = (claim: Claim, phone: string): boolean => hasArea(phone) || (weights.get(claim) ?? 0) > 1;
  const phones = tally(weights, (claim) =>
    claim.phones.filter((phone) => !foreign.includes(phone) && mayGive(claim, phone)),
  );
  const best = phones[0]?.[1] ?? 0;
  // One publisher's lone number, beside a well-attested other, is more often its own line than a second one.
  return phones
    .filter(([, weight]) => weight > 1 || weight >= best / 2)
    .slice(0, MOST_PHONES)
    .map(([phone]) => phone);
}
