import { distinct } from '../lists.ts';
import type { Description } from './description.ts';
import { hasWord, wordsOfName, type NameWords } from './name-words.ts';

/** For the words of a name, how many other places nearby have each. A word that none has is left out. */
export type WordCounts = Record<string, number>;

type Neighbour = Pick<Description, 'names' | 'addresses'>;

/** A name within another may be the same place's, so it makes no word common. */
const isInside = (name: NameWords, other: NameWords): boolean =>
  name.words.every((word) => word.weight < 0.5 || hasWord(other, word));

/**
 * Counts words among the names and addresses of a neighbourhood. That is how "Paris", "Opéra" or "駅前" comes
 * to count for little, with no list of towns and quarters.
 */
export function wordCounter(neighbours: Neighbour[]): (described: Neighbour) => WordCounts {
  const places = [
    ...new Map(
      neighbours.map(({ names, addresses }) => [
        `${names[0]}\n${addresses[0]}`,
        { names: names.map(wordsOfName), addresses: addresses.map(wordsOfName) },
      ]),
    ).values(),
  ];
  return (described) => {
    const own = described.names.map(wordsOfName);
    const isOther = (name: NameWords): boolean =>
      !own.some((each) => isInside(each, name) || isInside(name, each));
    const counts = own
      .flatMap(({ words }) => words)
      .map((word): [string, number] => {
        const holders = places.filter(
          ({ names, addresses }) =>
            addresses.some((address) => hasWord(address, word)) ||
            (names.some((name) => hasWord(name, word)) && names.every(isOther)),
        );
        return [word.text, distinct(holders.map(({ names }) => names[0]?.joined)).length];
      });
    return Object.fromEntries(counts.filter(([, count]) => count > 0));
  };
}

export function mergeCounts(all: WordCounts[]): WordCounts {
  const lowestFirst = all.flatMap((counts) => Object.entries(counts)).sort((a, b) => a[1] - b[1]);
  return Object.fromEntries(lowestFirst);
}
