import { parsePhoneNumberFromString } from 'libphonenumber-js/max';
import type { Profile } from '../../profiles/profiles.ts';
import { callingCodeOf } from '../common/area-codes.ts';
import type { Area, Place, Wanted } from '../common/source.ts';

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
function query(seconds: number, setup: string, selectors: string[], output = 'center'): string {
  const union = selectors.map((selector) => `${selector};`).join('\n');
  return `[out:json][timeout:${seconds}][maxsize:134217728];\n${setup}(\n${union}\n);\nout ${output};`;
}

function countryScope(country: string | null): { setup: string; filter: string } {
  if (!country) return { setup: '', filter: '' };
  return { setup: `area["ISO3166-1"=${quoted(country)}][admin_level=2]->.a;\n`, filter: '(area.a)' };
}

function placeScope({ osmRelation, box }: Place): { setup: string; filter: string } {
  if (osmRelation) return { setup: `area(${AREA_ID_OF_RELATION + osmRelation})->.a;\n`, filter: '(area.a)' };
  return { setup: '', filter: `(${box.south},${box.west},${box.north},${box.east})` };
}

function ofProfile(profile: Profile, filters: string[]): string[] {
  return Object.entries(profile.osmTags).flatMap(([key, values]) =>
    filters.map((filter) => `nwr[${quoted(key)}~${quoted(`^(${values.join('|')})$`)}]${filter}`),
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

export function surveyQuery({ country, prefixes, place }: Area, profile: Profile): string | null {
  if (place) {
    const { setup, filter } = placeScope(place);
    return query(60, setup, ofProfile(profile, [filter]));
  }
  if (!country || prefixes.length === 0) return null;
  const { setup, filter } = countryScope(country);
  const pattern = quoted(prefixPattern(prefixes, country));
  const filters = PHONE_KEYS.map((key) => `[${quoted(key)}~${pattern}]${filter}`);
  return query(90, setup, ofProfile(profile, filters));
}

/** Whole values are looked up in an index, where a pattern would scan the planet. */
function equalTo(keys: string[], values: string[]): string[] {
  return keys.flatMap((key) => [...new Set(values)].map((value) => `[${quoted(key)}=${quoted(value)}]`));
}

export function placeQuery(name: string, country: string | null): string {
  const capitalised = name.replace(/(?<=^|[\s-])\p{Ll}/gu, (letter) => letter.toUpperCase());
  const endings = /\p{sc=Han}$/u.test(name) ? PLACE_ENDINGS.han : PLACE_ENDINGS.other;
  const names = equalTo(NAME_KEYS, [name, capitalised, ...endings.map((ending) => capitalised + ending)]);
  const { setup, filter } = countryScope(country);
  const kinds = ['rel[boundary=administrative]', 'node[place]'];
  const selectors = kinds.flatMap((kind) => names.map((named) => kind + named + filter));
  return query(30, setup, selectors, 'tags bb');
}

function spellingsOf(phone: string): string[] {
  const parsed = parsePhoneNumberFromString(phone);
  if (!parsed) return [];
  const spaced = parsed.formatInternational();
  return [phone, spaced, spaced.replaceAll(' ', '-'), parsed.formatNational()];
}

export function lookUpQuery({ name, phones, position }: Wanted, profile: Profile): string | null {
  const filters = position
    ? [`(around:${NEARBY_METRES},${position.lat.toFixed(6)},${position.lon.toFixed(6)})`]
    : equalTo(NAME_KEYS, name ? [name] : []);
  filters.push(...equalTo(PHONE_KEYS, phones.slice(0, 2).flatMap(spellingsOf)));
  return filters.length > 0 ? query(15, '', ofProfile(profile, filters)) : null;
}

export const PROBE_QUERY = '[out:json][timeout:5];node(1);out ids;';
