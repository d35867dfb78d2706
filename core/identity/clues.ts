import { overlaps } from '../lists.ts';
import { knownHostKind } from '../sites/known-hosts.ts';
import { isWithin } from '../sites/site.ts';
import { compareAddresses } from './address-likeness.ts';
import type { Description } from './description.ts';
import { BY_CLOSENESS, compareName, type NameComparison, type NameLikeness } from './likeness.ts';
import { metresBetween } from './positions.ts';
import { mergeCounts } from './rarity.ts';

/** What speaks for or against two descriptions being of one establishment, with its log-odds before fitting. */
export const PRIORS = {
  bias: -3,
  sameName: 1.2,
  nameWithin: 1,
  wholeName: 0.5,
  rareWord: 1,
  sameFirstWord: 1,
  otherName: -3.5,
  otherKind: -3,
  otherHouse: -3,
  near: 4.5,
  far: -8,
  sameAddress: 4,
  otherAddress: -3,
  otherCountry: -3,
  samePhone: 5,
  otherPhone: -2.5,
  sameSite: 4,
  otherSite: -2,
};

export type Clue = keyof typeof PRIORS;

/** How strongly each clue shows, from 0 to 1. */
export type Clues = Partial<Record<Clue, number>>;

/** The clues of a pair, by what they are about. */
export interface Likeness {
  names: NameLikeness;
  /** Infinite when a position is unknown. */
  metres: number;
  name: Clues;
  place: Clues;
  phone: Clues;
  site: Clues;
}

export const cluesOf = ({ name, place, phone, site }: Likeness): Clues => ({
  bias: 1,
  ...name,
  ...place,
  ...phone,
  ...site,
});

export function likenessOf(a: Description, b: Description): Likeness {
  const names = closestNames(a, b);
  const metres = Math.min(
    ...a.positions.flatMap((one) => b.positions.map((other) => metresBetween(one, other))),
  );
  return {
    names: names?.likeness ?? 'unknown',
    metres,
    name: names ? nameClues(names) : {},
    place: placeClues(a, b, metres),
    phone: phoneClues(a.phones, b.phones, names?.likeness === 'same'),
    site: siteClues(a.sites, b.sites),
  };
}

function closestNames(a: Description, b: Description): NameComparison | undefined {
  const counts = mergeCounts([a.wordCounts ?? {}, b.wordCounts ?? {}]);
  const rank = ({ likeness, within, whole }: NameComparison): number =>
    3 * BY_CLOSENESS.indexOf(likeness) - within - whole;
  return a.names
    .flatMap((one) => b.names.map((other) => compareName(one, other, counts)))
    .sort((one, other) => rank(one) - rank(other))[0];
}

function nameClues(names: NameComparison): Clues {
  const { likeness, within, whole, shared, lead, otherKind, otherHouse, otherScript } = names;
  return {
    sameName: Number(likeness === 'same'),
    nameWithin: Math.max(0, 2 * within - 1),
    wholeName: whole,
    rareWord: shared,
    sameFirstWord: lead,
    otherName: otherScript ? 0 : 1 - within,
    otherKind: Number(otherKind),
    otherHouse: Number(otherHouse),
  };
}

/** Two points in one building, the bounds of a neighbourhood, and another part of town. */
const [SAME_METRES, NEAR_METRES, FAR_METRES] = [8, 200, 2000];

/** A house on a corner has two addresses, and sources write one address in many ways. */
const CORNER_METRES = 30;

/** From 0 at `from` to 1 at `to`, by ratio. */
const ramp = (metres: number, from: number, to: number): number =>
  Math.min(1, Math.max(0, Math.log(metres / from) / Math.log(to / from)));

function placeClues(a: Description, b: Description, metres: number): Clues {
  const address = compareAddresses(a.addresses, b.addresses);
  const near = ramp(metres, NEAR_METRES, SAME_METRES);
  // An address and a position say one thing, so the address only fills what the position leaves open.
  return {
    near,
    far: metres === Infinity || address === 'same' ? 0 : ramp(metres, NEAR_METRES, FAR_METRES),
    sameAddress: address === 'same' ? 1 - near : 0,
    otherAddress: address === 'different' ? ramp(metres, CORNER_METRES, NEAR_METRES) : 0,
    otherCountry: Number(metres === Infinity && address !== 'same' && areDisjoint(a.countries, b.countries)),
  };
}

const areDisjoint = (a: string[], b: string[]): boolean => a.length > 0 && b.length > 0 && !overlaps(a, b);

/** A number that is neither's main one may be a head office's, and counts only under one name. */
function phoneClues(a: string[], b: string[], isSameName: boolean): Clues {
  const isShared = isSameName ? overlaps(a, b) : overlaps(a.slice(0, 1), b) || overlaps(b.slice(0, 1), a);
  return { samePhone: Number(isShared), otherPhone: Number(areDisjoint(a, b)) };
}

/** Two paths on one host say nothing, and nor does a chain's page beside a hotel's own domain. */
function siteClues(a: string[], b: string[]): Clues {
  if (a.some((one) => b.some((other) => isWithin(one, other) || isWithin(other, one))))
    return { sameSite: 1 };
  const ownHosts = (paths: string[]): string[] =>
    paths.map((path) => path.split('/')[0] ?? '').filter((host) => !knownHostKind(`http://${host}`));
  return { otherSite: Number(areDisjoint(ownHosts(a), ownHosts(b))) };
}
