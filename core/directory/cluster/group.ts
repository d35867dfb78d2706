import type { Position } from '../../protocol/verdict.ts';
import { isWithin, pathOf, pathsOf } from '../../sites/site.ts';
import { isCandidate, type Claim, type CandidateClaim } from '../claims/claim.ts';
import { mayBeCopied } from '../claims/copies.ts';
import { linkedPaths, candidatePaths } from '../claims/claim-keys.ts';
import {
  compareAddresses,
  compareNames,
  comparePositions,
  hasArea,
  keyOfName,
  namesOf,
} from '../../identity/likeness.ts';
import type { NameLikeness, PlaceLikeness } from '../../identity/likeness.ts';
import { distinct, groupBy, overlaps, present, ranked, sum } from '../../lists.ts';

/** Claims taken to be about one establishment, and what they say together. */
export interface Group {
  claims: Claim[];
  names: string[];
  /** The best attested first. */
  phones: string[];
  addresses: string[];
  positions: Position[];
  links: string[];
  candidatePaths: string[];
  domains: string[];
  trade: number;
}

/** How two groups compare. */
export interface Relation {
  names: NameLikeness;
  place: PlaceLikeness;
  sameAddress: boolean;
  /** They share a number that has an area, and it is the first number of at least one. */
  samePhone: boolean;
  phonesDiffer: boolean;
  sameArea: boolean;
  linked: boolean;
  copied: boolean;
  /** One publisher treats them as two, or their trades are opposed. */
  apart: boolean;
}

const MOST_COMPARED = 8;
/** The digits of a number that place it in a district, in most countries. */
const AREA_LENGTH = 6;

export function groupOf(claims: Claim[], ignoredPhones: string[]): Group {
  const leading = (values: string[]): string[] =>
    ranked(values.map((value) => [value, 1]))
      .slice(0, MOST_COMPARED)
      .map(([value]) => value);
  return {
    claims,
    names: leading(claims.flatMap(namesOf)),
    phones: ranked(
      claims.flatMap(({ phones }) =>
        phones
          .filter((phone) => !ignoredPhones.includes(phone))
          .map((phone, at): [string, number] => [phone, 1 / (1 + at)]),
      ),
    ).map(([phone]) => phone),
    addresses: leading(present(claims.map(({ address }) => address))),
    positions: present(claims.map(({ position }) => position)).slice(0, MOST_COMPARED),
    links: distinct(claims.flatMap((claim) => [...linkedPaths(claim), ...bookedPaths(claim)])),
    candidatePaths: claims.flatMap(candidatePaths),
    domains: distinct(claims.map(({ domain }) => domain)),
    trade: tradeOf(claims),
  };
}

const bookedPaths = ({ kind, facts }: Claim): string[] =>
  kind === 'site' ? (facts?.bookingLinks.flatMap(pathsOf) ?? []) : [];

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

export function relate(a: Group, b: Group): Relation {
  const [phones, otherPhones] = [a.phones.filter(hasArea), b.phones.filter(hasArea)];
  const address = compareAddresses(a.addresses, b.addresses);
  const names = compareNames(a.names, b.names);
  const areas = (numbers: string[]): string[] => numbers.map((phone) => phone.slice(0, AREA_LENGTH));
  const position = comparePositions(a.positions, b.positions);
  return {
    names,
    place: address === 'unknown' || position === 'same' ? position : address,
    sameAddress: address === 'same',
    samePhone:
      overlaps(phones.slice(0, 1), otherPhones) ||
      overlaps(otherPhones.slice(0, 1), phones) ||
      (names === 'same' && overlaps(phones, otherPhones)),
    phonesDiffer: phones.length > 0 && otherPhones.length > 0 && !overlaps(phones, otherPhones),
    sameArea: overlaps(areas(phones), areas(otherPhones)),
    linked: overlaps(a.links, b.candidatePaths) || overlaps(b.links, a.candidatePaths),
    copied: sitesOf(a).some((one) => sitesOf(b).some((other) => mayBeCopied(one, other))),
    apart:
      (names !== 'same' || kindsClash(a, b)) &&
      (areListedApart(a, b) ||
        areLinkedApart(a, b) ||
        (a.trade * b.trade < 0 && Math.min(a.trade, b.trade) <= -0.8 && names === 'different')),
  };
}

const sitesOf = ({ claims }: Group): CandidateClaim[] =>
  claims.filter(isCandidate).filter(({ kind }) => kind === 'site');

/** The names differ only in the kind of house, though a bare form of the name matches both. */
const kindsClash = (a: Group, b: Group): boolean =>
  a.names.some((one) =>
    b.names.some(
      (other) => keyOfName(one) === keyOfName(other) && compareNames([one], [other]) === 'different',
    ),
  );

/** Whether one list, map or portal has an entry for each. */
function areListedApart(a: Group, b: Group): boolean {
  const listingOf = ({ kind, url, domain, trade }: Claim): string[] => {
    if (kind === 'row') return [`row ${url}`];
    return kind === 'record' || (kind === 'page' && trade >= 1) ? [`${kind} ${domain}`] : [];
  };
  const entries = groupBy(b.claims, listingOf);
  return a.claims.some((one) =>
    listingOf(one).some((listing) =>
      entries
        .get(listing)
        ?.slice(0, MOST_COMPARED)
        .some((other) => areTwoEntries(one, other)),
    ),
  );
}

/** Whether one publisher, on any of its pages, leads each to a site of its own. */
function areLinkedApart(a: Group, b: Group): boolean {
  const linkers = (group: Group): string[] => {
    const sites = group.claims.filter(({ kind }) => kind === 'site').flatMap(candidatePaths);
    return group.claims.filter((claim) => overlaps(linkedPaths(claim), sites)).map(({ domain }) => domain);
  };
  return overlaps(linkers(a), linkers(b));
}

function areTwoEntries(one: Claim, other: Claim): boolean {
  const names = compareNames(namesOf(one), namesOf(other));
  if (one.kind !== 'page') return names === 'different' || names === 'similar';
  // A portal's tabs for one establishment lie under one path, and are titled in many ways.
  const [path, otherPath] = [pathOf(one.url ?? ''), pathOf(other.url ?? '')];
  return names === 'different' && !isWithin(path, otherPath) && !isWithin(otherPath, path);
}
