import type { ModelSnapshot } from '../protocol/model.ts';
import { sum } from '../lists.ts';
import { fitClassifier } from './classifier.ts';
import type { Classifier, Example } from './example.ts';
import { newDefinition } from './presets.ts';

/** What a browser has of one topic model. */
export interface BrowserModel {
  name: string;
  /** The companion's last fit. */
  snapshot?: ModelSnapshot;
  /** The labels in force whose pages the browser has: those that were made in it. */
  held: Example[];
  /** Those of them that the companion has not had yet. */
  unsent: Example[];
  /** How many labels have been removed since the last sync. The snapshot may still hold them. */
  undone: number;
  /** Whether some labels in force came from elsewhere, without their pages. */
  hasOthers: boolean;
}

/**
 * The model with the labels that the companion has not fitted yet. With every page at hand this is the
 * companion's own fit. A snapshot that knows other pages, such as a training file's, is built upon instead.
 */
export function catchUp({
  name,
  snapshot,
  held,
  unsent,
  undone,
  hasOthers,
}: BrowserModel): Promise<Classifier> {
  const knowsMore = snapshot && (hasOthers || pagesIn(snapshot) > held.length - unsent.length + undone);
  return knowsMore
    ? fitClassifier(snapshot, unsent, snapshot)
    : fitClassifier(snapshot ?? newDefinition(name), held);
}

/** More than its labels, if it was imported without them or has taught itself. */
function pagesIn({ state }: ModelSnapshot): number {
  if (state.kind === 'lodging') return Infinity;
  if (state.kind === 'bayes') return sum(state.pageCounts);
  // A fit of one class does not count its pages.
  return Math.max(state.fitted.pages + state.learned.pages, state.classes.length);
}
