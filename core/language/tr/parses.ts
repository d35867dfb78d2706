import type { WordType } from '../common/language.ts';
import { asciiSpelling } from './letters.ts';
import type { Lexicon, Stem } from './lexicon.ts';
import type { GrammarNode, Transition } from './suffixes.ts';

export interface Parse {
  stem: Stem;
  type: WordType;
  cost: number;
}

interface Search {
  word: string;
  ascii: string;
  mayBeFolded: boolean;
}

/** What it costs to take c for ç, or i for ı, in a word that may have come from a URL. */
const FOLDED_STEM_COST = 4;
const FOLDED_SUFFIX_COST = 2;
/** No real word costs this much. The limit also bounds the search on a hostile one. */
const HIGHEST_COST = 60;

/** The cheapest parse of a lower-case word for each stem that it may start with. */
export function parsesOf(word: string, mayBeFolded: boolean, lexicon: Lexicon): Parse[] {
  const search = { word, ascii: asciiSpelling(word), mayBeFolded };
  const parses: Parse[] = [];
  for (const stem of lexicon(search.ascii)) {
    const exact = word.startsWith(stem.text);
    if (!exact && !mayBeFolded) continue;
    const best = { stem, type: stem.type, cost: HIGHEST_COST };
    follow(search, best, stem.node, stem.text.length, stem.cost + (exact ? 0 : FOLDED_STEM_COST), stem.type);
    if (best.cost < HIGHEST_COST) parses.push(best);
  }
  return parses;
}

/** Tries each suffix that fits at `at`, and keeps in `best` the cheapest path to the word's end. */
function follow(
  search: Search,
  best: Parse,
  node: GrammarNode,
  at: number,
  cost: number,
  type: WordType,
): void {
  const { word, ascii, mayBeFolded } = search;
  if (cost >= best.cost) return;
  if (at === word.length) {
    if (cost + node.endCost >= best.cost) return;
    best.cost = cost + node.endCost;
    best.type = type;
    return;
  }
  for (const transition of node.transitionsFrom(ascii.charCodeAt(at))) {
    const exact = word.startsWith(transition.text, at);
    if (!exact && !(mayBeFolded && ascii.startsWith(transition.ascii, at))) continue;
    const added = transition.cost + (exact ? 0 : FOLDED_SUFFIX_COST);
    follow(
      search,
      best,
      transition.next,
      at + transition.text.length,
      cost + added,
      typeAfter(transition, type, best.stem),
    );
  }
}

function typeAfter({ makes }: Transition, type: WordType, stem: Stem): WordType {
  if (makes !== 'declined') return makes ?? type;
  return type === 'adjective' && stem.rootClass ? 'noun' : type;
}
