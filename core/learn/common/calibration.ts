import type { Calibration } from '../../protocol/model.ts';
import { compareText } from '../../lists.ts';
import type { Assessment } from './learner.ts';

export interface Sample {
  className: string;
  /** A hash of the content. */
  fingerprint: number;
}

interface HeldOut extends Assessment {
  actual: number;
}

const FOLDS = 5;
const ENOUGH_HELD_OUT = 280;
/** Calibration fits on at most this many pages, so that its cost stops growing. */
const MOST_PAGES = 1500;
/**
 * Where "unlike any class" starts: below all but a `share` of the held-out pages, and below `ofTypical` times
 * the typical one, since pages from one source are more alike than those that the model will meet. With one
 * class this line is the whole decision, so it is drawn higher.
 */
const UNLIKE = { share: 0.04, ofTypical: 0.4 };
const UNLIKE_ONE_CLASS = { share: 0.2, ofTypical: 0.65 };

/** An order that depends on the pages alone, which makes a fit independent of the order of training. */
export function inCanonicalOrder<Item extends Sample>(samples: readonly Item[]): Item[] {
  return samples.toSorted((a, b) => a.fingerprint - b.fingerprint || compareText(a.className, b.className));
}

export const classesOf = (samples: readonly { className: string }[]): string[] =>
  [...new Set(samples.map(({ className }) => className))].sort(compareText);

/** Stratified folds. Copies share a fold, so that no page is tested on a model trained on its copy. */
export function assignFolds(ordered: readonly Sample[], folds: number): number[] {
  const nextFold = new Map(classesOf(ordered).map((className, at) => [className, at]));
  let fold = 0;
  return ordered.map(({ className, fingerprint }, at) => {
    if (fingerprint === ordered[at - 1]?.fingerprint) return fold;
    fold = nextFold.get(className)! % folds;
    nextFold.set(className, fold + 1);
    return fold;
  });
}

/** Learns from held-out pages how margins turn into probabilities. `usual` stands in when they are few. */
export function calibrate<Item extends Sample>(
  ordered: readonly Item[],
  classes: readonly string[],
  usual: Calibration,
  fit: (training: Item[]) => (sample: Item) => Assessment,
): Calibration {
  const samples = ordered.slice(0, MOST_PAGES);
  const folds = assignFolds(samples, FOLDS);
  const heldOut: HeldOut[] = [];
  for (let fold = 0; fold < FOLDS && heldOut.length < ENOUGH_HELD_OUT; fold++) {
    const training = samples.filter((_, at) => folds[at] !== fold);
    const trained = new Set(classesOf(training));
    const testing = samples.filter(({ className }, at) => folds[at] === fold && trained.has(className));
    if (testing.length === 0) continue;
    const assess = fit(training);
    heldOut.push(
      ...testing.map((sample) => ({ ...assess(sample), actual: classes.indexOf(sample.className) })),
    );
  }
  if (heldOut.length === 0) return usual;
  return { sharpness: bestSharpness(heldOut, usual.sharpness), leastLikeness: leastLikeness(heldOut, usual) };
}

export function softmax(margins: readonly number[], sharpness: number): number[] {
  const greatest = Math.max(...margins);
  const odds = margins.map((margin) => Math.exp((margin - greatest) * sharpness));
  const total = odds.reduce((sum, value) => sum + value, 0);
  return odds.map((value) => value / total);
}

/** Temperature scaling, with a pull toward the usual value that keeps a few easy pages from giving certainty. */
function bestSharpness(heldOut: HeldOut[], usual: number): number {
  let best = { sharpness: usual, loss: Infinity };
  for (let step = -4; step <= 3; step += 0.1) {
    const sharpness = usual * Math.exp(step);
    let loss = 2 * step ** 2;
    for (const { margins, actual } of heldOut) loss -= Math.log(softmax(margins, sharpness)[actual]! + 1e-4);
    if (loss < best.loss) best = { sharpness, loss };
  }
  return best.sharpness;
}

function leastLikeness(heldOut: HeldOut[], usual: Calibration): number {
  const likenesses = heldOut.map(({ likeness }) => likeness).sort((a, b) => a - b);
  const quantile = (part: number): number => likenesses[Math.floor(likenesses.length * part)]!;
  // The lowest likeness among a few pages says little about how low the next may be.
  const caution = heldOut.length / (heldOut.length + 1);
  const { share, ofTypical } = heldOut[0]!.margins.length > 1 ? UNLIKE : UNLIKE_ONE_CLASS;
  const least = Math.min(quantile(share), quantile(0.5) * ofTypical);
  return Math.max(least * caution, usual.leastLikeness / 4);
}
