import { isPublisherName } from '../page/identity.ts';
import type { Phrase } from '../page/vocabulary.ts';
import { hasWord } from './words.ts';

// A trade runs from -1 (surely some other business) to 1 (surely the profile's); 0 is no sign either way.

/** The trade from which an establishment is listed. */
export const LISTED_TRADE = 0.5;

export function tradeOfName(name: Phrase): number {
  // "Lodge Café" is more often a café than a lodge.
  if (name.has('business')) return name.namesBusiness ? -0.2 : -1;
  if (name.namesBusiness) return name.has('plural') ? 0.3 : 1;
  return isPublisherName(name) || name.has('plural') ? -0.5 : 0;
}

/** By the words around a name: a category, a price a night, opening hours. */
export function tradeOfDetails(details: Phrase): number {
  const forIt = Number(details.namesBusiness) + Math.min(details.distinct('topic'), 2) / 2;
  const against = Number(details.has('business')) + Math.min(details.distinct('counter'), 2) / 2;
  return Math.max(-0.8, Math.min(0.8, (forIt - against) * 0.7));
}

export function tradeOfHeading(heading: Phrase): number {
  const isOwn = heading.has('title', 'plural') || heading.has('topic');
  const isOther = heading.has('business') || hasWord(heading.text, 'otherTrades');
  return isOwn === isOther ? 0 : isOwn ? 0.6 : -0.6;
}

/** For a page or a site, whose text outweighs a doubtful name. */
export function tradeOfSubject(nameTrade: number, relevance: number): number {
  return Math.round(Math.max(-1, Math.min(1, nameTrade * 0.9 + (relevance - 0.45) * 1.6)) * 10) / 10;
}
