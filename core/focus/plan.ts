import { DEEPEST_FOLDER, DIRECTIONS } from './url-features.ts';
import { asKind, KINDS, kindOf, namedFeature, wordFeatures, type Feature, type Kind } from './features.ts';
import type { Objective, Weights } from './link-model.ts';
import { CONTACT_WORDS, BOILERPLATE_WORDS, LIST_WORDS, OWN_SITE_WORDS } from './link-words.ts';
import { ANY_LINK, DEEPEST, depthFeature, CONTACT_LINK, ROLES, stepFeature } from './queued-link.ts';
import { findIndexWords, fitWeights, homePageShare, samplesOf, type TrainingPage } from './training.ts';

export const FOCUS_VERSION = 1;

/** What a crawl knows about links before its first fetch. Plain JSON. */
export interface FocusPlan {
  version: number;
  /** Starting weights, in log-odds. Those of one feature add up. */
  weights: Record<Objective, Weights>;
  /** Words of a URL's last part that mark an index of targets, however the page itself is classified. */
  indexNames: Feature[];
  /** Words of the contact and access links inside a target. Stored plans fix the name. */
  errands: Feature[];
  /** The words of link texts that name the business, each with its share of a whole name. Older plans lack them. */
  tradeWords?: Weights;
  /** How much lower the other inner pages of a target rank. */
  innerCost: number;
  /** How many irrelevant pages in a row the crawl goes through. A link that is promising, or names the business, may go twice as far. */
  longestDetour: number;
}

/** Under 1, as training sees titles in place of link texts, and other sites than the crawl will. */
const TRUST_IN_TRAINING = 0.6;
const TRUST_IN_NEARBY_WORDS = 0.15;
const INDEX_NAME_STRENGTH = 0.6;

const shape = (name: string): Feature => namedFeature(KINDS.shape, name);
const upTo = (last: number): number[] => Array.from({ length: last }, (_, at) => at + 1);

/** Copies words' weights to kinds of feature: `{ anchor: 2 }` gives each double weight in a link's text. */
function placed(
  words: Iterable<[Feature, number]>,
  factors: Partial<Record<keyof typeof KINDS, number>>,
): Weights {
  const places = Object.entries(factors).map(([name, factor]): [Kind, number] => [
    KINDS[name as keyof typeof KINDS],
    factor,
  ]);
  return [...words].flatMap(([word, weight]): Weights =>
    places.map(([kind, factor]) => [asKind(kind, word), weight * factor]),
  );
}

/** A phrase's weight is shared among its parts, and a part that several phrases have keeps its greatest. */
function wordsOf(phrases: readonly string[]): Map<Feature, number> {
  const words = new Map<Feature, number>();
  for (const phrase of phrases) {
    const parts = wordFeatures(KINDS.folder, phrase, 8);
    for (const part of parts) words.set(part, Math.max(words.get(part) ?? 0, 1 / parts.length));
  }
  return words;
}

const COMMON_WEIGHTS: Record<Objective, Weights> = {
  target: [
    [ANY_LINK, -0.7],
    [shape('download'), -5],
    [shape('social host'), -3],
  ],
  hub: [
    [ANY_LINK, -1.5],
    [shape('download'), -5],
    [shape('social host'), -3],
    ...upTo(DEEPEST).map((depth): Weights[0] => [depthFeature(depth), -0.7 * Math.log(depth)]),
    ...upTo(DEEPEST_FOLDER).map((folders): Weights[0] => [shape(`at ${folders}`), -0.1 * folders]),
  ],
};

/** For a crawl after some classes of a model. `pages` are the model's training pages, of every class. */
export function planForTopic(classes: readonly string[], pages: readonly TrainingPage[]): FocusPlan {
  const samples = samplesOf(classes, pages);
  const fitted = [...fitWeights(samples)].filter(([, weight]) => Math.abs(weight) > 0.02);
  const known = new Set(fitted.map(([feature]) => feature));
  const classWords = wordsOf(classes);
  const indexWords = [...new Map([...findIndexWords(samples), ...classWords])];
  const target: Weights = [
    ...COMMON_WEIGHTS.target,
    ...fitted.map(([feature, weight]): Weights[0] => [feature, weight * TRUST_IN_TRAINING]),
    ...placed(
      fitted.filter(([feature]) => kindOf(feature) === KINDS.anchor),
      { nearby: TRUST_IN_NEARBY_WORDS },
    ),
    ...placed(classWords, { anchor: 1, name: 1, folder: 1 }).filter(([feature]) => !known.has(feature)),
    ...placed(indexWords, { heading: 1 }),
    ...DIRECTIONS.filter((direction) => direction !== 'up').map((direction): Weights[0] => [
      stepFeature('index', direction),
      1.5,
    ]),
    ...ROLES.map((role): Weights[0] => [stepFeature(role, 'out'), -1.5]),
  ];
  const hub: Weights = [
    ...COMMON_WEIGHTS.hub,
    ...placed(indexWords, { anchor: 2, name: 2 }),
    ...ROLES.map((role): Weights[0] => [stepFeature(role, 'out'), -1]),
  ];
  return {
    version: FOCUS_VERSION,
    weights: { target, hub },
    indexNames: indexWords
      .filter(([, strength]) => strength > INDEX_NAME_STRENGTH)
      .map(([word]) => asKind(KINDS.name, word)),
    errands: [],
    innerCost: Math.min(3.5, 1 + 8 * homePageShare(samples)),
    longestDetour: 6,
  };
}

/** For a crawl after a kind of business, from the words that name it in any language. */
export function planForBusiness(words: readonly string[]): FocusPlan {
  const named = wordsOf(words);
  const boilerplate = placed(wordsOf(BOILERPLATE_WORDS), { anchor: -1.5, name: -1.5, folder: -1 });
  const contact = [...wordsOf(CONTACT_WORDS)];
  const target: Weights = [
    ...COMMON_WEIGHTS.target,
    ...boilerplate,
    ...placed(named, { anchor: 1.5, name: 1, folder: 0.7, nearby: 0.4, heading: 0.3 }),
    ...placed(wordsOf(OWN_SITE_WORDS), { anchor: 1, nearby: 0.5 }),
    ...placed(contact, { anchor: 0.5, name: 0.5 }),
    ...DIRECTIONS.map((direction): Weights[0] => [stepFeature('other', direction), -1.5]),
    [stepFeature('index', 'out'), 2],
    [CONTACT_LINK, 3],
    [shape('portal host'), -1.5],
    [shape('affiliate host'), -2],
    [shape('reference host'), -1.5],
  ];
  const hub: Weights = [
    ...COMMON_WEIGHTS.hub,
    ...boilerplate,
    ...placed(named, { anchor: 1.5, name: 1, folder: 0.5 }),
    ...placed(wordsOf(LIST_WORDS), { anchor: 1, name: 1 }),
    [stepFeature('other', 'out'), -1],
    [shape('portal host'), -1.5],
  ];
  return {
    version: FOCUS_VERSION,
    weights: { target, hub },
    indexNames: [],
    errands: placed(contact, { anchor: 1, name: 1 }).map(([feature]) => feature),
    tradeWords: placed(named, { anchor: 1 }),
    innerCost: 1.5,
    longestDetour: 3,
  };
}
