import type { WordType } from '../language.ts';
import { asciiSpelling } from './letters.ts';
import type { Lexicon, Stem } from './lexicon.ts';
import type { Place, Step } from './suffixes.ts';

export interface Reading {
  stem: Stem;
  type: WordType;
  cost: number;
}

/** What it costs to take c for ç, or i for ı, in a word that may have come from a URL. */
const FOLDED_STEM_COST = 5;
const FOLDED_SUFFIX_COST = 2;
/** No real word costs this much. The limit also bounds the search on a hostile one. */
const HIGHEST_COST = 60;

/** The cheapest reading of a lower-case word for each stem that it may start with. */
export function readingsOf(word: string, mayBeFolded: boolean, lexicon: Lexicon): Reading[] {
  const ascii = asciiSpelling(word);
  const readings: Reading[] = [];
  let best: Reading;

  const follow = (place: Place, at: number, cost: number, type: WordType): void => {
    if (cost >= best.cost) return;
    if (at === word.length) {
      if (cost + place.endCost < best.cost) best = { stem: best.stem, type, cost: cost + place.endCost };
      return;
    }
    for (const step of place.stepsFrom(ascii.charCodeAt(at)) ?? []) {
      if (!ascii.startsWith(step.ascii, at)) continue;
      const exact = word.startsWith(step.text, at);
      if (!exact && !mayBeFolded) continue;
      const toll = step.cost + (exact ? 0 : FOLDED_SUFFIX_COST);
      follow(step.next, at + step.text.length, cost + toll, typeAfter(step, type, best.stem));
    }
  };

  const stems = lexicon(ascii);
  for (let length = word.length; length > 0; length--) {
    for (const stem of stems.get(ascii.slice(0, length)) ?? []) {
      const exact = word.startsWith(stem.text);
      if (!exact && !mayBeFolded) continue;
      best = { stem, type: stem.type, cost: HIGHEST_COST };
      follow(stem.place, length, stem.cost + (exact ? 0 : FOLDED_STEM_COST), stem.type);
      if (best.cost < HIGHEST_COST) readings.push(best);
    }
  }
  return readings;
}

function typeAfter({ makes }: Step, type: WordType, stem: Stem): WordType {
  if (makes !== 'declined') return makes ?? type;
  return type === 'adjective' && stem.rootClass ? 'noun' : type;
}
