import type { Position } from '../../protocol/verdict.ts';
import { isObject, type JsonFile } from './json.ts';
import { checkColumns } from './limits.ts';
import type { Row, Table } from './table.ts';

const DEEPEST = 6;

/** A column for each key of a list's objects, a nested one being named by its path: `address.street`. */
export function tableOfObjects({ items, unit, remarks }: JsonFile): Table {
  const columns = new Map<string, number>();
  const rowOf = (line: number, item: unknown): Row => {
    const cells: string[] = [];
    for (const [heading, text] of leavesOf(isFeature(item) ? flatFeature(item) : item, '', DEEPEST)) {
      const column = columns.get(heading) ?? columns.size;
      checkColumns(columns.set(heading, column).size);
      cells[column] = cells[column] && text ? `${cells[column]}; ${text}` : text || (cells[column] ?? '');
    }
    return { line, cells };
  };
  const rows = items.flatMap(({ line, value }) => placesIn(value).map((place) => rowOf(line, place)));
  return { headings: [...columns.keys()], rows, unit, remarks };
}

/** An item with no name of its own may hold several places side by side: `{"a": {"name": …}, "b": {"name": …}}`. */
function placesIn(item: unknown): unknown[] {
  if (!isObject(item) || Object.keys(item).some((key) => /name|title/i.test(key))) return [item];
  const named = Object.values(item).filter((inner) => isObject(inner) && 'name' in inner);
  const shapes = new Set(named.map((inner) => Object.keys(inner ?? {}).join()));
  return named.length > 1 && shapes.size === 1 ? named : [item];
}

function* leavesOf(value: unknown, path: string, depth: number): Generator<[heading: string, text: string]> {
  if (depth === 0) return;
  if (Array.isArray(value)) for (const inner of value) yield* leavesOf(inner, path, depth - 1);
  else if (!isObject(value)) yield [path || 'value', String(value ?? '').trim()];
  else if ('coordinates' in value && 'type' in value) yield* leavesOf(centreOf(value), path, depth);
  else {
    for (const [key, inner] of Object.entries(value))
      yield* leavesOf(inner, path ? `${path}.${key}` : key, depth - 1);
  }
}

export const isFeature = (item: unknown): item is Record<string, unknown> =>
  isObject(item) && 'properties' in item && ('geometry' in item || item.type === 'Feature');

function flatFeature({ id, properties, geometry }: Record<string, unknown>): Record<string, unknown> {
  return {
    ...(id !== undefined && { id }),
    ...(isObject(properties) && properties),
    geometry: centreOf(geometry) ?? {},
  };
}

/** The middle of the box around any GeoJSON geometry. It is not checked: a projected one is reported with its row. */
export function centreOf(geometry: unknown): Position | null {
  if (!isObject(geometry)) return null;
  if (Array.isArray(geometry.geometries)) return centreOf(geometry.geometries[0]);
  const points = pointsIn(geometry.coordinates, DEEPEST);
  if (points.length === 0) return null;
  const middle = (axis: number): number => {
    const values = points.map((point) => parseFloat(String(point[axis]))).sort((a, b) => a - b);
    return ((values[0] ?? NaN) + (values.at(-1) ?? NaN)) / 2;
  };
  return { lat: middle(1), lon: middle(0) };
}

function pointsIn(coordinates: unknown, depth: number): unknown[][] {
  if (!Array.isArray(coordinates) || coordinates.length === 0 || depth === 0) return [];
  return Array.isArray(coordinates[0])
    ? coordinates.flatMap((inner) => pointsIn(inner, depth - 1))
    : [coordinates];
}
