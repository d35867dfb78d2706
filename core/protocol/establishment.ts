import * as v from 'valibot';
import { PositionSchema, ReasonSchema } from './verdict.ts';

/** Released clients refuse any other value, so this list never grows: see `evidenceSource`. */
const EvidenceSourceSchema = v.picklist(['web', 'openstreetmap', 'wikidata', 'chain', 'user', 'import']);

export const EvidenceSchema = v.object({
  source: EvidenceSourceSchema,
  /** Which map or kind of file, where `source` can only say "import". */
  dataset: v.optional(v.string()),
  reason: ReasonSchema,
  /** The page or record that says it. */
  from: v.nullable(v.string()),
  /** The candidate site that it speaks for or against. */
  to: v.nullable(v.string()),
});

export const evidenceSource = (source: string): Pick<Evidence, 'source' | 'dataset'> =>
  v.is(EvidenceSourceSchema, source) ? { source } : { source: 'import', dataset: source };

/** Why a site is not just a second site of the establishment's own. */
export const HarmSchema = v.picklist(['phone', 'reseller', 'ring', 'booking-link', 'label']);

/** A site that was weighed as an establishment's own. */
const CandidateSchema = v.object({
  site: v.string(),
  url: v.string(),
  role: v.picklist(['official', 'booking-engine', 'rival', 'copy', 'third-party', 'gone']),
  /** One page of each independent site that links here. */
  linkedFrom: v.array(v.string()),
  /** Records or an own site give it, and its page has not been read or could not be. */
  unread: v.optional(v.literal(true)),
  /** Of an own site. When missing, it is as the entry is. */
  confirmed: v.optional(v.boolean()),
  /** Of an unread own site: it is confirmed once its page reads as the establishment's. */
  vouched: v.optional(v.literal(true)),
  harm: v.optional(HarmSchema),
  /** Of a confirmed site, to know a copy by: hashes of its text, and the domains that it books through. */
  fingerprint: v.optional(v.array(v.number())),
  booksAt: v.optional(v.array(v.string())),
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

/** Starts the id of an entry that was imported into a browser, to keep it apart from the companion's. */
export const IMPORT_PREFIX = 'import:';

/** An answer of the published method is listed like an entry, but decides no verdict and cannot be changed. */
export const PAPER_PREFIX = 'paper-';
export const isPaperAnswer = (id: string): boolean => id.startsWith(PAPER_PREFIX);

export const EstablishmentSchema = v.object({
  id: v.string(),
  ...identity,
  officialUrl: v.nullable(v.string()),
  /** Its other own sites: other languages, another domain, its chain's page. */
  otherUrls: v.optional(v.array(v.string())),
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
  /** A service's name; `register` for a user's table; `import` for a Noren export. */
  source: v.string(),
  /** Tells one register from another, which are independent voices. Two editions of one are not. */
  publisher: v.optional(v.string()),
  /** Unique within the source, so that reading it again replaces the record. */
  id: v.string(),
  /** Where a reader can see the record. */
  url: v.nullable(v.string()),
  ...identity,
  website: v.nullable(v.string()),
  otherUrls: v.optional(v.array(v.string())),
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
export type Harm = v.InferOutput<typeof HarmSchema>;
