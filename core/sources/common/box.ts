import type { Position } from '../../protocol/verdict.ts';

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

export function positionOf(lat: number | undefined, lon: number | undefined): Position | null {
  if (lat === undefined || lon === undefined) return null;
  return Math.abs(lat) <= 90 && Math.abs(lon) <= 180 ? { lat, lon } : null;
}
