import * as v from 'valibot';
import { UserError } from '../../errors.ts';
import type { Page } from '../../protocol/page.ts';
import type { VerdictKind } from '../../protocol/verdict.ts';
import { lodgingProfile } from '../../profiles/profiles.ts';
import starter from './starter-model.json';
import { answersOf, fingerprintOf, LessonSchema } from './lessons.ts';
import { byQuestion, logOdds, measure, probability, type Values } from './questions.ts';
import { analysePage } from '../analysis/analyse-page.ts';

export const LODGING_MODEL_VERSION = 1;

const WeightsSchema = v.record(v.string(), v.number());

export const LodgingModelSchema = v.object({
  version: v.literal(LODGING_MODEL_VERSION),
  /** What training adds to each signal's prior weight. A signal that is not listed keeps its prior. */
  adjustments: v.object(byQuestion(() => WeightsSchema)),
  /** The user's labels, oldest first. */
  lessons: v.array(LessonSchema),
});

export type LodgingModel = v.InferOutput<typeof LodgingModelSchema>;

export function parseLodgingModel(stored: unknown): LodgingModel {
  const parsed = v.safeParse(LodgingModelSchema, stored);
  if (parsed.success) return parsed.output;
  const isNewer = v.is(v.object({ version: v.pipe(v.number(), v.gtValue(LODGING_MODEL_VERSION)) }), stored);
  throw new UserError(isNewer ? 'The lodging model needs a newer Noren' : 'The lodging model is damaged');
}

export const starterModel: LodgingModel = parseLodgingModel(starter);

/** Keeps the model near 1 MB and a verdict quick. An older label still decides its own page, as a label. */
const MOST_LESSONS = 1500;
/** One label may be a slip, or a copy that looks official: it moves the shared weights only a little. */
const STEP = 0.3;
/** All labels together move a question's shared weights by no more than this, summed. */
const FURTHEST_DRIFT = 0.8;

/** Learns one labelled page. The model that was given is left as it is. */
export function teachLodging(model: LodgingModel, page: Page, kind: VerdictKind): LodgingModel {
  const seen = analysePage(page, lodgingProfile);
  const measured = measure(seen);
  const lesson = { kind, ...fingerprintOf(seen) };
  const adjustments = byQuestion((question) => {
    const [answer, values, current] = [
      answersOf[kind][question],
      measured[question],
      model.adjustments[question],
    ];
    if (answer === undefined) return current;
    const error = Number(answer) - probability(logOdds(question, values, current));
    return nudged(current, values, error, starterModel.adjustments[question]);
  });
  const earlier = model.lessons.filter((other) => other.page !== lesson.page);
  return { version: LODGING_MODEL_VERSION, adjustments, lessons: [...earlier, lesson].slice(-MOST_LESSONS) };
}

function nudged(current: Values, values: Values, error: number, base: Values): Values {
  const squares = Object.values(values).reduce((sum, value) => sum + value * value, 0);
  const drifts = Object.keys({ ...current, ...values }).map((name) => {
    const step = (STEP * error * (values[name] ?? 0)) / squares;
    return { name, drift: (current[name] ?? 0) - (base[name] ?? 0) + step };
  });
  const scale = Math.min(1, FURTHEST_DRIFT / drifts.reduce((sum, { drift }) => sum + Math.abs(drift), 0));
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  return Object.fromEntries(
    drifts.map(({ name, drift }) => [name, Math.round(((base[name] ?? 0) + drift * scale) * 1e4) / 1e4 + 0]),
  );
}
