import { townOf } from '../../identity/towns.ts';
import { getCountryCallingCode, isSupportedCountry, parsePhoneNumberFromString } from 'libphonenumber-js/max';
import { countryNamed } from '../../page/country.ts';
import { foldToAscii } from '../../page/fold.ts';
import type { Position } from '../../protocol/verdict.ts';
import { metresBetween } from '../../identity/positions.ts';
import { distinct, groupBy, present } from '../../lists.ts';
import type { Establishment } from '../../protocol/establishment.ts';
import { searchRowOf, type SearchRow } from './search.ts';

export interface Region {
  name: string;
  country: string | null;
  profile: string;
  /** Starts of E.164 numbers, such as `+8113622`. */
  prefixes: string[];
  placeNames: string[];
  box: { south: number; west: number; north: number; east: number } | null;
}

/** What places an entry. */
export interface Placed {
  profile: string;
  phones: string[];
  /** The numbers that tell where it is: no mobile, internet or toll-free ones. */
  fixedLines: string[];
  /** Folded. */
  address: string | null;
  locality: string[];
  country: string | null;
  position: Position | null;
}

/** Stands for every profile in a region that was typed, not collected. */
const ANY_PROFILE = '';
const NEIGHBOUR_METRES = 3000;

/** A search row that also says where its entry is. */
export type PlacedRow = SearchRow & Placed;

export const fixedLinesOf = (phones: string[]): string[] =>
  phones.filter((phone) => parsePhoneNumberFromString(phone)?.getType()?.startsWith('FIXED_LINE'));

export function placedRowOf(entry: Establishment): PlacedRow {
  const { phones, address, country, position } = entry;
  return {
    ...searchRowOf(entry),
    phones,
    fixedLines: fixedLinesOf(phones),
    address: address && foldToAscii(address),
    locality: localityOf(address ?? ''),
    country,
    position,
  };
}

/** An address's town and its postal code, folded. */
function localityOf(address: string): string[] {
  const town = townOf(address);
  // The first digits may be a house number, and a Japanese postal code covers only a few streets.
  const postal = /(?<![\d-])(?:\d{5}|\d{3}-\d{4})(?![\d-])/.exec(foldToAscii(address).slice(4))?.[0];
  return present([town && foldToAscii(town), postal]);
}

/** The entries that lie in any of the regions. */
export function membersOf<Entry extends Placed>(regions: Region[], entries: Entry[]): Set<Entry> {
  return new Set(regions.flatMap((region) => membersOfOne(region, entries)));
}

function membersOfOne<Entry extends Placed>(region: Region, all: Entry[]): Entry[] {
  const { prefixes, box, country } = region;
  const entries = all.filter(
    (entry) =>
      [ANY_PROFILE, entry.profile].includes(region.profile) &&
      (!country || !entry.country || entry.country === country),
  );
  const places = region.placeNames.map(foldToAscii);
  if (prefixes.length === 0 && places.length === 0 && !box)
    return entries.filter((entry) => entry.country === country);
  const hasPrefix = ({ phones }: Placed): boolean =>
    phones.some((phone) => prefixes.some((prefix) => phone.startsWith(prefix)));
  const isInPlace = ({ address, position }: Placed): boolean =>
    (position !== null && box !== null && isInBox(position, box)) ||
    places.some((place) => address?.includes(place));

  const byPhone = entries.filter(hasPrefix);
  const byPlace = entries.filter(
    (entry) =>
      isInPlace(entry) && (prefixes.length === 0 || hasPrefix(entry) || entry.fixedLines.length === 0),
  );
  // A place narrows an area code, once any entry shows how the place is written in addresses.
  const anchors = byPlace.some((entry) => prefixes.length === 0 || hasPrefix(entry)) ? byPlace : byPhone;
  const outsiders = entries.filter(
    (entry) => entry.fixedLines.length > 0 && prefixes.length > 0 && !hasPrefix(entry),
  );
  const isLocal = localityTest(anchors, outsiders);
  const anchored = new Set([...anchors, ...byPlace]);
  const exchanges = new Set(
    anchors.flatMap(({ fixedLines }) => fixedLines.map((phone) => phone.slice(0, -4))),
  );
  return entries.filter((entry) => {
    if (anchored.has(entry)) return true;
    if (entry.position && box) return false;
    const isUnplaced = entry.locality.length === 0;
    if (hasPrefix(entry)) return isUnplaced || isLocal(entry);
    if (prefixes.length > 0) return entry.fixedLines.length === 0 && isLocal(entry);
    return (
      isLocal(entry) || (isUnplaced && entry.fixedLines.some((phone) => exchanges.has(phone.slice(0, -4))))
    );
  });
}

const isInBox = ({ lat, lon }: Position, box: NonNullable<Region['box']>): boolean =>
  lat >= box.south && lat <= box.north && lon >= box.west && lon <= box.east;

/** Whether an entry's town is the one that the region's members give, more than outsiders do. */
function localityTest(members: Placed[], outsiders: Placed[]): (entry: Placed) => boolean {
  const [inside, outside] = [members, outsiders].map((some) => groupBy(some, ({ locality }) => locality));
  const count = (towns: typeof inside, word: string): number => towns?.get(word)?.length ?? 0;
  const positions = present(members.map(({ position }) => position));
  return ({ locality, position }) => {
    const known = locality.find((word) => count(inside, word) + count(outside, word) > 0);
    if (known) return count(inside, known) > 0 && count(inside, known) * 3 >= count(outside, known);
    return position !== null && positions.some((other) => metresBetween(position, other) < NEIGHBOUR_METRES);
  };
}

/** What the user may mean by a folded text: an area code, a country or a place. */
export function typedRegions(text: string, collected: Region[], entries: Placed[]): Region[] {
  const blank: Region = {
    name: text,
    country: null,
    profile: ANY_PROFILE,
    prefixes: [],
    placeNames: [],
    box: null,
  };
  if (/^\+?[\d\s()-]+$/.test(text)) {
    const digits = text.replace(/\D/g, '');
    if (text.startsWith('+')) return [{ ...blank, prefixes: [`+${digits}`] }];
    const countries = distinct(present([...collected, ...entries].map(({ country }) => country))).filter(
      (country) => isSupportedCountry(country),
    );
    const starts = countries.map((country) => `+${getCountryCallingCode(country)}`);
    // Italy keeps the leading zero that other countries drop.
    const prefixes = starts.map((start) => start + (start === '+39' ? digits : digits.replace(/^0/, '')));
    return prefixes.length > 0 ? [{ ...blank, prefixes }] : [];
  }
  const country = isSupportedCountry(text.toUpperCase()) ? text.toUpperCase() : countryNamed(text);
  if (country) return [{ ...blank, country }];
  const named = collected.filter(({ placeNames }) =>
    placeNames.some((place) => foldToAscii(place) === foldToAscii(text)),
  );
  return named.length > 0 ? named : [{ ...blank, placeNames: [text] }];
}
