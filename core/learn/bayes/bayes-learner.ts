import type { BayesState, Calibration, KeywordEdit, ModelSettings } from '../../protocol/model.ts';
import { indexOfGreatest, movedClasses, type Assessment, type Learner } from '../common/learner.ts';
import type { PageTerms } from '../common/terms.ts';
import { combine, frequencyOf, KeywordTable, type KeywordCount } from './keyword-table.ts';

export type PageRoots = Map<string, KeywordCount>;

export function rootsOf(page: PageTerms): PageRoots {
  const roots: PageRoots = new Map();
  for (const { terms, weight } of page) {
    if (weight === 0) continue;
    for (const { root, count } of terms)
      roots.set(root, combine(roots.get(root), { count, multiplier: weight }));
  }
  return roots;
}

/** Updatable multinomial Naive Bayes, in which a root's frequency is its count times its multiplier. */
export class BayesLearner implements Learner {
  classes: string[] = [];
  readonly calibration: Calibration;
  readonly #minCount: number;
  #pageCounts: number[] = [];
  #table: KeywordTable;

  constructor(settings: ModelSettings, state: BayesState) {
    this.calibration = state.calibration;
    this.#minCount = settings.minCount;
    this.#table = new KeywordTable(settings.minCount);
    this.#load(state, state.classes, [...state.classes.keys()]);
  }

  assess(page: PageTerms): ReturnType<Learner['assess']> {
    const assessment = this.assessRoots(rootsOf(page));
    const best = indexOfGreatest(assessment.margins);
    return { ...assessment, support: ({ root }) => this.#support(root, best) };
  }

  assessRoots(roots: PageRoots): Assessment {
    const logs = this.#pageCounts.map((pages) => Math.log(pages || 0.01));
    const shared = logs.map(() => 0);
    let length = 0;
    for (const [root, seen] of roots) {
      const row = this.#table.inUse(root);
      if (!row) continue;
      length += frequencyOf(seen);
      for (let column = 0; column < logs.length; column++) {
        logs[column]! += frequencyOf(seen) * this.#logLikelihood(row[column], column);
        shared[column]! += Math.log1p(row[column]?.count ?? 0);
      }
    }
    // Raw log-odds grow with a page's length and reach certainty at once. Scaling them keeps the winner.
    const margins = logs.map((log) => log / Math.sqrt(1 + length));
    const best = indexOfGreatest(margins);
    return { margins, likeness: shared[best]! / (1 + roots.size) / Math.log(2 + this.#pageCounts[best]!) };
  }

  learn(page: PageTerms, className: string): void {
    this.learnRoots(rootsOf(page), className);
  }

  learnRoots(roots: PageRoots, className: string): void {
    if (!this.classes.includes(className)) this.classes.push(className);
    const column = this.classes.indexOf(className);
    this.#pageCounts[column] = (this.#pageCounts[column] ?? 0) + 1;
    for (const [root, seen] of roots) this.#table.add(root, column, seen);
  }

  applyEdits(edits: readonly KeywordEdit[]): void {
    for (const { className, root, count, multiplier } of edits) {
      const column = this.classes.indexOf(className);
      if (column < 0) continue;
      const learned = this.#table.get(root, column) ?? { count: 1, multiplier: 1 };
      this.#table.set(root, column, {
        count: count ?? learned.count,
        multiplier: multiplier ?? learned.multiplier,
      });
    }
  }

  moveClass(from: string, to: string | null): void {
    const state = this.state();
    const { classes, targets } = movedClasses(this.classes, from, to);
    this.#table = new KeywordTable(this.#minCount);
    this.#load(state, classes, targets);
  }

  state(): BayesState {
    const { calibration } = this;
    const classes = [...this.classes];
    const keywords = this.#table.toRows(classes);
    return { kind: 'bayes', classes, pageCounts: [...this.#pageCounts], keywords, calibration };
  }

  #load(state: BayesState, classes: string[], targets: number[]): void {
    this.classes = [...classes];
    this.#pageCounts = classes.map(() => 0);
    targets.forEach((column, at) => {
      if (column < 0) return;
      this.#pageCounts[column]! += state.pageCounts[at] ?? 0;
      for (const [root, count, multiplier] of state.keywords[at]?.rows ?? []) {
        this.#table.add(root, column, { count, multiplier });
      }
    });
  }

  /** With Laplace smoothing. */
  #logLikelihood(seen: KeywordCount | undefined, column: number): number {
    return Math.log((frequencyOf(seen) + 1) / ((this.#table.totals[column] ?? 0) + this.#table.size));
  }

  #support(root: string, best: number): number {
    const row = this.#table.inUse(root);
    if (!row?.[best]) return 0;
    if (this.classes.length === 1) return Math.log1p(frequencyOf(row[best]));
    const logs = this.classes.map((_, column) => this.#logLikelihood(row[column], column));
    return logs[best]! - Math.max(...logs.filter((_, column) => column !== best));
  }
}
