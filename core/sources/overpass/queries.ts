import { parsePhoneNumberFromString } from 'libphonenumber-js/max';
import type { Profile } from '../../profiles/profiles.ts';
import { callingCodeOf } from '../common/area-codes.ts';
import type { Box } from '../common/box.ts';
import type { Wanted } from '../common/source.ts';

const PHONE_KEYS = ['phone', 'contact:phone'];
const NAME_KEYS = ['name', 'name:en', 'int_name', 'alt_name'];
/** People type "Kutchan" and 倶知安 for what the map calls "Kutchan Town" and 倶知安町. */
const PLACE_ENDINGS = { han: ['町', '市', '村', '区'], other: [' Town', ' City', ' Village'] };
const AREA_ID_OF_RELATION = 3_600_000_000;
const NEARBY_METRES = 250;

export function quoted(text: string): string {
  return `"${text.replace(/\p{Cc}/gu, ' ').replace(/["\\]/g, '\\$&')}"`;
}

/** A small `maxsize` is let in when the server has no room for the default. */
function query(seconds: number, statements: string[], output = 'center'): string {
  return `[out:json][timeout:${seconds}][maxsize:134217728];\n${statements.join(';\n')};\nout ${output};`;
}

const union = (selectors: string[]): string =>
  `(\n${selectors.map((selector) => `${selector};\n`).join('')})`;

const countryArea = (country: string): string => `area["ISO3166-1"=${quoted(country)}][admin_level=2]->.a`;

/** `from` is `nwr`, or a named set such as `nwr.found`. */
function ofProfile(profile: Profile, from: string, filter = ''): string[] {
  return Object.entries(profile.osmTags).map(
    ([key, values]) => `${from}[${quoted(key)}~${quoted(`^(${values.join('|')})$`)}]${filter}`,
  );
}

/** Matches a number that starts with one of the prefixes, however it is punctuated. */
export function prefixPattern(prefixes: string[], country: string): string {
  const code = callingCodeOf(country);
  const starts = prefixes.map((prefix) =>
    prefix
      .slice(1 + code.length)
      .split('')
      .join('[^0-9;]*'),
  );
  return `(^|;)[^0-9;]*((00)?${code}[^0-9;]*)?0?[^0-9;]*(${starts.join('|')})`;
}

export function relationQuery(relation: number, profile: Profile): string {
  return query(60, [
    `area(${AREA_ID_OF_RELATION + relation})->.a`,
    union(ofProfile(profile, 'nwr', '(area.a)')),
  ]);
}

export function boxQuery({ south, west, north, east }: Box, profile: Profile): string {
  const edges = [south, west, north, east].map((degrees) => degrees.toFixed(6));
  return query(60, [union(ofProfile(profile, 'nwr', `(${edges.join(',')})`))]);
}

export function prefixQuery(prefixes: string[], country: string, profile: Profile): string {
  const pattern = quoted(prefixPattern(prefixes, country));
  return query(90, [
    countryArea(country),
    `${union(ofProfile(profile, 'nwr', '(area.a)'))}->.found`,
    union(PHONE_KEYS.map((key) => `nwr.found[${quoted(key)}~${pattern}]`)),
  ]);
}

/** Whole values are looked up in an index, where a pattern would scan the planet. */
function equalTo(keys: string[], values: string[]): string[] {
  return keys.flatMap((key) => [...new Set(values)].map((value) => `[${quoted(key)}=${quoted(value)}]`));
}

export function placeQuery(name: string, country: string | null): string {
  const capitalised = name.replace(/(?<=^|[\s-])\p{Ll}/gu, (letter) => letter.toUpperCase());
  const endings = /\p{sc=Han}$/u.test(name) ? PLACE_ENDINGS.han : PLACE_ENDINGS.other;
  const names = equalTo(NAME_KEYS, [name, capitalised, ...endings.map((ending) => capitalised + ending)]);
  const kinds = ['rel[boundary=administrative]', 'node[place]'];
  const found = union(kinds.flatMap((kind) => names.map((named) => kind + named)));
  // A country's outline is costly, so it is applied once, to the few that have the name.
  return query(
    30,
    country ? [`${found}->.found`, countryArea(country), 'nwr.found(area.a)'] : [found],
    'tags bb',
  );
}

function spellingsOf(phone: string): string[] {
  const parsed = parsePhoneNumberFromString(phone);
  if (!parsed) return [];
  const spaced = parsed.formatInternational();
  return [phone, spaced, spaced.replaceAll(' ', '-'), parsed.formatNational()];
}

/** The exact matches are selected first: beside them in one statement, the profile's pattern would scan the planet. */
export function lookUpQuery({ name, phones, position }: Wanted, profile: Profile): string | null {
  const exact = [
    ...equalTo(NAME_KEYS, name && !position ? [name] : []),
    ...equalTo(PHONE_KEYS, phones.slice(0, 2).flatMap(spellingsOf)),
  ];
  const nearby = position
    ? ofProfile(
        profile,
        'nwr',
        `(around:${NEARBY_METRES},${position.lat.toFixed(6)},${position.lon.toFixed(6)})`,
      )
    : [];
  if (exact.length === 0) return position && query(15, [union(nearby)]);
  const found = `${union(exact.map((filter) => `nwr${filter}`))}->.found`;
  return query(15, [found, union([...ofProfile(profile, 'nwr.found'), ...nearby])]);
}
