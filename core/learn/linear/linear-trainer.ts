import { hash32 } from '../../hash.ts';
import type { Calibration, KeywordRows, ModelSettings } from '../../protocol/model.ts';
import { calibrate, classesOf, inCanonicalOrder } from '../common/calibration.ts';
import { compareText } from '../../lists.ts';
import type { Trainer } from '../common/learner.ts';
import { isContentWord } from '../common/terms.ts';
import { featuresOf, keyOf, wordGroup } from './features.ts';
import { fitWeights, type FeatureSample } from './fit-weights.ts';
import { LinearLearner } from './linear-learner.ts';
import { assessFeatures } from './margins.ts';
import { WeightTable } from './weight-table.ts';

const USUAL_CALIBRATION: Calibration = { sharpness: 4, leastLikeness: 0.1 };
const LISTED_KEYWORDS = 2000;
const LONGEST_KEYWORD = 30;

export function linearTrainer(settings: ModelSettings): Trainer {
  const samples: FeatureSample[] = [];
  const roots = new Set<string>();
  return {
    add(page, className) {
      const features = featuresOf(page, settings);
      const fingerprint = features.keys.reduce(
        (hash, key) => Math.imul(hash ^ key, 0x01000193) ^ (hash >>> 15),
        0,
      );
      samples.push({ ...features, className, fingerprint });
      for (const { terms } of page) for (const term of terms) if (isContentWord(term)) roots.add(term.root);
    },
    fit() {
      const ordered = inCanonicalOrder(samples);
      const classes = classesOf(ordered);
      const calibration = calibrate(ordered, classes, USUAL_CALIBRATION, (training) => {
        const tables = [fitWeights(training, classes, settings.minCount)];
        return (sample) => assessFeatures(sample, tables, classes.length);
      });
      const table = fitWeights(ordered, classes, settings.minCount);
      return new LinearLearner(settings, {
        kind: 'linear',
        classes,
        fitted: table.pack(),
        learned: new WeightTable(0).pack(),
        keywords: tellingRoots(table, classes, roots),
        calibration,
      });
    },
  };
}

/** Each class's heaviest roots, with the number of pages that had them and their weight. */
function tellingRoots(table: WeightTable, classes: string[], roots: Set<string>): KeywordRows {
  const known = [...roots]
    .map((root) => [root, keyOf(hash32(root), wordGroup(classes.length))] as const)
    .filter(([root, key]) => root.length <= LONGEST_KEYWORD && table.index.find(key) >= 0);
  return classes.map((className, column) => ({
    className,
    rows: known
      .map(([root, key]) => ({ root, key, weight: table.weightOf(key, column) }))
      .filter(({ weight }) => weight > 0)
      .sort((a, b) => b.weight - a.weight || compareText(a.root, b.root))
      .slice(0, LISTED_KEYWORDS / classes.length)
      .map(({ root, key, weight }) => [
        root,
        table.counts[table.index.find(key)]!,
        Number(weight.toFixed(3)),
      ]),
  }));
}
