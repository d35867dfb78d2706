import { messageOf, UserError } from '../../errors.ts';
import { fileProblem } from '../../messages/english.ts';
import { parseJson } from '../../sources/common/reply.ts';
import type { Remark, Table } from './table.ts';

export interface Item {
  line: number;
  value: unknown;
}

/** A JSON or JSON Lines file. */
export interface JsonFile {
  /** Undefined for JSON Lines. */
  whole?: unknown;
  items: Item[];
  unit: Table['unit'];
  remarks: Remark[];
}

const JSON_START = /^[ \t]*(?:\[\s*)?(?:\{\s*["}]|\[\s*["\]]|\[\s*$(?![^]))/m;
const DEEPEST = 5;

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Null for text that is not meant as JSON. A few lines of notes may stand above it. */
export function readJson(raw: string): JsonFile | null {
  // GeoJSON sequences start each line with a record separator.
  const text = withoutNaN(raw.replaceAll('\x1e', '').replace(/^```.*/gm, ''));
  const start = /^\s*\{/.test(text) ? 0 : text.slice(0, 1000).search(JSON_START);
  const above = text.slice(0, start).trim();
  // A quoted cell of a CSV file may hold JSON too.
  if (start < 0 || /"\s*$|""/.test(above)) return null;
  const remarks: Remark[] = above ? [{ code: 'aboveJson', text: above }] : [];
  try {
    const whole: unknown = JSON.parse(text.slice(start));
    const items = listIn(whole).map((value, at) => ({ line: at + 1, value }));
    return { whole, items, unit: 'entry', remarks };
  } catch (error) {
    const lines = jsonLines(text);
    if (lines.items.length > lines.remarks.length && !/^\s*\[\s*[{\r\n]/.test(text)) return lines;
    throw new UserError(fileProblem('notJson', { detail: messageOf(error) }));
  }
}

/** Python writes a table's empty cells so. */
const withoutNaN = (text: string): string =>
  text.includes('NaN')
    ? text.replace(/"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|NaN/g, (found) => (found === 'NaN' ? 'null' : found))
    : text;

function jsonLines(text: string): JsonFile {
  const file: JsonFile = { items: [], unit: 'line', remarks: [] };
  text.split(/\r\n?|\n/).forEach((raw, at) => {
    const line = raw.trim();
    const value = /^[[{]/.test(line) ? parseJson(line) : undefined;
    if (value) file.items.push({ line: at + 1, value });
    else if (!/^($|#|\/\/)/.test(line)) file.remarks.push({ code: 'brokenLine', line: at + 1 });
  });
  return file;
}

/** Open-data portals wrap their rows, as in `{"result": {"records": [...]}}`, and some key them by id. */
function listIn(whole: unknown): unknown[] {
  if (Array.isArray(whole)) return whole;
  if (!isObject(whole) || 'officialUrl' in whole || whole.type === 'Feature') return [whole];
  if (Array.isArray(whole.features)) return whole.features;
  const [longest] = listsWithin(whole, DEEPEST).sort((a, b) => b.length - a.length);
  const values = Object.values(whole);
  return longest ?? (values.every(isObject) ? values : [whole]);
}

function listsWithin(value: unknown, depth: number): unknown[][] {
  if (Array.isArray(value)) return typeof value[0] === 'object' ? [value] : [];
  if (!isObject(value) || depth === 0) return [];
  // `fields` describes the columns, and `children` are a browser's bookmarks.
  return Object.entries(value).flatMap(([key, inner]) =>
    ['fields', 'children'].includes(key) ? [] : listsWithin(inner, depth - 1),
  );
}
