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
export const nearbyIn = (cells: string[], placed: Claim[]): Map<Claim, Nearby> =>
  new Map(cells.flatMap(nearbyByCell(placed)));

export function nearbyByCell(placed: Claim[]): (cell: string) => [Claim, Nearby][] {
  const byCell = groupBy(placed, cellKeys);
  const described = new Map<string, { claim: Claim; group: Group }[]>();
  const within = (cell: string): { claim: Claim; group: Group }[] => {
    const claims = byCell.get(cell) ?? [];
    const members =
      described.get(cell) ??
      (claims.length > HEAP ? [] : claims.map((claim) => ({ claim, group: groupOf([claim]) })));
    described.set(cell, members);
    return members;
  };
  return (cell) => {
    const nearbyOf = nearbyFinder(
      cellsAround(cell)
        .flatMap(within)
        .map(({ group }) => group),
    );
    return within(cell).map(({ claim, group }) => [claim, nearbyOf(group)]);
  };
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
