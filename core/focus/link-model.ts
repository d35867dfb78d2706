import { KINDS, kindOf, type Feature, type Kind } from './features.ts';

/** What a link may lead to: a wanted page, or a page with new links to wanted pages. */
export type Objective = 'target' | 'hub';

export type Weights = [Feature, number][];

/** The mean and variance of a feature's weight for each objective. */
interface Posterior {
  target: number;
  hub: number;
  targetVariance: number;
  hubVariance: number;
}

/** Each feature that a fetch has touched, followed by the four numbers of its posterior. */
export type LinkModelState = number[];

/** How far a weight may be from its starting value. A group is unknown until tried; a word means much the same anywhere. */
const STARTING_VARIANCE: Record<Kind, number> = {
  [KINDS.anchor]: 0.1,
  [KINDS.nearby]: 0.03,
  [KINDS.heading]: 0.03,
  [KINDS.name]: 0.1,
  [KINDS.folder]: 0.05,
  [KINDS.shape]: 0.05,
  [KINDS.group]: 0.5,
  [KINDS.context]: 0.2,
};
/** A crawl moves on to other sites, so no weight is ever settled for good. */
const LEAST_VARIANCE = 0.005;
/** Standard deviations of benefit of the doubt, which is what makes a crawl try links of a new kind. */
const EXPLORATION = 0.3;
const MOST_LEARNED = 10_000;

export const sigmoid = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/**
 * Bayesian logistic regression with one variance a weight. A feature that has never been tried moves far on
 * its first fetch, which lets three or four links speak for a whole list.
 */
export class LinkModel {
  readonly #starting = new Map<Feature, Posterior>();
  readonly #posteriors: Map<Feature, Posterior>;
  /** Least recently used first. */
  readonly #learned = new Set<Feature>();

  constructor(weights: Record<Objective, Weights>, saved: LinkModelState = []) {
    for (const objective of ['target', 'hub'] as const) {
      for (const [feature, weight] of weights[objective]) {
        const posterior = this.#starting.get(feature) ?? priorOf(feature);
        posterior[objective] += weight;
        this.#starting.set(feature, posterior);
      }
    }
    this.#posteriors = new Map(this.#starting);
    for (let at = 0; at + 5 <= saved.length; at += 5) {
      const [feature = 0, target = 0, hub = 0, targetVariance = 0, hubVariance = 0] = saved.slice(at, at + 5);
      this.#keep(feature, { target, hub, targetVariance, hubVariance });
    }
  }

  /** Upper confidence bounds on both probabilities. */
  chances(features: readonly Feature[]): Record<Objective, number> {
    const { target, hub, targetVariance, hubVariance } = this.#sum(features);
    return {
      target: sigmoid(target + EXPLORATION * Math.sqrt(targetVariance)),
      hub: sigmoid(hub + EXPLORATION * Math.sqrt(hubVariance)),
    };
  }

  /** One Newton step toward `outcome`, which is from 0 to 1. */
  learn(objective: Objective, features: readonly Feature[], outcome: number): void {
    const variance = `${objective}Variance` as const;
    const sum = this.#sum(features);
    const expected = sigmoid(sum[objective] / Math.sqrt(1 + (Math.PI * sum[variance]) / 8));
    const curvature = expected * (1 - expected);
    const damping = 1 + curvature * sum[variance];
    for (const feature of features) {
      const posterior = { ...(this.#posteriors.get(feature) ?? priorOf(feature)) };
      const share = posterior[variance] / damping;
      posterior[objective] += share * (outcome - expected);
      posterior[variance] = Math.max(LEAST_VARIANCE, posterior[variance] * (1 - share * curvature));
      this.#keep(feature, posterior);
    }
    if (this.#learned.size > MOST_LEARNED) this.#forgetOldest();
  }

  state(): LinkModelState {
    return [...this.#learned].flatMap((feature) => {
      const { target, hub, targetVariance, hubVariance } = this.#posteriors.get(feature)!;
      return [
        feature,
        ...[target, hub, targetVariance, hubVariance].map((value) => Math.round(value * 1e4) / 1e4),
      ];
    });
  }

  #sum(features: readonly Feature[]): Posterior {
    let [target, hub, targetVariance, hubVariance] = [0, 0, 0, 0];
    for (const feature of features) {
      const posterior = this.#posteriors.get(feature);
      target += posterior?.target ?? 0;
      hub += posterior?.hub ?? 0;
      targetVariance += posterior?.targetVariance ?? STARTING_VARIANCE[kindOf(feature)];
      hubVariance += posterior?.hubVariance ?? STARTING_VARIANCE[kindOf(feature)];
    }
    return { target, hub, targetVariance, hubVariance };
  }

  #keep(feature: Feature, posterior: Posterior): void {
    this.#posteriors.set(feature, posterior);
    this.#learned.delete(feature);
    this.#learned.add(feature);
  }

  #forgetOldest(): void {
    for (const feature of [...this.#learned].slice(0, MOST_LEARNED / 4)) {
      const starting = this.#starting.get(feature);
      this.#learned.delete(feature);
      if (starting) this.#posteriors.set(feature, starting);
      else this.#posteriors.delete(feature);
    }
  }
}

function priorOf(feature: Feature): Posterior {
  const variance = STARTING_VARIANCE[kindOf(feature)];
  return { target: 0, hub: 0, targetVariance: variance, hubVariance: variance };
}
