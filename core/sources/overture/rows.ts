import { distinct, overlaps, present } from '../../lists.ts';
import { countryNamed } from '../../page/country.ts';
import { hasProfileWord, type Profile } from '../../profiles/profiles.ts';
import type { SourceRecord } from '../../protocol/establishment.ts';
import type { Position } from '../../protocol/verdict.ts';
import { positionOf } from '../common/box.ts';
import { phonesIn, websiteIn } from '../common/fields.ts';

/** Any field may be null or missing, and of another type in a later release. */
type Row = Record<string, unknown>;

/** Below it few lodgings have a site, and just above it most do: see docs/figures.md. */
export const LEAST_CONFIDENCE = 0.3;

const fieldsOf = (value: unknown): Row => (typeof value === 'object' && value !== null ? (value as Row) : {});

const textsOf = (...values: unknown[]): string[] =>
  values.flat().flatMap((value) => (typeof value === 'string' && value.trim()) || []);

const textOf = (value: unknown): string => textsOf(value)[0] ?? '';

/** A release may have the old `categories`, the new `taxonomy`, or both. */
function categoriesOf(row: Row): { main: string; lineage: string[]; others: string[] } {
  const [taxonomy, old] = [fieldsOf(row.taxonomy), fieldsOf(row.categories)];
  const modern = textsOf(row.basic_category, taxonomy.hierarchy, taxonomy.primary);
  // The old categories name no parents, but `sushi_restaurant` is a `restaurant`.
  const lineage =
    modern.length > 0 ? modern : textsOf(/_(restaurant|hotel)$/.exec(textOf(old.primary))?.[1], old.primary);
  return { main: lineage.at(-1) ?? '', lineage, others: textsOf(taxonomy.alternates, old.alternate) };
}

/** By its categories alone. */
export const mayCount = (row: Row, { overture }: Profile): boolean =>
  overlaps(categoriesOf(row).lineage, overture?.categories ?? []);

/** Most of what is filed under plain "accommodation" is student halls and blocks of flats. */
function isOfKind(row: Row, names: string[], profile: Profile): boolean {
  const { categories = [], vague = [], unlike = [] } = profile.overture ?? {};
  const { main, others } = categoriesOf(row);
  if (!mayCount(row, profile) || unlike.includes(main)) return false;
  if (!vague.includes(main)) return true;
  if (overlaps(others, unlike)) return false;
  const isTelling = (category: string): boolean => categories.includes(category) && !vague.includes(category);
  return others.some(isTelling) || names.some((name) => hasProfileWord(name, profile, ['title']));
}

export function positionIn({ bbox, geometry }: Row): Position | null {
  const { xmin, xmax, ymin, ymax } = fieldsOf(bbox);
  const { 0: lon, 1: lat } = fieldsOf(fieldsOf(geometry).coordinates);
  const middle = (from: unknown, to: unknown): number =>
    typeof from === 'number' && typeof to === 'number' ? Math.round((from + to) * 5e5) / 1e6 : NaN;
  return positionOf(middle(ymin ?? lat, ymax ?? lat), middle(xmin ?? lon, xmax ?? lon));
}

/** In the order of its country, which is how the matcher finds the town. */
function addressOf(fields: Row, country: string | null): string | null {
  const [street = '', town = '', region = '', postcode = ''] = [
    'freeform',
    'locality',
    'region',
    'postcode',
  ].map((name) => textOf(fields[name]));
  if (/\p{sc=Han}/u.test(street + town)) return street.includes(town) ? street : town + street;
  const lines = /^(US|CA|AU)$/.test(country ?? '')
    ? [street, town, `${region} ${postcode}`]
    : [street, /^(GB|IE|JP)$/.test(country ?? '') ? `${town} ${postcode}` : `${postcode} ${town}`];
  return textsOf(lines).join(', ') || null;
}

/** Null for a place that is closed, doubtful, or not of the profile's kind. */
export function recordOf(row: Row, profile: Profile, areaCountry: string | null): SourceRecord | null {
  const { primary, common } = fieldsOf(row.names);
  const names = distinct(textsOf(primary, Object.values(fieldsOf(common))));
  const [name, ...aliases] = names;
  const id = textOf(row.id);
  const isDoubtful = typeof row.confidence === 'number' && row.confidence < LEAST_CONFIDENCE;
  const isClosed = /^(permanently_)?closed$/.test(textOf(row.operating_status));
  if (!id || !name || isDoubtful || isClosed || !isOfKind(row, names, profile)) return null;
  const address = fieldsOf(fieldsOf(row.addresses)[0]);
  const country = countryNamed(textOf(address.country)) ?? areaCountry;
  const [website = null, ...otherUrls] = distinct(present(textsOf(row.websites).map(websiteIn)));
  return {
    source: 'overture',
    id,
    url: null,
    profile: profile.name,
    name,
    aliases,
    phones: phonesIn(textsOf(row.phones), country),
    address: addressOf(address, country),
    country,
    position: positionIn(row),
    website,
    ...(otherUrls.length > 0 && { otherUrls }),
  };
}
