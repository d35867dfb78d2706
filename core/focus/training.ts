// What a model's training pages say about links. A page's title stands in for the text of a link to it.
import { seededRandom, shuffled } from '../random.ts';
import { urlFeatures, urlPartsOf } from './url-features.ts';
import { textFeatures } from './clues.ts';
import { asKind, KINDS, kindOf, namedFeature, type Feature } from './features.ts';
import { sigmoid } from './link-model.ts';

export interface TrainingPage {
  url: string;
  title: string;
  className: string;
}

export interface Sample {
  features: Feature[];
  isTarget: boolean;
}

const MOST_SAMPLES = 10_000;
const EPOCHS = 8;
const LEARNING_RATE = 0.2;
const REGULARISATION = 3;
/** A folder name over this share of the targets is as good a sign as there can be. */
const TELLING_SHARE = 0.15;
const WEAKEST_INDEX_WORD = 0.15;

export function samplesOf(classes: readonly string[], pages: readonly TrainingPage[]): Sample[] {
  return shuffled(pages, seededRandom(1))
    .slice(0, MOST_SAMPLES)
    .map(({ url, title, className }) => ({
      features: [...(title ? textFeatures(title) : []), ...(url ? urlFeatures(urlPartsOf(url)) : [])],
      isTarget: classes.includes(className),
    }));
}

function countFeatures(samples: readonly Sample[]): Map<Feature, number> {
  const counts = new Map<Feature, number>();
  for (const { features } of samples)
    for (const feature of features) counts.set(feature, (counts.get(feature) ?? 0) + 1);
  return counts;
}

/** Logistic regression. The bias is left out, because targets are far rarer among links than among labels. */
export function fitWeights(samples: readonly Sample[]): Map<Feature, number> {
  const counts = countFeatures(samples);
  const weights = new Map<Feature, number>();
  const targets = samples.filter(({ isTarget }) => isTarget).length;
  // With nothing but targets to learn from, what they have in common must carry the weight.
  const hasOthers = targets < samples.length;
  let bias = hasOthers ? Math.log((targets + 1) / (samples.length - targets + 1)) : 0;
  for (let epoch = 1; epoch <= EPOCHS; epoch++) {
    const rate = LEARNING_RATE / epoch;
    for (const { features, isTarget } of samples) {
      const error =
        Number(isTarget) - sigmoid(features.reduce((sum, one) => sum + (weights.get(one) ?? 0), bias));
      if (hasOthers) bias += (rate * error) / 5;
      for (const feature of features) {
        const weight = weights.get(feature) ?? 0;
        weights.set(feature, weight + rate * (error - (REGULARISATION * weight) / counts.get(feature)!));
      }
    }
  }
  return weights;
}

/**
 * Words that name the folders above targets but not the targets themselves, each with a strength up to 1.
 * A link that is called so tends to lead to an index of targets.
 */
export function findIndexWords(samples: readonly Sample[]): Map<Feature, number> {
  const targets = samples.filter(({ isTarget }) => isTarget);
  const others = samples.filter(({ isTarget }) => !isTarget);
  const [amongTargets, amongOthers] = [countFeatures(targets), countFeatures(others)];
  const indexWords = new Map<Feature, number>();
  for (const [feature, count] of amongTargets) {
    if (kindOf(feature) !== KINDS.folder || count < 2) continue;
    const share = count / (targets.length + 5);
    const otherShare = ((amongOthers.get(feature) ?? 0) + 1) / (others.length + 5);
    const commonness = Math.min(1, Math.sqrt(share / TELLING_SHARE));
    const precision = Math.max(0, (share / (share + otherShare) - 0.3) / 0.7);
    const aboveOnly = Math.max(0, 1 - (amongTargets.get(asKind(KINDS.name, feature)) ?? 0) / count);
    const strength = commonness * precision * aboveOnly;
    if (strength > WEAKEST_INDEX_WORD) indexWords.set(feature, strength);
  }
  return indexWords;
}

/** The share of targets that head a folder of their own, as home pages do and articles do not. */
export function homePageShare(samples: readonly Sample[]): number {
  const folder = namedFeature(KINDS.shape, 'folder');
  const targets = samples.filter(({ isTarget }) => isTarget);
  return targets.filter(({ features }) => features.includes(folder)).length / (targets.length + 5);
}
