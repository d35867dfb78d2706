import * as v from 'valibot';
import { RECORD_SOURCES } from './services.ts';
import { PositionSchema, ReasonSchema } from './verdict.ts';

const EvidenceSourceSchema = v.picklist([
  'web',
  ...RECORD_SOURCES.map(({ source }) => source),
  'chain',
  'user',
  'import',
]);

export const EvidenceSchema = v.object({
  source: EvidenceSourceSchema,
  reason: ReasonSchema,
  /** The page or record that says it. */
  from: v.nullable(v.string()),
  /** The candidate site that it speaks for or against. */
  to: v.nullable(v.string()),
});

/** A site that was weighed as an establishment's own. */
const CandidateSchema = v.object({
  site: v.string(),
  url: v.string(),
  role: v.picklist(['official', 'booking-engine', 'rival', 'copy', 'third-party', 'gone']),
  /** One page of each independent site that links here. */
  linkedFrom: v.array(v.string()),
});

/** The user's own word on an entry. A missing field is left to the evidence. */
export const CorrectionSchema = v.object({
  name: v.optional(v.string()),
  phones: v.optional(v.array(v.string())),
  address: v.optional(v.nullable(v.string())),
  officialUrl: v.optional(v.nullable(v.string())),
  /** Takes the entry out of the directory. */
  hidden: v.optional(v.boolean()),
});

const identity = {
  profile: v.string(),
  name: v.nullable(v.string()),
  aliases: v.array(v.string()),
  phones: v.array(v.string()),
  address: v.nullable(v.string()),
  country: v.nullable(v.string()),
  position: v.nullable(PositionSchema),
};

export const EstablishmentSchema = v.object({
  id: v.string(),
  ...identity,
  officialUrl: v.nullable(v.string()),
  confirmed: v.boolean(),
  /** ISO 8601. */
  checkedAt: v.string(),
  evidence: v.array(EvidenceSchema),
  candidates: v.array(CandidateSchema),
  /** What a recheck found, newest first. */
  changes: v.array(v.object({ at: v.string(), reason: ReasonSchema })),
  /** What the user changed, already applied to the fields above. */
  correction: v.optional(CorrectionSchema),
  /** What a page is looked up by: phones, sites and names. */
  keys: v.array(v.string()),
});

/** What a map, a database or a user's file says of one establishment. */
const SourceRecordSchema = v.object({
  source: EvidenceSourceSchema,
  /** Unique within the source, so that reading it again replaces the record. */
  id: v.string(),
  /** Where a reader can see the record. */
  url: v.nullable(v.string()),
  ...identity,
  website: v.nullable(v.string()),
  /** For an import: whether its maker had confirmed the website. */
  confirmed: v.optional(v.boolean()),
  /** For an import: it builds on OpenStreetMap, whose credit must stay with it. */
  fromOsm: v.optional(v.boolean()),
});

export type Evidence = v.InferOutput<typeof EvidenceSchema>;
export type Candidate = v.InferOutput<typeof CandidateSchema>;
export type Establishment = v.InferOutput<typeof EstablishmentSchema>;
export type SourceRecord = v.InferOutput<typeof SourceRecordSchema>;
export type Correction = v.InferOutput<typeof CorrectionSchema>;
