import type { Description } from '../../identity/description.ts';
import { hasArea } from '../../identity/identity.ts';
import { namesOf } from '../../identity/likeness.ts';
import { mergeCounts } from '../../identity/rarity.ts';
import { distinct, groupBy, present, ranked, sum } from '../../lists.ts';
import { pathsOf } from '../../sites/site.ts';
import { alternatePaths, candidatePaths, givenPaths, linkedPaths } from '../claims/claim-keys.ts';
import type { Claim } from '../claims/claim.ts';

/** Claims taken to be about one establishment, and what they say together. */
export interface Group extends Description {
  claims: Claim[];
  /** With those that have no area, the best attested first. */
  allPhones: string[];
  /** Its sites have gone or changed hands. They may still join it to another, but part it from none. */
  hasOnlyStaleSites: boolean;
  links: string[];
  alternates: string[];
  candidatePaths: string[];
  domains: string[];
  trade: number;
}

export const MOST_COMPARED = 8;

/** `common` holds the phones and sites that belong to no one establishment, and `stale` the records whose sites are no longer theirs. */
export function groupOf(
  claims: Claim[],
  common: ReadonlySet<string> = new Set(),
  stale: ReadonlySet<Claim> = new Set(),
): Group {
  const leading = (values: string[]): string[] =>
    ranked(values.map((value) => [value, 1]))
      .slice(0, MOST_COMPARED)
      .map(([value]) => value);
  const isOwn = (value: string): boolean => !common.has(value);
  const allPhones = ranked(
    claims.flatMap(({ phones }) =>
      phones.filter(isOwn).map((phone, at): [string, number] => [phone, 1 / (1 + at)]),
    ),
  ).map(([phone]) => phone);
  return {
    claims,
    names: leading(claims.flatMap(namesOf)),
    phones: allPhones.filter(hasArea),
    allPhones,
    addresses: leading(present(claims.map(({ address }) => address))),
    countries: distinct(present(claims.map(({ country }) => country))),
    positions: present(claims.map(({ position }) => position)).slice(0, MOST_COMPARED),
    sites: leading(claims.flatMap(ownPaths).filter(isOwn)),
    hasOnlyStaleSites: claims.every((claim) => stale.has(claim) || ownPaths(claim).length === 0),
    wordCounts: mergeCounts(present(claims.map(({ nearby }) => nearby?.wordCounts))),
    links: distinct(claims.flatMap((claim) => [...linkedPaths(claim), ...bookedPaths(claim)])).filter(isOwn),
    alternates: claims.flatMap(alternatePaths),
    candidatePaths: claims.flatMap(candidatePaths),
    domains: distinct(claims.map(({ domain }) => domain)),
    trade: tradeOf(claims),
  };
}

const ownPaths = (claim: Claim): string[] =>
  claim.kind === 'site' ? candidatePaths(claim) : givenPaths(claim);

const bookedPaths = ({ kind, facts }: Claim): string[] =>
  kind === 'site' ? (facts?.bookingLinks.flatMap(pathsOf) ?? []) : [];

/** Two sources, a record or a site of its own make a name firm. One source may have misread it. */
export const isFirm = ({ domains, claims }: Group): boolean =>
  domains.length >= 2 || claims.some(({ kind, source }) => kind === 'site' || source !== 'web');

/** Each domain speaks once, and the business's own site loudest. */
export function tradeOf(claims: Claim[]): number {
  const byDomain = [...groupBy(claims, ({ domain }) => [domain]).values()];
  const voices = byDomain.map((said) => {
    const site = said.find(({ kind }) => kind === 'site');
    const telling = said.filter(({ trade }) => trade !== 0);
    return site ? 1.5 * site.trade : sum(telling.map(({ trade }) => trade)) / (telling.length || 1);
  });
  return sum(voices);
}
