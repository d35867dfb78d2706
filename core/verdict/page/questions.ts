import { aboutSignals } from '../signals/about.ts';
import { manySignals } from '../signals/many.ts';
import { ownSignals } from '../signals/own.ts';
import { effectsOf, measure, type Signals, type Values } from '../weights/signal.ts';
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

/** Words tell a subject well, but were learned from few languages: they may not overrule all else. */
const MOST_FROM_WORDS = 2.5;

export const stemsOfPage = ({ title, description, content }: PageAnalysis): Set<string> =>
  stemsOf(`${title.folded} ${description.folded} ${content.folded}`);

/** What each signal adds to the log odds of a "yes", with what the user's labels have `taught`. */
export function effectsOn(question: Question, seen: PageAnalysis, taught: Values = {}): Values {
  const signals = signalsOf[question];
  const effects = effectsOf(signals, measure(signals, seen), seen.starter.adjustments[question], taught);
  if (question !== 'about' || seen.profile.name !== lodgingProfile.name) return effects;
  const words = wordOdds(stemsOfPage(seen), seen.starter.words);
  return { ...effects, words: Math.max(-MOST_FROM_WORDS, Math.min(MOST_FROM_WORDS, words)) };
}
