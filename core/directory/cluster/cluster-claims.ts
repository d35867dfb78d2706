import type { Claim } from '../claims/claim.ts';
import { groupOf, relate, type Group, type Relation } from './group.ts';
import { isFirm, JOIN_RULES, type JoinRule } from './join-rules.ts';
import { claimKeys, linkedPaths, soughtKeys } from '../claims/claim-keys.ts';
import { areAlike, hasArea, keyOfAddress, keyOfName, namesOf, plainName } from '../../identity/likeness.ts';
import { compareText, distinct, groupBy, overlaps } from '../../lists.ts';

/** The claims about one establishment. */
export interface Cluster {
  claims: Claim[];
  /** Numbers that it prints but that belong to another, or to none. */
  foreignPhones: string[];
  /** It repeats one of several establishments, and nothing shows which. */
  ambiguous: boolean;
}

/** Sets of claims that no key joins to each other. */
export function componentsOf(claims: Claim[]): Claim[][] {
  return connected(claims, soughtKeys, claimKeys);
}

function connected(
  claims: Claim[],
  sought: (claim: Claim) => string[],
  held: (claim: Claim) => string[],
): Claim[][] {
  const holders = groupBy(claims, held);
  const seen = new Set<Claim>();
  return claims.flatMap((first) => {
    if (seen.has(first)) return [];
    const members = [first];
    seen.add(first);
    for (const member of members) {
      for (const key of sought(member)) {
        for (const other of holders.get(key) ?? [])
          if (!seen.has(other) && seen.add(other)) members.push(other);
        holders.delete(key);
      }
    }
    return [members.sort(byId)];
  });
}

const byId = (a: Claim, b: Claim): number => compareText(a.id, b.id);

/** Sorts one component into establishments. The result does not depend on the order of the claims. */
export function clusterClaims(component: Claim[]): Cluster[] {
  const claims = component.toSorted(byId);
  const described = claims.filter(({ kind }) => kind !== 'link');
  const common = commonPhones(described);
  let groups = connected(described, exactKeys, exactKeys).map((members) => groupOf(members, common));
  const ambiguous = new Set<Group>();
  for (const rule of JOIN_RULES) groups = joinBy(rule, groups, ambiguous, common);
  const linksOf = assignLinks(
    claims.filter(({ kind }) => kind === 'link'),
    groups,
  );
  return groups
    .map((group) => ({
      claims: [...group.claims, ...(linksOf.get(group) ?? [])].sort(byId),
      foreignPhones: [...common, ...group.phones.filter((phone) => isForeign(phone, group, groups))],
      ambiguous: ambiguous.has(group) || isEcho(group, groups),
    }))
    .concat(
      (linksOf.get(null) ?? []).map((claim) => ({ claims: [claim], foreignPhones: [], ambiguous: true })),
    );
}

const COMMON_FROM = 3;

/** Numbers that several lodgings' sites print and others do not give for them, such as the tourist office's. */
function commonPhones(claims: Claim[]): string[] {
  const keys = (some: Claim[]): string[] => distinct(some.map(({ name }) => keyOfName(name ?? '')));
  return [...groupBy(claims, ({ phones }) => phones)].flatMap(([phone, holders]) => {
    const sites = holders.filter(({ kind }) => kind === 'site');
    if (keys(sites).length < COMMON_FROM) return [];
    const others = holders.filter(({ domain }) => !sites.some((site) => site.domain === domain));
    return overlaps(keys(sites), keys(others)) && keys(others).length * 2 >= keys(sites).length
      ? []
      : [phone];
  });
}

/** Most claims repeat another word for word, which needs no comparing of pairs. */
function exactKeys({ name, phones, address }: Claim): string[] {
  const anchors = [
    ...phones.filter(hasArea),
    ...(address && /\d/.test(address) ? [keyOfAddress(address)] : []),
  ];
  return name ? anchors.map((anchor) => `${plainName(name)} ${anchor}`) : [];
}

function joinBy(rule: JoinRule, start: Group[], ambiguous: Set<Group>, common: string[]): Group[] {
  const groups = new Set(start);
  const holders = groupBy(start, (group) => distinct(group.claims.flatMap(claimKeys)));
  // The weakest choose first: a stray mention has one true owner, while an owner has many strays.
  const waiting = start.toSorted((a, b) => a.domains.length - b.domains.length);
  for (const group of waiting) {
    if (!groups.has(group) || groups.size === 1) continue;
    const near = distinct(
      distinct(group.claims.flatMap(soughtKeys)).flatMap((key) => holders.get(key) ?? []),
    );
    const matches = near
      .filter((other) => other !== group && groups.has(other))
      .map((other) => ({ other, relation: relate(group, other) }))
      .filter(({ other, relation }) => !relation.apart && rule(relation, group, other));
    const partner = rule === JOIN_RULES[0] ? matches[0]?.other : clearMatch(matches);
    if (!partner) {
      if (matches.length > 1 && !isFirm(group)) ambiguous.add(group);
      continue;
    }
    const joined = groupOf([...group.claims, ...partner.claims].sort(byId), common);
    groups.delete(group);
    groups.delete(partner);
    groups.add(joined);
    waiting.push(joined);
    for (const key of distinct(joined.claims.flatMap(claimKeys))) holders.get(key)?.push(joined);
  }
  return [...groups];
}

function clearMatch(matches: { other: Group; relation: Relation }[]): Group | undefined {
  const narrowed = [
    matches,
    matches.filter(({ relation }) => relation.linked),
    matches.filter(({ relation }) => relation.sameAddress),
    matches.filter(({ other }) => isFirm(other)),
  ];
  return narrowed.find((found) => found.length === 1)?.[0]?.other;
}

/** A bare link counts for the establishment that it both leads to and names. */
function assignLinks(links: Claim[], groups: Group[]): Map<Group | null, Claim[]> {
  const byCandidatePath = groupBy(groups, ({ candidatePaths }) => distinct(candidatePaths));
  return groupBy(links, (link) => {
    const targets = linkedPaths(link)
      .reverse()
      .flatMap((path) => byCandidatePath.get(path) ?? []);
    return [
      targets.find(
        ({ names, phones }) =>
          namesOf(link).some((text) => namesIn(text, names)) || overlaps(link.phones, phones),
      ) ?? null,
    ];
  });
}

function namesIn(text: string, names: string[]): boolean {
  return names.some((name) => plainName(text).includes(plainName(name))) || areAlike([text], names);
}

/** One source's odd heading over a number that a well-attested establishment has. */
function isEcho(group: Group, groups: Group[]): boolean {
  const [phone] = group.phones;
  return (
    !isFirm(group) &&
    group.trade < 1 &&
    groups.some((other) => isFirm(other) && phone !== undefined && other.phones.includes(phone))
  );
}

/** A number in many establishments' footers is none's; one that another holds first is not a second number. */
function isForeign(phone: string, group: Group, groups: Group[]): boolean {
  const others = groups.filter((other) => other !== group && other.phones.includes(phone));
  if (others.length >= 4) return true;
  const saying = (number: string): number =>
    distinct(group.claims.filter(({ phones }) => overlaps(phones, [number])).map(({ domain }) => domain))
      .length;
  return others.length > 0 && phone !== group.phones[0] && saying(phone) === 1;
}
