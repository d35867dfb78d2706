import { seededRandom, shuffled } from '../../core/random.ts';

export interface Dice {
  /** Both ends included. */
  int(least: number, most: number): number;
  chance(probability: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
  /** Up to `count` different items, in random order. */
  some<Item>(items: readonly Item[], count: number): Item[];
}

export function diceFrom(seed: number): Dice {
  const random = seededRandom(seed);
  const int = (least: number, most: number): number => least + Math.floor(random() * (most - least + 1));
  return {
    int,
    chance: (probability) => random() < probability,
    pick: <Item>(items: readonly Item[]) => items[int(0, items.length - 1)] as Item,
    some: (items, count) => shuffled(items, random).slice(0, count),
  };
}

export const times = <Item>(count: number, make: (at: number) => Item): Item[] =>
  Array.from({ length: Math.round(count) }, (_, at) => make(at));
