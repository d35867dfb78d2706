import type { Position } from '../protocol/verdict.ts';

export function metresBetween(a: Position, b: Position): number {
  return 111_200 * Math.hypot(a.lat - b.lat, (a.lon - b.lon) * Math.cos((a.lat * Math.PI) / 180));
}

// Stored keys depend on these. A cell is 111 m tall, and as wide at the latitude of Paris or Vienna.
const CELL_LATITUDE = 0.001;
const CELL_LONGITUDE = 0.0015;

/** The key of the grid cell that a position lies in. */
export const cellKey = ({ lat, lon }: Position): string =>
  `cell:${Math.floor(lat / CELL_LATITUDE)},${Math.floor(lon / CELL_LONGITUDE)}`;

/** A cell's key and those of the eight around it. Whatever stands before `cell:` is kept. */
export function cellsAround(key: string): string[] {
  const start = key.lastIndexOf(':') + 1;
  const [row = 0, column = 0] = key.slice(start).split(',').map(Number);
  const steps = [-1, 0, 1];
  return steps.flatMap((down) =>
    steps.map((across) => `${key.slice(0, start)}${row + down},${column + across}`),
  );
}
