import * as v from 'valibot';

export const VERDICT_KINDS = [
  'official',
  'booking-engine',
  'third-party',
  'list',
  'unsure',
  'other',
] as const;
export const VerdictKindSchema = v.picklist(VERDICT_KINDS);

/** A reason is stored as a code, so that each reader gets it in their own language. */
export const ReasonSchema = v.object({
  code: v.string(),
  values: v.optional(v.record(v.string(), v.union([v.string(), v.number()]))),
});

export const PositionSchema = v.object({ lat: v.number(), lon: v.number() });

const VerdictSchema = v.object({
  url: v.string(),
  verdict: VerdictKindSchema,
  /** True only with evidence from outside the page. */
  confirmed: v.boolean(),
  confidence: v.number(),
  name: v.nullable(v.string()),
  /** Every voice number on the page, in E.164, the lodging's own first. */
  phones: v.array(v.string()),
  address: v.nullable(v.string()),
  officialUrl: v.nullable(v.string()),
  /** Whether outside evidence confirms `officialUrl`, whatever this page is. */
  officialConfirmed: v.boolean(),
  reasons: v.array(ReasonSchema),
  /** Home pages of other sites that claim to be this lodging's. */
  rivals: v.array(v.string()),
  /** Set when the page passes itself off as a lodging whose confirmed site is elsewhere. */
  posing: v.nullable(v.object({ phoneDiffers: v.boolean(), officialPhone: v.nullable(v.string()) })),
  /** The user's label that decided the verdict, if one did. */
  labelId: v.nullable(v.string()),
  establishmentId: v.nullable(v.string()),
});

export type VerdictKind = v.InferOutput<typeof VerdictKindSchema>;
export type Reason = v.InferOutput<typeof ReasonSchema>;
export type Position = v.InferOutput<typeof PositionSchema>;
export type Verdict = v.InferOutput<typeof VerdictSchema>;
