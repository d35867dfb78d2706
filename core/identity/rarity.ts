import { distinct } from '../lists.ts';
import type { Description } from './description.ts';
import { hasWord, wordsOfName, type NameWords, type Word } from './name-words.ts';

/** For the words of a name, how many other places nearby have each. A word that none has is left out. */
export type WordCounts = Record<string, number>;

/** 1 for a word that no other place nearby has, a half for one that one has, and so on. */
export const rarityOf = ({ text }: Word, counts: WordCounts): number =>
  1 / (1 + (Object.hasOwn(counts, text) ? (counts[text] ?? 0) : 0));

type Neighbour = Pick<Description, 'names' | 'addresses'>;

/** A name within another may be the same place's, so it makes no word common. */
const isInside = (name: NameWords, other: NameWords): boolean =>
  name.words.every((word) => word.weight < 0.5 || hasWord(other, word));

const countOf = (places: { names: NameWords[] }[]): number =>
  distinct(places.map(({ names }) => names[0]?.joined)).length;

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
        const inAddresses = places.filter(({ addresses }) =>
          addresses.some((address) => hasWord(address, word)),
        );
        const inNames = places.filter(
          ({ names }) => names.some((name) => hasWord(name, word)) && names.every(isOther),
        );
        // The first that has it in its name may yet be this place, as "Sacher Wien" is "Sacher Vienna".
        return [word.text, Math.max(countOf(inAddresses), countOf(inNames) - 1)];
      });
    return Object.fromEntries(counts.filter(([, count]) => count > 0));
  };
}

export function mergeCounts(all: WordCounts[]): WordCounts {
  const lowestFirst = all.flatMap((counts) => Object.entries(counts)).sort((a, b) => a[1] - b[1]);
  return Object.fromEntries(lowestFirst);
}
