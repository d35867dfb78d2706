import { hash32 } from '../../hash.ts';
import type {
  Calibration,
  KeywordRows,
  LinearState,
  ModelSettings,
  PackedWeights,
} from '../../protocol/model.ts';
import { indexOfGreatest, movedClasses, type Learner } from '../common/learner.ts';
import type { PageTerms, Term } from '../common/terms.ts';
import { featuresOf, GROUP, isUsed, keyOf, wordGroup } from './features.ts';
import { gramHashes } from './grams.ts';
import { assessFeatures } from './margins.ts';
import { rowsWithin, WeightTable } from './weight-table.ts';

const LEARNED_BYTES = 600_000;
/** The soft margin's slack, as in the batch fit. */
const SLACK = 0.25;
/** A word has many n-grams, and each is a far smaller part of its group than the root is of its own. */
const GRAM_SUPPORT = 0.3;

/** One linear function a class: weights fitted in a batch, plus what single pages have added since. */
export class LinearLearner implements Learner {
  classes: string[];
  readonly calibration: Calibration;
  readonly #settings: ModelSettings;
  #keywords: KeywordRows;
  #fitted: WeightTable;
  /** Kept as it came, so that a snapshot after one more page packs only the small table. */
  #packedFitted: PackedWeights;
  #learned: WeightTable;

  constructor(settings: ModelSettings, state: LinearState) {
    this.classes = [...state.classes];
    this.calibration = state.calibration;
    this.#settings = settings;
    this.#keywords = state.keywords;
    this.#packedFitted = state.fitted;
    this.#fitted = WeightTable.unpack(state.fitted);
    this.#learned = WeightTable.unpack(state.learned);
  }

  assess(terms: PageTerms): ReturnType<Learner['assess']> {
    const features = featuresOf(terms, this.#settings);
    const { margins, likeness } = assessFeatures(
      features,
      [this.#fitted, this.#learned],
      this.classes.length,
    );
    const best = indexOfGreatest(margins);
    return { margins, likeness, support: (term) => this.#support(term, best) };
  }

  /** One step of the batch fit's own descent, which counts the page unless it `isRepeat`. */
  learn(terms: PageTerms, className: string, isRepeat = false): void {
    if (!this.classes.includes(className)) this.classes.push(className);
    const columns = this.classes.length;
    if (this.#learned.columns < columns)
      this.#learned = this.#learned.regrouped([...this.classes.keys()], columns);
    const table = this.#learned;
    const features = featuresOf(terms, this.#settings);
    const { margins, values } = assessFeatures(features, [this.#fitted, table], columns, true);
    const taught = [...values.keys()].filter((at) => isUsed(features.keys[at]!, columns));
    const squaredLength = taught.reduce((sum, at) => sum + values[at]! ** 2, 0);
    const steps = margins.map((margin, column) => {
      const sign = this.classes[column] === className ? 1 : -1;
      return (sign * Math.max(0, 1 - sign * margin)) / (squaredLength + SLACK);
    });
    const counted = Number(columns > 1 && !isRepeat);
    table.pages += counted;
    for (const at of taught) {
      const row = table.add(features.keys[at]!);
      table.counts[row]! += counted;
      for (let column = 0; column < columns; column++) {
        table.weights[row * columns + column]! += steps[column]! * values[at]!;
      }
    }
    const mostRows = rowsWithin(LEARNED_BYTES, columns);
    if (table.index.size > mostRows) this.#learned = table.pruned(Math.floor(mostRows * 0.8));
  }

  moveClass(from: string, to: string | null): void {
    const { classes, targets } = movedClasses(this.classes, from, to);
    this.classes = classes;
    this.#fitted = this.#fitted.regrouped(targets, classes.length);
    this.#packedFitted = this.#fitted.pack();
    this.#learned = this.#learned.regrouped(targets, classes.length);
    this.#keywords = this.#keywords.flatMap(({ className, rows }) => {
      const moved = className === from ? to : className;
      return moved === null ? [] : [{ className: moved, rows }];
    });
  }

  state(): LinearState {
    return {
      kind: 'linear',
      classes: [...this.classes],
      fitted: this.#packedFitted,
      learned: this.#learned.pack(),
      keywords: this.#keywords,
      calibration: this.calibration,
    };
  }

  #support(term: Term, column: number): number {
    const weightOf = (key: number): number =>
      this.#fitted.weightOf(key, column) + this.#learned.weightOf(key, column);
    const own = weightOf(keyOf(hash32(term.root), wordGroup(this.classes.length)));
    if (own !== 0) return own;
    // An unknown word still counts through its n-grams.
    return (
      GRAM_SUPPORT * gramHashes(term.word).reduce((sum, hash) => sum + weightOf(keyOf(hash, GROUP.gram)), 0)
    );
  }
}
