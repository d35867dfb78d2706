import type { StructuredItem } from '../protocol/page.ts';
import { decodeEntities } from './entities.ts';

const MOST_ITEMS = 300;
const MOST_VALUES = 60;
const DEEPEST = 8;
const LONGEST_VALUE = 300;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [value]);

/** Null when the block does not parse, which is common and costs the page nothing else. */
export function parseJsonLd(text: string): unknown {
  try {
    // Raw line breaks inside strings are the commonest fault.
    return JSON.parse(
      text
        .replace(/[\r\n\t]+/g, ' ')
        .replace(/^\s*(?:<!--|\/\/\s*<!\[CDATA\[)|(?:-->|\/\/\s*\]\]>|;)\s*$/g, ''),
    );
  } catch {
    return null;
  }
}

/** Lists every typed object in JSON-LD trees, or in microdata read into the same shape. */
export function flattenStructured(roots: unknown[]): StructuredItem[] {
  const items: StructuredItem[] = [];
  const follow = referenceFollower(roots);
  const visit = (node: unknown, depth: number, level: number): void => {
    if (level > DEEPEST || items.length >= MOST_ITEMS || typeof node !== 'object' || node === null) return;
    const types = isObject(node) ? typesOf(node) : [];
    if (isObject(node) && types.length > 0)
      items.push({ types, depth, values: Object.fromEntries(valuesOf(node, '', follow)) });
    for (const child of Object.values(node)) visit(child, depth + Number(types.length > 0), level + 1);
  };
  for (const root of roots) visit(root, 0, 0);
  return items;
}

type Follow = (node: Record<string, unknown>) => Record<string, unknown>;

/** `{"@id": "#address"}` stands for the object with that id, in any block of the page. */
function referenceFollower(roots: unknown[]): Follow {
  const byId = new Map<unknown, Record<string, unknown>>();
  const index = (node: unknown, level: number): void => {
    if (level > DEEPEST || typeof node !== 'object' || node === null) return;
    if (isObject(node) && '@id' in node && !isReference(node)) byId.set(node['@id'], node);
    for (const child of Object.values(node)) index(child, level + 1);
  };
  index(roots, -1);
  return (node) => (isReference(node) && byId.get(node['@id'])) || node;
}

const isReference = (node: Record<string, unknown>): boolean =>
  Object.keys(node).every((name) => name.startsWith('@'));

function typesOf(node: Record<string, unknown>): string[] {
  const written = listOf(node['@type']).filter((type) => typeof type === 'string');
  return written.join(' ').match(/\w+(?=\/?(?:\s|$))/g) ?? [];
}

/** An item's own values, and those of its direct parts (address, geo) under dotted names. */
function valuesOf(node: Record<string, unknown>, prefix: string, follow: Follow): [string, string][] {
  const entries: [string, string][] = [];
  for (const name in node) {
    if (name.startsWith('@')) continue;
    const all = listOf(node[name]);
    const plain = all.filter((one) => typeof one === 'string' || typeof one === 'number');
    if (plain.length > 0)
      entries.push([prefix + name, decodeEntities(plain.join('; ')).trim().slice(0, LONGEST_VALUE)]);
    else if (prefix === '' && isObject(all[0])) entries.push(...valuesOf(follow(all[0]), `${name}.`, follow));
  }
  return entries.slice(0, MOST_VALUES);
}
