import type { Values } from './signal.ts';
import trained from './starter.json';

/** What training on real pages gives. It ships with Noren and is never stored, so an update replaces it. */
export interface Starter {
  /** What is added to the signals' priors. */
  adjustments: Record<'name' | 'about' | 'many' | 'own', Values>;
  /** How much each word speaks for a page's being about lodging, in hundredths of log odds. */
  words: Values;
}

export const starter: Starter = trained;
