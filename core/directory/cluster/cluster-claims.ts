import type { Claim } from '../claims/claim.ts';
import { groupOf, isFirm, type Group } from './group.ts';
import { joinGroups } from './join-groups.ts';
import { claimKeys, givenPaths, isCrowded, linkedPaths, soughtKeys } from '../claims/claim-keys.ts';
import { keyOfAddress, townInAddress } from '../../identity/address-likeness.ts';
import { hasArea } from '../../identity/identity.ts';
import { areAlike, keyOfName, namesOf, plainName } from '../../identity/likeness.ts';
import { cellKey } from '../../identity/positions.ts';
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
export function clusterClaims(component: Claim[], givesOnlyStaleSites: (claim: Claim) => boolean): Cluster[] {
  const claims = component.toSorted(byId);
  const described = claims.filter(({ kind }) => kind !== 'link');
  const common = new Set([...commonPhones(described), ...commonSites(described)]);
  const stale = new Set(described.length > 1 ? described.filter(givesOnlyStaleSites) : []);
  const repeated = (claim: Claim): string[] => exactKeys(claim, common);
  const { groups, ambiguous } = joinGroups(
    connected(described, repeated, repeated).map((members) => groupOf(members, common, stale)),
    (a, b) => groupOf([...a.claims, ...b.claims].sort(byId), common, stale),
  );
  const byPhone = groupBy(groups, ({ allPhones }) => allPhones);
  const linksOf = assignLinks(
    claims.filter(({ kind }) => kind === 'link'),
    groups,
  );
  return groups
    .map((group) => ({
      claims: [...group.claims, ...(linksOf.get(group) ?? [])].sort(byId),
      foreignPhones: distinct(group.claims.flatMap(({ phones }) => phones)).filter(
        (phone) => common.has(phone) || isForeign(phone, group, byPhone.get(phone) ?? []),
      ),
      ambiguous: ambiguous.has(group) || isEcho(group, byPhone.get(group.allPhones[0] ?? '') ?? []),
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
    if (holders.some((claim) => isCrowded(claim, `tel:${phone}`))) return [phone];
    const sites = holders.filter(({ kind }) => kind === 'site');
    if (keys(sites).length < COMMON_FROM) return [];
    const domains = new Set(sites.map(({ domain }) => domain));
    const others = holders.filter(({ domain }) => !domains.has(domain));
    return overlaps(keys(sites), keys(others)) && keys(others).length * 2 >= keys(sites).length
      ? []
      : [phone];
  });
}

/** Addresses that one map or register gives for several names, such as the front page of a small chain. */
function commonSites(claims: Claim[]): string[] {
  return [...groupBy(claims, givenPaths)].flatMap(([path, holders]) => {
    const byVoice = [...groupBy(holders, ({ domain }) => [domain]).values()];
    const isCommon =
      holders.some((claim) => isCrowded(claim, `web:${path}`)) ||
      byVoice.some((said) => distinct(said.flatMap(({ name }) => (name ? keyOfName(name) : []))).length > 1);
    return isCommon ? [path] : [];
  });
}

/** Most claims repeat another word for word, which needs no comparing of pairs. */
function exactKeys({ name, phones, address, position }: Claim, common: Set<string>): string[] {
  const anchors = [
    ...phones.filter((phone) => hasArea(phone) && !common.has(phone)),
    ...(address && /\d/.test(address) ? [keyOfAddress(address) + townInAddress(address)] : []),
  ];
  return name ? anchors.map((anchor) => `${plainName(name)} ${anchor} ${position && cellKey(position)}`) : [];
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
        ({ names, allPhones }) =>
          namesOf(link).some((text) => namesIn(text, names)) || overlaps(link.phones, allPhones),
      ) ?? null,
    ];
  });
}

function namesIn(text: string, names: string[]): boolean {
  return names.some((name) => plainName(text).includes(plainName(name))) || areAlike([text], names);
}

/** One source's odd heading over a number that a well-attested establishment has. */
function isEcho(group: Group, onItsPhone: Group[]): boolean {
  return !isFirm(group) && group.trade < 1 && onItsPhone.some(isFirm);
}

/** A number in many establishments' footers is none's; one that another holds first is not a second number. */
function isForeign(phone: string, group: Group, holders: Group[]): boolean {
  if (holders.length > 4) return true;
  const saying = distinct(
    group.claims.filter(({ phones }) => phones.includes(phone)).map(({ domain }) => domain),
  );
  return holders.length > 1 && phone !== group.allPhones[0] && saying.length === 1;
}
