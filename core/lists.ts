export const distinct = <Item>(items: Iterable<Item>): Item[] => [...new Set(items)];

export const present = <Item>(items: (Item | null | undefined)[]): Item[] =>
  items.filter((item) => item !== null && item !== undefined);

export const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

export const overlaps = <Item>(a: readonly Item[], b: readonly Item[]): boolean =>
  a.some((item) => b.includes(item));

/** By code unit, so that the order is the same in every locale. */
export const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b);

export const shortestFirst = (a: string, b: string): number => a.length - b.length || compareText(a, b);

export function groupBy<Item, Key>(items: Iterable<Item>, keysOf: (item: Item) => Key[]): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    for (const key of keysOf(item)) {
      const group = groups.get(key);
      if (group) group.push(item);
      else groups.set(key, [item]);
    }
  }
  return groups;
}

/** The values by their total weight, heaviest first. */
export function ranked(weighted: [value: string, weight: number][]): [string, number][] {
  const totals = new Map<string, number>();
  for (const [value, weight] of weighted) totals.set(value, (totals.get(value) ?? 0) + weight);
  return [...totals].sort((a, b) => b[1] - a[1] || compareText(a[0], b[0]));
}

/** The share of all values that both lists hold. */
export function jaccard<Item>(a: readonly Item[], b: readonly Item[]): number {
  const shared = a.filter((item) => b.includes(item)).length;
  return shared / (a.length + b.length - shared || 1);
}
