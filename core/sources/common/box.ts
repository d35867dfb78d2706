import { UserError } from '../../errors.ts';
import { collectProblem, sourceProblem } from '../../messages/english.ts';
import { foldWidth } from '../../page/fold.ts';
import type { Position } from '../../protocol/verdict.ts';
import type { Place } from './source.ts';

export interface Box {
  south: number;
  west: number;
  north: number;
  east: number;
}

const KM_PER_DEGREE = 111.2;

/** How far a town is taken to reach when only its centre is known. */
export const TOWN_RADIUS_KM = 6;

export function boxAround({ lat, lon }: Position, radiusKm: number): Box {
  const height = radiusKm / KM_PER_DEGREE;
  const width = height / Math.max(0.05, Math.cos((lat * Math.PI) / 180));
  const edge = (degrees: number, most: number): number =>
    Number(Math.max(-most, Math.min(most, degrees)).toFixed(5));
  return {
    south: edge(lat - height, 90),
    west: edge(lon - width, 180),
    north: edge(lat + height, 90),
    east: edge(lon + width, 180),
  };
}

export function boxIncluding(box: Box, { lat, lon }: Position): Box {
  return {
    south: Math.min(box.south, lat),
    west: Math.min(box.west, lon),
    north: Math.max(box.north, lat),
    east: Math.max(box.east, lon),
  };
}

/** 0, 0 is what many files have where they know no position. */
export function positionOf(lat: number | undefined, lon: number | undefined): Position | null {
  if (lat === undefined || lon === undefined || (lat === 0 && lon === 0)) return null;
  return Math.abs(lat) <= 90 && Math.abs(lon) <= 180 ? { lat, lon } : null;
}

export function placeOfBox(box: Box, country: string | null = null): Place {
  return { names: [], country, box, osmRelation: null, wikidataId: null };
}

export const centreOf = ({ south, west, north, east }: Box): Position => ({
  lat: (south + north) / 2,
  lon: (west + east) / 2,
});

export const boxesMeet = (a: Box, b: Box): boolean =>
  a.west <= b.east && b.west <= a.east && a.south <= b.north && b.south <= a.north;

/** The query services are shared by everyone, and would time out on more. About the size of Portugal. */
const MOST_QUERIED_KM2 = 100_000;

/** Throws when the box is too large to put to a query service. */
export function requireQueryable(box: Box): void {
  const widthKm = (box.east - box.west) * KM_PER_DEGREE * Math.cos((centreOf(box).lat * Math.PI) / 180);
  if (widthKm * (box.north - box.south) * KM_PER_DEGREE <= MOST_QUERIED_KM2) return;
  throw new UserError(sourceProblem('largeArea', { size: MOST_QUERIED_KM2.toLocaleString('en') }));
}

/** Reads `W,S,E,N`, in degrees. */
export function parseBox(typed: string): Box {
  const parts =
    foldWidth(typed)
      .replaceAll('−', '-')
      .match(/[^\s,;[\]()]+/g) ?? [];
  const [west = NaN, south = NaN, east = NaN, north = NaN] = parts.map(Number);
  const fault = (cause: string): UserError =>
    new UserError(collectProblem('notABox', { text: typed, cause }));
  if (parts.length !== 4 || ![west, south, east, north].every(Number.isFinite)) {
    throw fault(collectProblem('boxNumbers'));
  }
  if (Math.max(-south, north) > 90 || Math.max(-west, east) > 180) {
    throw fault(collectProblem('boxOrder'));
  }
  if (south >= north) throw fault(collectProblem('boxSouth'));
  if (west >= east) {
    throw fault(collectProblem('boxWest'));
  }
  return { south, west, north, east };
}
