import type { Prediction } from '../protocol/model.ts';
import { softmax } from './common/calibration.ts';
import type { Learner } from './common/learner.ts';
import { isContentWord, type PageTerms, type Term } from './common/terms.ts';

const DRIVING_WORDS = 8;
const CONFIDENT_SCORE = 0.9;

export function predictWith(learner: Learner, page: PageTerms): Prediction {
  const { classes, calibration } = learner;
  if (classes.length === 0) return { className: '', score: 0, scores: [], unlike: true, words: [] };
  const { margins, likeness, support } = learner.assess(page);
  const probabilities =
    classes.length === 1
      ? [oneClassScore(likeness / calibration.leastLikeness)]
      : softmax(margins, calibration.sharpness);
  const scores = classes
    .map((className, at) => ({ className, score: probabilities[at]! }))
    .sort((a, b) => b.score - a.score);
  const unlike = likeness < calibration.leastLikeness;
  return { ...scores[0]!, scores, unlike, words: drivingWords(page, support) };
}

/** Whether a crawl may teach the model its own prediction. */
export const isConfident = ({ score, unlike }: Prediction): boolean => score >= CONFIDENT_SCORE && !unlike;

/** With no rival class to compare with, the score is one half where a page starts to be unlike the class. */
function oneClassScore(relativeLikeness: number): number {
  const odds = Math.max(0, relativeLikeness) ** 4;
  return odds / (1 + odds);
}

function drivingWords(page: PageTerms, support: (term: Term) => number): string[] {
  const byRoot = new Map<string, { word: string; strength: number }>();
  for (const { terms, weight } of page) {
    for (const term of terms) {
      if (weight === 0 || !isContentWord(term)) continue;
      const entry = byRoot.get(term.root) ?? { word: term.word, strength: 0 };
      entry.strength += support(term) * Math.log1p(term.count * weight);
      byRoot.set(term.root, entry);
    }
  }
  return [...byRoot.values()]
    .filter(({ strength }) => strength > 0)
    .sort((a, b) => b.strength - a.strength)
    .slice(0, DRIVING_WORDS)
    .map(({ word }) => word);
}
