import * as v from 'valibot';
import { present, sum } from '../../lists.ts';
import { sourceProblem } from '../../messages/english.ts';
import type { Profile } from '../../profiles/profiles.ts';
import { countryNamed } from '../../page/country.ts';
import type { SourceRecord } from '../../protocol/establishment.ts';
import type { Position } from '../../protocol/verdict.ts';
import { boxAround, positionOf, TOWN_RADIUS_KM } from '../common/box.ts';
import { phonesIn, websiteIn } from '../common/fields.ts';
import type { Place } from '../common/source.ts';

const ElementSchema = v.object({
  type: v.string(),
  id: v.number(),
  lat: v.optional(v.number()),
  lon: v.optional(v.number()),
  center: v.optional(v.object({ lat: v.number(), lon: v.number() })),
  bounds: v.optional(
    v.object({ minlat: v.number(), minlon: v.number(), maxlat: v.number(), maxlon: v.number() }),
  ),
  /** Of a way: its corners, which are elements of their own. */
  nodes: v.optional(v.array(v.number())),
  tags: v.optional(v.record(v.string(), v.string()), {}),
});

export const OverpassAnswerSchema = v.object({
  elements: v.array(ElementSchema),
  remark: v.optional(v.string()),
});

export type Element = v.InferOutput<typeof ElementSchema>;
type Tags = Element['tags'];

export const PHONE_TAGS = ['phone', 'contact:phone', 'mobile', 'contact:mobile'];
export const WEBSITE_TAGS = ['website', 'contact:website', 'url'];

export function trustedElements({ elements, remark }: v.InferOutput<typeof OverpassAnswerSchema>): Element[] {
  if (remark) throw new Error(sourceProblem('unfinished', { remark: remark.replace(/\s+/g, ' ').trim() }));
  return elements;
}

function centreOf({ lat, lon, center, bounds }: Partial<Element>): Position | null {
  if (bounds) return positionOf((bounds.minlat + bounds.maxlat) / 2, (bounds.minlon + bounds.maxlon) / 2);
  return positionOf(lat ?? center?.lat, lon ?? center?.lon);
}

/** `out body; >; out skel`, which overpass-turbo writes, gives a building no position but its corners. */
export function withCentres(elements: Element[]): Element[] {
  const nodes = new Map(elements.filter(({ type }) => type === 'node').map((node) => [node.id, node]));
  return elements.map((element) => {
    const corners = present([...new Set(element.nodes)].map((id) => centreOf(nodes.get(id) ?? {})));
    if (corners.length === 0 || element.center) return element;
    const mean = (axis: keyof Position): number =>
      sum(corners.map((corner) => corner[axis])) / corners.length;
    return { ...element, center: { lat: mean('lat'), lon: mean('lon') } };
  });
}

function namesIn(tags: Tags): string[] {
  const others = Object.keys(tags).filter((key) =>
    /^((alt|int|official|old|short|loc)_name(:[a-z]{2})?|name:[a-z]{2}([-_]\w+)?)$/.test(key),
  );
  const names = ['name', ...others].flatMap((key) => tags[key]?.split(';') ?? []);
  return [...new Set(names.map((name) => name.trim()).filter(Boolean))];
}

function addressIn(tags: Tags): string | null {
  const parts = (keys: string): string[] =>
    keys.split(' ').flatMap((key) => tags[`addr:${key}`] ?? tags[`contact:${key}`] ?? []);
  const [full] = parts('full ja');
  if (full) return full;
  const largestFirst = parts('province county city suburb quarter neighbourhood street').join('');
  if (/\p{sc=Han}/u.test(largestFirst)) return largestFirst + parts('block_number housenumber').join('-');
  // With no street before it, a postal code would be taken for a house number.
  const town = parts('street').length > 0 ? 'postcode district city' : 'district city';
  const lines = ['neighbourhood', 'street housenumber', town, 'province state'];
  return (
    lines
      .map((keys) => parts(keys).join(' '))
      .filter(Boolean)
      .join(', ') || null
  );
}

export const isOfKind = (tags: Tags, profile: Profile): boolean =>
  Object.entries(profile.osmTags).some(([key, values]) =>
    (tags[key] ?? '').split(';').some((value) => values.includes(value.trim())),
  );

/** Mappers mark it in several ways, some only in the name: "Hotel Wakaba (closed)". */
export const isClosed = (tags: Tags): boolean =>
  ['disused', 'abandoned', 'demolished', 'closed'].some((key) => tags[key] === 'yes') ||
  /^(closed|off)$/.test(tags.opening_hours ?? '') ||
  (/^\d{4}/.test(tags.end_date ?? '') && (tags.end_date ?? '') < new Date().toISOString()) ||
  /[(（](closed|fermée?|geschlossen|cerrado|chiuso|kapalı|[閉廃][業館店])[)）]/i.test(tags.name ?? '');

/** Null for an element that is not of the profile's kind, has closed, or could not be told from any other. */
export function recordOf(element: Element, profile: Profile, country: string | null): SourceRecord | null {
  const { tags } = element;
  if (!isOfKind(tags, profile) || isClosed(tags)) return null;
  const [name = null, ...aliases] = namesIn(tags);
  const ownCountry = countryNamed(tags['addr:country'] ?? '') ?? country;
  const phones = phonesIn(
    PHONE_TAGS.map((key) => tags[key]),
    ownCountry,
  );
  const website = present(WEBSITE_TAGS.map((key) => websiteIn(tags[key])))[0] ?? null;
  if (!name && !website && phones.length === 0) return null;
  const id = `${element.type}/${element.id}`;
  return {
    source: 'openstreetmap',
    id,
    url: `https://www.openstreetmap.org/${id}`,
    profile: profile.name,
    name,
    aliases,
    phones,
    address: addressIn(tags),
    country: ownCountry,
    position: centreOf(element),
    website,
  };
}

/** A boundary is better than a point, and the better-known of two places has more tags. */
export function placesOf(elements: Element[], country: string | null): Place[] {
  const weightOf = ({ type, tags }: Element): number =>
    (type === 'relation' ? 1000 : 0) + Object.keys(tags).length;
  const places = elements.filter(({ tags }) => tags.boundary ?? tags.place);
  return places
    .toSorted((a, b) => weightOf(b) - weightOf(a))
    .flatMap((element) => {
      const { type, id, bounds, tags } = element;
      const centre = centreOf(element);
      if (!centre) return [];
      return {
        names: [...new Set([tags.name, tags['name:en']].flatMap((name) => name ?? []))],
        country,
        box: bounds
          ? { south: bounds.minlat, west: bounds.minlon, north: bounds.maxlat, east: bounds.maxlon }
          : boxAround(centre, TOWN_RADIUS_KM),
        osmRelation: type === 'relation' ? id : null,
        wikidataId: /^Q\d+$/.exec(tags.wikidata ?? '')?.[0] ?? null,
      };
    });
}
