import { bareClues, readClues, type Clues } from './clues.ts';
import type { Feature } from './features.ts';
import type { Focus, FocusState, RankedLink } from './focus.ts';
import { LinkModel, type Aim } from './link-model.ts';
import { FOCUS_VERSION, type FocusPlan } from './plan.ts';
import {
  ANY_LINK,
  depthFeature,
  ERRAND,
  packRoute,
  stepFeature,
  stepsOf,
  unpackRoute,
  type Route,
} from './route.ts';
import { appraise, type Appraisal, type Visit } from './visit.ts';

/** What a hub is worth beside a target. */
const HUB_WORTH = 0.5;
/** Whatever the model says, a seed's link is worth this much, and each level below it a fraction of the last. */
const SHALLOW_WORTH = 0.2;
const SHALLOW_DECAY = 0.4;
const DEPTH_COST = 0.5;
const DETOUR_COST = 0.05;
const PROMISING = 0.5;
/** This many new promising links make a page most of a hub. */
const HUB_YIELD = 2;
const MOST_PROMISING_REMEMBERED = 50_000;

/** The model moves fastest at first. Later the links rescored for each page fall to a few. */
const YOUNG_VISITS = 200;
const RESCORES_WHEN_YOUNG = 200;
const RESCORES_WHEN_OLD = 3;
const RESCORE_BATCH = 200;

interface FollowedLink {
  features: Feature[];
  /** The summed chances of the new promising links on the page that it led to. */
  yield: number;
}

/** Ranks a link by its chance of being a target or leading to targets, and learns both from each fetch. */
export class LearningFocus implements Focus {
  readonly #plan: FocusPlan;
  readonly #model: LinkModel;
  readonly #indexNames: Set<Feature>;
  readonly #errands: Set<Feature>;
  readonly #promising = new Set<Feature>();
  #visits: number;
  #rescores = 0;
  /** The last page's link. What the page yields is known only once its own links have been ranked. */
  #lastLink: FollowedLink | null = null;

  constructor(plan: FocusPlan, saved?: FocusState) {
    this.#plan = plan;
    this.#model = new LinkModel(plan.weights, saved?.model);
    this.#indexNames = new Set(plan.indexNames);
    this.#errands = new Set(plan.errands);
    this.#visits = saved?.visits ?? 0;
  }

  visit(visit: Visit): (clues: string) => RankedLink | null {
    const route = visit.clues ? unpackRoute(visit.clues) : null;
    const page = appraise(visit, route, this.#indexNames);
    const arrival = this.#learn(route, page);
    const steps = stepsOf(page.role);
    const depth = visit.depth + 1;
    const atDepth = depthFeature(depth);
    return (clues) => {
      const link = readClues(clues);
      const { direction, features } = link;
      const isErrand = this.#isErrand(page, link);
      const isInner = page.holdsInnerPages && !isErrand && (direction === 'down' || direction === 'within');
      features.push(ANY_LINK, atDepth, isErrand ? ERRAND : steps[direction]);
      const next = { depth, detour: page.detour, isInner, features };
      const chances = this.#model.chances(features);
      const isPromising = chances.target > PROMISING && !isInner;
      if (page.detour > this.#plan.longestDetour * (isPromising ? 2 : 1)) return null;
      if (isPromising && !isErrand && this.#isNew(features[0]!) && arrival) arrival.yield += chances.target;
      return { priority: this.#priorityOf(next, chances), clues: packRoute(next) };
    };
  }

  rankBare(url: string, depth: number): RankedLink {
    const { direction, features } = readClues(bareClues(url));
    // No page vouches for it, so it counts as lying deeper than it is listed.
    features.push(ANY_LINK, depthFeature(depth + 2), stepFeature('other', direction));
    const clues = packRoute({ depth: depth + 2, detour: 1, isInner: false, features });
    return { priority: this.priority(clues), clues };
  }

  priority(clues: string): number {
    const route = unpackRoute(clues);
    return this.#priorityOf(route, this.#model.chances(route.features));
  }

  takeRescoreBudget(): number {
    if (this.#rescores < RESCORE_BATCH) return 0;
    const budget = Math.floor(this.#rescores);
    this.#rescores -= budget;
    return budget;
  }

  state(): FocusState {
    return { version: FOCUS_VERSION, visits: this.#visits, model: this.#model.state() };
  }

  #learn(route: Route | null, page: Appraisal): FollowedLink | null {
    if (this.#lastLink)
      this.#model.learn('hub', this.#lastLink.features, 1 - Math.exp(-this.#lastLink.yield / HUB_YIELD));
    if (route) this.#model.learn('target', route.features, page.reward);
    this.#visits++;
    this.#rescores += RESCORES_WHEN_OLD + RESCORES_WHEN_YOUNG * Math.min(1, YOUNG_VISITS / this.#visits) ** 2;
    return (this.#lastLink = route && { features: route.features, yield: 0 });
  }

  #priorityOf({ depth, detour, isInner }: Route, { target, hub }: Record<Aim, number>): number {
    const level = Math.max(1, depth);
    const worth = target + HUB_WORTH * hub + SHALLOW_WORTH * SHALLOW_DECAY ** (level - 1);
    return (
      Math.log(worth) -
      DEPTH_COST * Math.log(level) -
      DETOUR_COST * detour -
      (isInner ? this.#plan.innerCost : 0)
    );
  }

  #isErrand({ role }: Appraisal, { direction, features }: Clues): boolean {
    return role === 'target' && direction !== 'out' && features.some((feature) => this.#errands.has(feature));
  }

  #isNew(link: Feature): boolean {
    if (this.#promising.has(link)) return false;
    if (this.#promising.size >= MOST_PROMISING_REMEMBERED) this.#promising.clear();
    this.#promising.add(link);
    return true;
  }
}
