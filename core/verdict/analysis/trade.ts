import { isPublisherName } from './named-businesses.ts';
import type { Phrase, PhraseReader } from '../../profiles/vocabulary.ts';

// A trade runs from -1 (surely some other business) to 1 (surely the profile's); 0 is no sign either way.

/** The trade from which an establishment is listed. */
export const LISTED_TRADE = 0.5;

export function tradeOfName(name: Phrase): number {
  // "Lodge Café" is more often a café than a lodge.
  if (name.has('business')) return name.namesBusiness ? -0.2 : -1;
  if (isAboutOtherTrades(name)) return -1;
  if (isCollective(name)) return -0.5;
  if (name.namesBusiness) return 1;
  return isPublisherName(name) ? -0.5 : name.has('plural') ? 0.6 : 0;
}

/** A heading such as "Yeme İçme" or "ホテル周辺のお店" names no one: it is only other trades' words, or ends in one. */
function isAboutOtherTrades({ folded, matches }: Phrase): boolean {
  const words = matches.filter(({ role }) => role === 'otherTrades');
  const isOwnLetter = (at: number): boolean => !words.some(({ start, end }) => at >= start && at < end);
  return (
    words.some(({ start, end }) => folded[start - 1] === 'の' && end === folded.length) ||
    (words.length > 0 && ![...folded.matchAll(/\p{L}/gu)].some(({ index }) => isOwnLetter(index)))
  );
}

/** "Pine Hotels" and "Hotels in Bodrum" are many, but "Pine Hotels Bodrum Marina" is one. */
export function isCollective(name: Phrase): boolean {
  const plural = name.matches.find(({ role }) => role === 'plural');
  if (!plural) return false;
  const isBrand =
    plural.start > 0 && /^ \p{L}{3}/u.test(name.folded.slice(plural.end)) && /^\w+$/.test(plural.word);
  return !isBrand || name.has('index') || isPublisherName(name) || name.count('plural') > 1;
}

/** By the words around a name: a category, a price a night, opening hours. */
export function tradeOfDetails(details: Phrase, read: PhraseReader): number {
  const isOtherCategory = (cell: string): boolean => cell.length <= 12 && read(cell).has('otherTrades');
  const forIt = Number(details.namesBusiness) + Math.min(details.distinct('topic'), 2) / 2;
  const against =
    Number(details.has('business') || details.text.split(/[\t\n]/).some(isOtherCategory)) +
    Math.min(details.distinct('counter'), 2) / 2;
  return Math.max(-0.8, Math.min(0.8, (forIt - against) * 0.7));
}

export const namesOtherTrades = (heading: Phrase): boolean => heading.has('business', 'otherTrades');

export function tradeOfHeading(heading: Phrase): number {
  const isOwn = heading.has('title', 'plural') || heading.has('topic');
  const isOther = namesOtherTrades(heading);
  return isOwn === isOther ? 0 : isOwn ? 0.6 : -0.6;
}

/** For a page or a site, whose text outweighs a doubtful name. Text that earns no badge counts against. */
export function tradeOfSubject(nameTrade: number, relevance: number): number {
  return Math.round(Math.max(-1, Math.min(1, nameTrade * 0.9 + (relevance - 0.5) * 1.6)) * 10) / 10;
}
