import type { PagePosition } from '../protocol/page.ts';
import type { Position } from '../protocol/verdict.ts';
import { decodeLeniently } from './url.ts';

/** Fewer than three decimals give a town, not a building. */
const DEGREES = String.raw`(-?\d{1,3}\.\d{3,})`;
const PAIR = String.raw`${DEGREES}[\s+]*[,;~][\s+]*${DEGREES}`;

/** Null for what is missing or off the globe, and for the 0 that stands for "unknown". */
export function toPosition(latitude: string | undefined, longitude: string | undefined): Position | null {
  const [lat = 0, lon = 0] = [latitude, longitude].map((text) => Number(text?.replace(',', '.')));
  return lat && lon && Math.abs(lat) <= 90 && Math.abs(lon) <= 180 ? { lat, lon } : null;
}

const pair = new RegExp(PAIR);

/** "42.861, 140.704". */
export function positionInText(text: string): Position | null {
  const [, lat, lon] = pair.exec(text) ?? [];
  return toPosition(lat, lon);
}

const MAP_ADDRESS = /maps?\b|waze\.com/i;
const LONGITUDE_FIRST = /yandex\.|mapbox\.|amap\.com/;

/** A pin is the place itself, where the middle of the map is only near it. So pins come first. */
const mapForms = [
  `!3d${DEGREES}!4d${DEGREES}`,
  String.raw`[?&](?:markers?=[^&]*?|(?:q|query|daddr|destination|pt)=(?:loc:)?)(?<![\d.-])${PAIR}`,
  `[?&]m?lat(?:itude)?=${DEGREES}&m?(?:lon|lng|longitude)=${DEGREES}`,
  `(?:@|/place/|/search/|[?&](?:ll|center|cp|coordinate)=)${PAIR}`,
  String.raw`#map=\d+/${DEGREES}/${DEGREES}`,
].map((form) => new RegExp(form));
const embeddedGoogleMap = new RegExp(`!2d${DEGREES}!3d${DEGREES}`);

/** The place that a link to a map, an embedded map or a map's image shows. */
export function positionInMapUrl(url: string): Position | null {
  if (!MAP_ADDRESS.test(url)) return null;
  const plain = decodeLeniently(url.slice(0, 2000));
  for (const form of mapForms) {
    const [, first, second] = form.exec(plain) ?? [];
    if (first) return LONGITUDE_FIRST.test(url) ? toPosition(second, first) : toPosition(first, second);
  }
  const [, lon, lat] = embeddedGoogleMap.exec(plain) ?? [];
  return toPosition(lat, lon);
}

const POSITION_ATTRIBUTE =
  /^data-(?:[\w-]*[-_])?(?:(lat-?l(?:ng|ong?))|(lat|latitude)|(lng|lon|long|longitude))$/;

export const isPositionAttribute = (name: string): boolean =>
  name.startsWith('data-') && POSITION_ATTRIBUTE.test(name);

/** From `data-lat` and `data-lng`, `data-map-latlng` and their like, or from a map that the element shows. */
export function positionInElement(
  tag: string,
  attributes: { coordinates?: Record<string, string>; src?: string; 'data-src'?: string },
): Position | null {
  let lat, lon;
  for (const [name, value] of attributes.coordinates ? Object.entries(attributes.coordinates) : []) {
    const match = POSITION_ATTRIBUTE.exec(name);
    if (match?.[1]) return positionInText(value);
    if (match?.[2]) lat = value;
    if (match?.[3]) lon = value;
  }
  if (lat) return toPosition(lat, lon);
  // A map that waits for consent or for scrolling has its address in `data-src`.
  if (tag === 'iframe') return positionInMapUrl(attributes['data-src'] ?? '');
  return tag === 'img' ? positionInMapUrl(attributes.src ?? '') : null;
}

/** What stands between a key and its number, in code or in JSON that may itself be quoted. */
const IS = String.raw`\\?["']?\s?[:=]\s?\\?["']?`;
const LATITUDE = `(?:[Ll]at|[Ll]atitude)${IS}${DEGREES}`;
const LONGITUDE = `(?:[Ll]ng|[Ll]ong?|[Ll]ongitude)${IS}${DEGREES}`;
const BETWEEN = String.raw`[^{}\d]{1,60}?`;
const inScript = new RegExp(
  String.raw`${LATITUDE}${BETWEEN}${LONGITUDE}|${LONGITUDE}${BETWEEN}${LATITUDE}|(?:LatLng\(|L\.marker\(\[)\s?${PAIR}`,
  'g',
);
const NAME_BEFORE = /[Nn]ame\\?"\s?:\s?\\?"([^"\\]{2,80})\\?"(?![^]*[Nn]ame\\?")[^}]*$/;

/** The positions in a script's code or data, each with the name that its object gives before it. */
export function* positionsInScript(script: string): Generator<PagePosition> {
  for (const match of script.matchAll(inScript)) {
    const position = toPosition(match[1] ?? match[4] ?? match[5], match[2] ?? match[3] ?? match[6]);
    const before = script.slice(Math.max(0, match.index - 300), match.index).replaceAll('__typename', '');
    if (position) yield { ...position, line: -1, name: NAME_BEFORE.exec(before)?.[1] ?? '' };
  }
}
