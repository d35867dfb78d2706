import { hasWord, wordsOfName } from '../../identity/name-words.ts';
import { cellsAround, metresBetween } from '../../identity/positions.ts';
import { wordCounter } from '../../identity/rarity.ts';
import { compareText, distinct, groupBy } from '../../lists.ts';
import { cellKeys } from '../claims/claim-keys.ts';
import type { Claim, Nearby } from '../claims/claim.ts';
import { groupOf, type Group } from './group.ts';
import { relate } from './relate.ts';

/** Within this distance a neighbour is tried though it shares no word: its name may be in another script. */
const NEXT_DOOR_METRES = 40;
const MOST_TRIED = 4;
/** A little short of a match, since the claims that join the two may add to it. */
const LEAST_SCORE = -1;

/** More claims than this in one cell are a heap, as where a file gives the town's centre for every row. */
export const HEAP = 120;

/**
 * What its neighbourhood says of each claim in the cells. `placed` must hold the claims of the cells around
 * them too. Only partners are decided together, so a dense city falls into many small components.
 */
export function nearbyIn(cells: string[], placed: Claim[]): Map<Claim, Nearby> {
  const byCell = new Map(
    [...groupBy(placed, cellKeys)]
      .filter(([, claims]) => claims.length <= HEAP)
      .map(([cell, claims]) => [cell, claims.map((claim) => ({ claim, group: groupOf([claim]) }))]),
  );
  return new Map(
    cells.flatMap((cell) => {
      const around = cellsAround(cell).flatMap((each) => byCell.get(each) ?? []);
      const nearbyOf = nearbyFinder(around.map(({ group }) => group));
      return (byCell.get(cell) ?? []).map(({ claim, group }) => [claim, nearbyOf(group)] as const);
    }),
  );
}

function nearbyFinder(neighbourhood: Group[]): (group: Group) => Nearby {
  const countWords = wordCounter(neighbourhood);
  const neighbours = neighbourhood.map((group) => ({ group, names: group.names.map(wordsOfName) }));
  return (group) => {
    const wordCounts = countWords(group);
    const words = group.names.flatMap((name) => wordsOfName(name).words);
    const rare = words.filter(
      ({ text, weight }) => weight >= 0.5 && !(Number(wordCounts[text]) > MOST_TRIED),
    );
    const others = neighbours
      .filter((other) => other.group !== group)
      .map((other) => ({
        other: other.group,
        metres: metresApart(group, other.group),
        sharesWord: rare.some((word) => other.names.some((name) => hasWord(name, word))),
      }))
      .filter(({ metres, sharesWord }) => sharesWord || metres < NEXT_DOOR_METRES)
      .sort((a, b) => a.metres - b.metres || compareText(idOf(a.other), idOf(b.other)));
    const tried = distinct([
      ...others.slice(0, MOST_TRIED),
      ...others.filter(({ sharesWord }) => sharesWord).slice(0, MOST_TRIED),
    ]);
    const partners = tried.filter(({ other }) => relate({ ...group, wordCounts }, other).score > LEAST_SCORE);
    return { wordCounts, partners: partners.map(({ other }) => idOf(other)).sort() };
  };
}

const idOf = ({ claims }: Group): string => claims[0]?.id ?? '';

const metresApart = ({ positions: [a] }: Group, { positions: [b] }: Group): number =>
  a && b ? metresBetween(a, b) : Infinity;
