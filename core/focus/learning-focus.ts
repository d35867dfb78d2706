import { sum } from '../lists.ts';
import { bareClues, unpackClues, type LinkFeatures } from './clues.ts';
import type { Feature } from './features.ts';
import type { Focus, FocusState, RankedLink } from './focus.ts';
import { LinkModel, type Objective } from './link-model.ts';
import { FOCUS_VERSION, type FocusPlan } from './plan.ts';
import {
  ANY_LINK,
  depthFeature,
  CONTACT_LINK,
  packQueuedLink,
  stepFeature,
  stepsOf,
  unpackQueuedLink,
  type QueuedLink,
} from './queued-link.ts';
import { feedbackOn, type Feedback, type VisitedPage } from './feedback.ts';

/** What a hub is worth beside a target. */
const HUB_WORTH = 0.5;
/** Whatever the model says, a seed's link is worth this much, and each level below it a fraction of the last. */
const SHALLOW_WORTH = 0.2;
const SHALLOW_DECAY = 0.4;
const DEPTH_COST = 0.5;
const DETOUR_COST = 0.05;
const PROMISING = 0.5;
const MOST_OF_A_NAME = 0.9;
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
  readonly #contactWords: Set<Feature>;
  readonly #tradeWords: Map<Feature, number>;
  readonly #promising = new Set<Feature>();
  #visits: number;
  #rescores = 0;
  /** The last page's link. What the page yields is known only once its own links have been ranked. */
  #lastLink: FollowedLink | null = null;

  constructor(plan: FocusPlan, saved?: FocusState) {
    this.#plan = plan;
    this.#model = new LinkModel(plan.weights, saved?.model);
    this.#indexNames = new Set(plan.indexNames);
    this.#contactWords = new Set(plan.errands);
    this.#tradeWords = new Map(plan.tradeWords);
    this.#visits = saved?.visits ?? 0;
  }

  visit(visit: VisitedPage): (clues: string) => RankedLink | null {
    const via = visit.clues ? unpackQueuedLink(visit.clues) : null;
    const page = feedbackOn(visit, via, this.#indexNames);
    const arrival = this.#learn(via, page);
    const steps = stepsOf(page.role);
    const depth = visit.depth + 1;
    const atDepth = depthFeature(depth);
    return (clues) => {
      const link = unpackClues(clues);
      const { direction, features } = link;
      const isContactLink = this.#isContactLink(page, link);
      const isInner =
        page.holdsInnerPages && !isContactLink && (direction === 'down' || direction === 'within');
      features.push(ANY_LINK, atDepth, isContactLink ? CONTACT_LINK : steps[direction]);
      const next = { depth, detour: page.detour, isInner, features };
      const chances = this.#model.chances(features);
      const isPromising = chances.target > PROMISING && !isInner;
      const reach = page.detour / this.#plan.longestDetour;
      if (reach > 2 || (reach > 1 && !isPromising && !this.#namesTrade(features))) return null;
      if (isPromising && !isContactLink && this.#isNew(features[0]!) && arrival)
        arrival.yield += chances.target;
      return { priority: this.#priorityOf(next, chances), clues: packQueuedLink(next) };
    };
  }

  rankBare(url: string, depth: number): RankedLink {
    const { direction, features } = unpackClues(bareClues(url));
    // No page vouches for it, so it counts as lying deeper than it is listed.
    features.push(ANY_LINK, depthFeature(depth + 2), stepFeature('other', direction));
    const clues = packQueuedLink({ depth: depth + 2, detour: 1, isInner: false, features });
    return { priority: this.priority(clues), clues };
  }

  priority(clues: string): number {
    const via = unpackQueuedLink(clues);
    return this.#priorityOf(via, this.#model.chances(via.features));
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

  #learn(via: QueuedLink | null, page: Feedback): FollowedLink | null {
    if (this.#lastLink)
      this.#model.learn('hub', this.#lastLink.features, 1 - Math.exp(-this.#lastLink.yield / HUB_YIELD));
    if (via) this.#model.learn('target', via.features, page.reward);
    this.#visits++;
    this.#rescores += RESCORES_WHEN_OLD + RESCORES_WHEN_YOUNG * Math.min(1, YOUNG_VISITS / this.#visits) ** 2;
    return (this.#lastLink = via && { features: via.features, yield: 0 });
  }

  #priorityOf({ depth, detour, isInner }: QueuedLink, { target, hub }: Record<Objective, number>): number {
    const level = Math.max(1, depth);
    const worth = target + HUB_WORTH * hub + SHALLOW_WORTH * SHALLOW_DECAY ** (level - 1);
    return (
      Math.log(worth) -
      DEPTH_COST * Math.log(level) -
      DETOUR_COST * detour -
      (isInner ? this.#plan.innerCost : 0)
    );
  }

  #isContactLink({ role }: Feedback, { direction, features }: LinkFeatures): boolean {
    return (
      role === 'target' && direction !== 'out' && features.some((feature) => this.#contactWords.has(feature))
    );
  }

  /** A guide's front page may speak of lodging only in its menu, where the model expects little of any link. */
  #namesTrade(features: Feature[]): boolean {
    return sum(features.map((feature) => this.#tradeWords.get(feature) ?? 0)) > MOST_OF_A_NAME;
  }

  #isNew(link: Feature): boolean {
    if (this.#promising.has(link)) return false;
    if (this.#promising.size >= MOST_PROMISING_REMEMBERED) this.#promising.clear();
    this.#promising.add(link);
    return true;
  }
}
