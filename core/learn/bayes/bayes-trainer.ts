import { hash32 } from '../../hash.ts';
import type { Calibration, ModelDefinition } from '../../protocol/model.ts';
import { calibrate, classesOf, inCanonicalOrder, type Sample } from '../common/calibration.ts';
import type { Trainer } from '../common/learner.ts';
import { BayesLearner, rootsOf, type PageRoots } from './bayes-learner.ts';

const USUAL_CALIBRATION: Calibration = { sharpness: 1, leastLikeness: 0.08 };

interface RootSample extends Sample {
  roots: PageRoots;
}

export function bayesTrainer({ settings, keywordEdits }: ModelDefinition): Trainer {
  const samples: RootSample[] = [];

  function count(training: RootSample[], classes: string[], calibration: Calibration): BayesLearner {
    const learner = new BayesLearner(settings, {
      kind: 'bayes',
      classes,
      pageCounts: [],
      keywords: [],
      calibration,
    });
    for (const { roots, className } of training) learner.learnRoots(roots, className);
    learner.applyEdits(keywordEdits);
    return learner;
  }

  return {
    add(terms, className) {
      const roots = rootsOf(terms);
      samples.push({ roots, className, fingerprint: hash32([...roots.keys()].join(' ')) });
    },
    fit() {
      const ordered = inCanonicalOrder(samples);
      const classes = classesOf(ordered);
      const calibration = calibrate(ordered, classes, USUAL_CALIBRATION, (training) => {
        const learner = count(training, classes, USUAL_CALIBRATION);
        return ({ roots }) => learner.assessRoots(roots);
      });
      // Read back from its state, so that it answers exactly as the stored model will.
      return new BayesLearner(settings, count(ordered, classes, calibration).state());
    },
  };
}
