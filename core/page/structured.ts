import type { StructuredItem } from '../protocol/page.ts';

const MOST_ITEMS = 300;
const MOST_VALUES = 60;
const DEEPEST = 8;
const LONGEST_VALUE = 300;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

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
  const visit = (node: unknown, depth: number, level: number): void => {
    if (level > DEEPEST || items.length >= MOST_ITEMS || typeof node !== 'object' || node === null) return;
    const types = isObject(node) ? typesOf(node) : [];
    if (isObject(node) && types.length > 0)
      items.push({ types, depth, values: Object.fromEntries(valuesOf(node, '')) });
    for (const child of Object.values(node)) visit(child, depth + Number(types.length > 0), level + 1);
  };
  for (const root of roots) visit(root, 0, 0);
  return items;
}

function typesOf(node: Record<string, unknown>): string[] {
  return [node['@type']]
    .flat()
    .filter((type) => typeof type === 'string')
    .flatMap((type) => type.match(/\w+(?=\/?(?:\s|$))/g) ?? []);
}

/** An item's own values, and those of its direct parts (address, geo) under dotted names. */
function valuesOf(node: Record<string, unknown>, prefix: string): [string, string][] {
  const entries = Object.entries(node).flatMap(([name, value]): [string, string][] => {
    if (name.startsWith('@')) return [];
    const all = [value].flat();
    const plain = all.filter((one) => typeof one === 'string' || typeof one === 'number');
    if (plain.length > 0) return [[prefix + name, plain.join('; ').trim().slice(0, LONGEST_VALUE)]];
    return prefix === '' && isObject(all[0]) ? valuesOf(all[0], `${name}.`) : [];
  });
  return entries.slice(0, MOST_VALUES);
}
