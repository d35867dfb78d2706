import { distinct, groupBy, overlaps, sum } from '../lists.ts';
import { cluesOf, likenessOf, type Clue, type Clues, type Likeness } from './clues.ts';
import { describe, type Described, type Description } from './description.ts';
import { heldKeys, MOST_PER_KEY, soughtKeysOf } from './keys.ts';
import { keyOfName } from './likeness.ts';
import { hasWord, wordsOfName } from './name-words.ts';
import { metresBetween } from './positions.ts';
import { rarityOf, wordCounter } from './rarity.ts';
import fittedWeights from './weights.json';

export type Weights = Record<Clue, number>;

const WEIGHTS: Weights = fittedWeights;

/** A candidate must lead the next by this much in log-odds, or the two fit equally. */
export const CLEAR_LEAD = 1;

/** The log-odds that two descriptions are of one establishment: above 0 they more likely are than not. */
export function scoreOf(clues: Clues, weights = WEIGHTS): number {
  return sum(Object.entries(clues).map(([clue, strength]) => strength * weights[clue as Clue]));
}

/** What each clue added to a score or took from it, the weightiest first. */
export function reasonsOf(likeness: Likeness): { clue: Clue; weight: number }[] {
  return (Object.entries(cluesOf(likeness)) as [Clue, number][])
    .map(([clue, strength]) => ({ clue, weight: strength * WEIGHTS[clue] }))
    .filter(({ clue, weight }) => clue !== 'bias' && weight !== 0)
    .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
}

export interface Fit<Entry> {
  entry: Entry;
  score: number;
  likeness: Likeness;
}

const NEIGHBOURHOOD_METRES = 350;
/** So many of the nearest are always scored, and so many of the best have their own words counted. */
const SHORTLIST = 8;

/** The candidates that may fit, the best first. Those near the subject also show which words are common there. */
export function rankFits<Entry extends Described>(subject: Described, candidates: Entry[]): Fit<Entry>[] {
  const own = describe(subject);
  const described = candidates.map((entry) => ({ entry, description: describe(entry) }));
  const metresTo = ({ position }: Described): number =>
    position && subject.position ? metresBetween(position, subject.position) : Infinity;
  const nearby = described
    .filter(({ entry }) => metresTo(entry) < NEIGHBOURHOOD_METRES)
    .sort((a, b) => metresTo(a.entry) - metresTo(b.entry));
  const countWords = wordCounter([own, ...nearby.map(({ description }) => description)]);
  own.wordCounts = countWords(own);
  const bystanders = new Set(nearby.slice(SHORTLIST).filter(({ description }) => !hasTie(own, description)));
  const fitOf = (entry: Entry, description: Description): Fit<Entry> & { description: Description } => {
    const likeness = likenessOf(own, description);
    return { entry, description, likeness, score: scoreOf(cluesOf(likeness)) };
  };
  const bestFirst = (a: Fit<Entry>, b: Fit<Entry>): number => b.score - a.score;
  return described
    .filter((each) => !bystanders.has(each))
    .map(({ entry, description }) => fitOf(entry, description))
    .sort(bestFirst)
    .map((fit, at) =>
      at < SHORTLIST
        ? fitOf(fit.entry, { ...fit.description, wordCounts: countWords(fit.description) })
        : fit,
    )
    .sort(bestFirst);
}

/** Whether a neighbour beyond the nearest few is worth scoring. */
function hasTie(own: Description, other: Description): boolean {
  const words = own.names.flatMap((name) => wordsOfName(name).words);
  const telling = words.filter((word) => word.weight * rarityOf(word, own.wordCounts ?? {}) >= 0.2);
  return (
    overlaps(own.names.map(keyOfName), other.names.map(keyOfName)) ||
    overlaps(own.phones, other.phones) ||
    overlaps(own.sites, other.sites) ||
    other.names.map(wordsOfName).some((name) => telling.some((word) => hasWord(name, word)))
  );
}

/** The first of some ranked fits, unless it is no match or the next one fits as well. */
export function clearBest<Ranked extends { score: number }>([best, next]: Ranked[]): Ranked | null {
  if (!best || best.score <= 0) return null;
  return next && next.score > 0 && best.score - next.score < CLEAR_LEAD ? null : best;
}

/** The best match among the candidates, or none when none fits or two fit equally. */
export const bestMatch = <Entry extends Described>(
  subject: Described,
  candidates: Entry[],
): Fit<Entry> | null => clearBest(rankFits(subject, candidates));

/** `bestMatch` for many subjects against a whole directory, which it indexes once. */
export function matcherOver<Entry extends Described>(
  entries: Entry[],
): (subject: Described) => Fit<Entry> | null {
  const siteKeys = (each: Described): string[] =>
    describe(each).sites.map((path) => path.split('/')[0] ?? '');
  const pathKeys = (each: Described): string[] => distinct([...describe(each).sites, ...siteKeys(each)]);
  const holders = groupBy(entries, (entry) => [...heldKeys(entry), ...pathKeys(entry)]);
  return (subject) => {
    const keys = [...soughtKeysOf(subject), ...pathKeys(subject)];
    return bestMatch(
      subject,
      distinct(keys.flatMap((key) => holders.get(key)?.slice(0, MOST_PER_KEY) ?? [])),
    );
  };
}
