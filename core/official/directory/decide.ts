import type { Entry } from './changes.ts';
import { chooseSite, type Choice } from './choose.ts';
import type { Claim, Identity } from './claim.ts';
import type { Cluster } from './cluster.ts';
import { contendersIn, findingsAmong } from './contenders.ts';
import { applyCorrection } from './correction.ts';
import { candidatesOf, evidenceOf } from './evidence.ts';
import { tradeOf } from './group.ts';
import { keysOf } from './keys.ts';
import { hasArea, keyOfAddress, namesOf, plainName } from './likeness.ts';
import { distinct, groupBy, present, ranked } from './lists.ts';
import type { Findings, Standing } from './standing.ts';
import { LISTED_TRADE } from './trade.ts';

export interface Decision {
  /** Null when the claims do not amount to an establishment of the profile's kind. */
  entry: Entry | null;
  findings: Map<Claim, Findings>;
}

const MOST_ALIASES = 6;
const MOST_PHONES = 5;

export function decideCluster(cluster: Cluster, standingOf: (domain: string) => Standing): Decision {
  const { claims } = cluster;
  const contenders = contendersIn(claims);
  const findings = findingsAmong(contenders);
  const corrections = present(claims.map(({ correction }) => correction));
  const isVouchedFor = corrections.length > 0 || contenders.some(({ offer }) => offer.label === 'official');
  if (!isVouchedFor && (cluster.ambiguous || tradeOf(claims) < LISTED_TRADE))
    return { entry: null, findings };

  const choice = chooseSite(contenders, claims, standingOf);
  const identity = identityFrom(cluster, choice);
  const imported = claims.find(({ source, links }) => source === 'import' && links.length > 0);
  // Someone else's export names a site that they fetched, which holds until this directory has seen it.
  const isUnseen =
    choice.eligible.length === 0 &&
    !contenders.some(({ votes }) => votes.some(({ claim }) => claim.source === 'import'));
  const borrowed = isUnseen ? imported : undefined;
  const officialUrl = choice.official?.claim.url ?? borrowed?.links[0] ?? null;
  const isKnown = identity.phones.length > 0 || identity.address !== null || identity.position !== null;
  const isAttested =
    claims.some(({ kind }) => kind === 'record') || (choice.official?.support.independent.length ?? 0) > 0;
  if (!isVouchedFor && (identity.name === null || !(isKnown || isAttested))) return { entry: null, findings };

  const found = {
    profile: claims[0]?.profile ?? '',
    ...identity,
    officialUrl,
    confirmed: choice.confirmed || borrowed?.confirms === true,
    evidence: evidenceOf(claims, choice, officialUrl),
    candidates: candidatesOf(claims, choice, officialUrl),
  };
  const entry = corrections.reduce<Entry>(applyCorrection, { ...found, keys: keysOf(found) });
  return { entry, findings };
}

/** Each domain has one say. The official site's counts most, and a rival's or a ring's only if there is no other. */
function identityFrom({ claims, foreignPhones }: Cluster, { all, official }: Choice): Identity {
  const rings = all.flatMap(({ support }) =>
    support.pushed ? support.ring.map(({ domain }) => domain) : [],
  );
  const pushers = all.flatMap(({ votes, support, phoneDiffers }) =>
    phoneDiffers && !support.backed ? votes.map(({ claim }) => claim.domain) : [],
  );
  const weightOf = (claim: Claim): number => {
    if (claim === official?.claim) return 2.5;
    const isRival =
      claim.kind === 'site' &&
      (official !== null || all.some((each) => each.claim === claim && each.phoneDiffers));
    if (isRival || claim.kind === 'correction' || [...rings, ...pushers].includes(claim.domain)) return 0.01;
    return claim.kind === 'record' ? 1.5 : 1;
  };
  const described = claims.filter(({ kind }) => kind !== 'link');
  const tally = (
    valuesOf: (claim: Claim) => string[],
    keyOf: (value: string) => string,
  ): [string, number][] => {
    const said = described.flatMap((claim) =>
      valuesOf(claim).map((value, at) => ({
        value,
        domain: claim.domain,
        weight: weightOf(claim) / (1 + at / 4),
      })),
    );
    const byKey = groupBy(said, ({ value }) => [keyOf(value)]);
    return ranked(
      [...byKey.values()].flatMap((same) => {
        const spelling = same.toSorted((a, b) => b.weight - a.weight)[0]?.value ?? '';
        return [...groupBy(same, ({ domain }) => [domain]).values()].map((ofDomain): [string, number] => [
          spelling,
          Math.max(...ofDomain.map(({ weight }) => weight)),
        ]);
      }),
    );
  };
  const [name = null, ...aliases] = tally(namesOf, plainName).map(([value]) => value);
  const phones = tally(
    ({ phones }) => phones.filter((phone) => !foreignPhones.includes(phone)),
    (phone) => phone,
  );
  const best = phones[0]?.[1] ?? 0;
  // One publisher's lone number, beside a well-attested other, is more often its own line than a second one.
  const isBelieved = ([phone, weight]: [string, number]): boolean =>
    weight > 1 || (weight >= best / 2 && (hasArea(phone) || (weight === best && official !== null)));
  return {
    name,
    aliases: aliases.slice(0, MOST_ALIASES),
    phones: distinct(
      phones
        .filter(
          (each) => isBelieved(each) && (hasArea(each[0]) || isOwn(each[0], described, official?.claim)),
        )
        .map(([phone]) => phone),
    ).slice(0, MOST_PHONES),
    address: tally(({ address }) => present([address]), keyOfAddress)[0]?.[0] ?? null,
    country:
      tally(
        ({ country }) => present([country]),
        (country) => country,
      )[0]?.[0] ?? null,
    position:
      described.filter(({ position }) => position).sort((a, b) => weightOf(b) - weightOf(a))[0]?.position ??
      null,
  };
}

/** A number with no area is a call centre's unless the establishment or a record gives it. */
function isOwn(phone: string, claims: Claim[], official: Claim | undefined): boolean {
  return claims.some(
    (claim) => (claim === official || claim.kind === 'record') && claim.phones.includes(phone),
  );
}
