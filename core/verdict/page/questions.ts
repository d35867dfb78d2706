import { aboutSignals } from '../signals/about.ts';
import { manySignals } from '../signals/many.ts';
import { ownSignals } from '../signals/own.ts';
import { effectsOf, logOdds, measure, probability, type Signals, type Values } from '../weights/signal.ts';
import { stemsOf, wordOdds } from '../weights/words.ts';
import { lodgingProfile } from '../../profiles/profiles.ts';
import type { PageAnalysis } from '../analysis/analyse-page.ts';

// A verdict is the answers to three questions, each a logistic model over its own signals:
//
//   about? --no--> other
//     `-yes--> many? --yes--> list
//                `-no--> own? --yes--> official
//                          `-no--> third-party
export type Question = 'about' | 'many' | 'own';
export type ByQuestion<Value> = Record<Question, Value>;

export const signalsOf: ByQuestion<Signals<PageAnalysis>> = {
  about: aboutSignals,
  many: manySignals,
  own: ownSignals,
};

export function byQuestion<Value>(make: (question: Question) => Value): ByQuestion<Value> {
  return { about: make('about'), many: make('many'), own: make('own') };
}

/** The directory reads a page of less relevance as off topic, and never asks who runs it. */
export const FAINT = 0.1;
/** Words tell a subject well, but were learned from few languages: they may not overrule all else. */
const MOST_FROM_WORDS = 2.5;

export const stemsOfPage = ({ title, description, content }: PageAnalysis): Set<string> =>
  stemsOf(`${title.folded} ${description.folded} ${content.folded}`);

type Measurements = Partial<ByQuestion<Values>> & { words?: number };
const measurements = new WeakMap<PageAnalysis, Measurements>();

/** A page is measured once for each question, however often that is weighed. */
function measurementsOf(seen: PageAnalysis): Measurements {
  const known = measurements.get(seen) ?? {};
  measurements.set(seen, known);
  return known;
}

export const measured = (question: Question, seen: PageAnalysis): Values =>
  (measurementsOf(seen)[question] ??= measure(signalsOf[question], seen));

/** What each signal adds to the log odds of a "yes", with what the user's labels have `taught`. */
export function effectsOn(question: Question, seen: PageAnalysis, taught: Values = {}): Values {
  const { adjustments, words } = seen.starter;
  const effects = effectsOf(signalsOf[question], measured(question, seen), adjustments[question], taught);
  if (question !== 'about' || seen.profile.name !== lodgingProfile.name) return effects;
  // Most of the web is so far from lodging that its words need not be weighed.
  if (probability(logOdds(effects) + MOST_FROM_WORDS) < FAINT) return effects;
  const odds = (measurementsOf(seen).words ??= wordOdds(stemsOfPage(seen), words));
  effects.words = Math.max(-MOST_FROM_WORDS, Math.min(MOST_FROM_WORDS, odds));
  return effects;
}
