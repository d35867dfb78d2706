import * as v from 'valibot';
import { UserError } from '../../errors.ts';
import type { Page } from '../../protocol/page.ts';
import type { VerdictKind } from '../../protocol/verdict.ts';
import { lodgingProfile, type Profile } from '../../profiles/profiles.ts';
import { analysePage } from '../analysis/analyse-page.ts';
import { logOdds, probability, type Values } from '../weights/signal.ts';
import { answersOf, fingerprintOf, LessonSchema } from './lessons.ts';
import { byQuestion, effectsOn, measured, signalsOf } from './questions.ts';
import releasedStarter from './version-1-starter.json';

export const LODGING_MODEL_VERSION = 2;

const WeightsSchema = v.record(v.string(), v.number());

/** All that the user's labels have taught. The starter's weights are no part of it, so it never holds outdated ones. */
export const LodgingModelSchema = v.object({
  version: v.literal(LODGING_MODEL_VERSION),
  /** What the labels add to each signal's weight. */
  adjustments: v.object(byQuestion(() => WeightsSchema)),
  /** The user's labels, oldest first. */
  lessons: v.array(LessonSchema),
});

export type LodgingModel = v.InferOutput<typeof LodgingModelSchema>;

/** Version 1 held the sum of that release's starter and of what the labels added. */
const Version1Schema = v.pipe(
  v.object({ ...LodgingModelSchema.entries, version: v.literal(1) }),
  v.transform(({ adjustments, lessons }): LodgingModel => ({
    version: LODGING_MODEL_VERSION,
    adjustments: byQuestion((question) => {
      const released: Values = releasedStarter[question];
      const known = Object.entries(adjustments[question]).filter(([name]) =>
        Object.hasOwn(signalsOf[question], name),
      );
      return rounded(known.map(([name, value]) => [name, value - (released[name] ?? 0)]));
    }),
    lessons,
  })),
);

export function parseLodgingModel(stored: unknown): LodgingModel {
  const parsed = v.safeParse(v.union([LodgingModelSchema, Version1Schema]), stored);
  if (parsed.success) return parsed.output;
  const isNewer = v.is(v.object({ version: v.pipe(v.number(), v.gtValue(LODGING_MODEL_VERSION)) }), stored);
  throw new UserError(isNewer ? 'The lodging model needs a newer Noren' : 'The lodging model is damaged');
}

/** The model before any label. */
export const starterModel: LodgingModel = {
  version: LODGING_MODEL_VERSION,
  adjustments: byQuestion(() => ({})),
  lessons: [],
};

/** The user's labels are about lodging, so other profiles do without them. */
export const modelFor = (profile: Profile, taught = starterModel): LodgingModel =>
  profile.name === lodgingProfile.name ? taught : starterModel;

/** Keeps the model near 1 MB and a verdict quick. An older label still decides its own page, as a label. */
const MOST_LESSONS = 1500;
/** One label may be a slip, or a copy that looks official: it moves the shared weights only a little. */
const STEP = 0.3;
/** All labels together move a question's shared weights by no more than this, summed. */
const FURTHEST_DRIFT = 0.8;

/** Learns one labelled page. The model that was given is left as it is. */
export function teachLodging(model: LodgingModel, page: Page, kind: VerdictKind): LodgingModel {
  const seen = analysePage(page, lodgingProfile);
  const lesson = { kind, ...fingerprintOf(seen) };
  const adjustments = byQuestion((question) => {
    const [answer, current] = [answersOf[kind][question], model.adjustments[question]];
    if (answer === undefined) return current;
    const error = Number(answer) - probability(logOdds(effectsOn(question, seen, current)));
    return nudged(current, measured(question, seen), error);
  });
  const earlier = model.lessons.filter((other) => other.page !== lesson.page);
  return { version: LODGING_MODEL_VERSION, adjustments, lessons: [...earlier, lesson].slice(-MOST_LESSONS) };
}

function nudged(current: Values, values: Values, error: number): Values {
  const squares = Object.values(values).reduce((sum, value) => sum + value * value, 0);
  const drifts = Object.keys({ ...current, ...values }).map((name) => {
    const step = (STEP * error * (values[name] ?? 0)) / squares;
    return { name, drift: (current[name] ?? 0) + step };
  });
  const scale = Math.min(1, FURTHEST_DRIFT / drifts.reduce((sum, { drift }) => sum + Math.abs(drift), 0));
  return rounded(drifts.map(({ name, drift }) => [name, drift * scale]));
}

function rounded(weights: [string, number][]): Values {
  const short = weights.map(([name, value]) => [name, Math.round(value * 1e4) / 1e4] as const);
  return Object.fromEntries(short.filter(([, value]) => value !== 0));
}
