import type { PageAnalysis } from '../analysis/analyse-page.ts';
import { isHome } from '../analysis/genre.ts';
import { logOdds, probability } from '../weights/signal.ts';
import { recall } from './lessons.ts';
import { modelFor, type LodgingModel } from './lodging-model.ts';
import { effectsOn, FAINT } from './questions.ts';

/** An inn's bare page may have no word of its trade. The directory then knows it by its number. */
const LONGEST_BARE_PAGE = 1500;

/** Whether a page may be of use to the directory. It asks only the scan, and works out no name or number. */
export function passesGate(seen: PageAnalysis, taught?: LodgingModel): boolean {
  const { adjustments, lessons } = modelFor(seen.profile, taught);
  return (
    isHome(seen) ||
    seen.content.folded.length < LONGEST_BARE_PAGE ||
    // A chamber's members may be ninety shops and one inn.
    seen.content.has('title') ||
    seen.content.distinct('topic') >= 3 ||
    seen.body.count('title') >= 3 ||
    probability(logOdds(effectsOn('about', seen, adjustments.about))) >= FAINT ||
    recall(lessons, seen).about?.answer === true
  );
}

/** For a crawl. A page that fails the gate keeps its verdict, but from now on has no country, phones or addresses. */
export function putThroughGate(seen: PageAnalysis, taught?: LodgingModel): boolean {
  if (passesGate(seen, taught)) return true;
  Object.defineProperties(seen, {
    country: { value: null },
    phones: { value: [] },
    addresses: { value: [] },
  });
  return false;
}
