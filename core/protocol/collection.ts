import * as v from 'valibot';
import { RENDER_MODES } from './crawl.ts';
import { byService } from './services.ts';
import { whole } from './whole.ts';

const address = v.pipe(v.string(), v.regex(/^https?:\/\/\S+$/i, 'Expected an http(s) address'));
/** `true` stands for the address in the settings. */
const namedSource = v.optional(v.union([v.literal(true), address]));

/** The published method's t, l and word lists. A missing list is the profile's. */
const PaperSettingsSchema = v.object({
  top: v.optional(whole(1)),
  listThreshold: v.optional(whole(2)),
  searchWords: v.optional(v.array(v.string())),
  titleWords: v.optional(v.array(v.string())),
});

/** What to collect: area codes (with their country), a place, a box, files, or any mix of them. */
export const CollectRequestSchema = v.object({
  country: v.optional(v.string()),
  areaCodes: v.optional(v.array(v.string()), []),
  place: v.optional(v.string()),
  /** `W,S,E,N` in degrees. With `place`, which then only names it, no place is looked up. */
  bbox: v.optional(v.string()),
  profile: v.optional(v.string(), 'lodging'),
  method: v.optional(v.picklist(['default', 'paper']), 'default'),
  paper: v.optional(PaperSettingsSchema, {}),
  /** Naming any source, or a file, turns the unnamed ones off. */
  sources: v.optional(v.object(byService('', () => namedSource)), {}),
  delayMs: v.optional(whole(0)),
  maxPages: v.optional(whole(1)),
  render: v.optional(v.picklist(RENDER_MODES)),
});

export const SourceReportSchema = v.object({
  /** A service's name, or a file's. */
  source: v.string(),
  /** Questions that it answered, even if with nothing. */
  answered: v.number(),
  /** Addresses, records and pages that it gave. */
  found: v.number(),
  /** Why it last failed. */
  problem: v.nullable(v.string()),
});

export const CollectionSchema = v.object({
  id: v.number(),
  /** The name that the directory knows the region by. */
  region: v.string(),
  country: v.nullable(v.string()),
  profile: v.string(),
  method: v.picklist(['default', 'paper']),
  /** `interrupted` is finished by itself when the companion starts; `stopped` waits for the user. */
  state: v.picklist(['running', 'interrupted', 'stopped', 'done', 'failed']),
  step: v.picklist(['asking', 'crawling', 'deciding']),
  /** Round 1 asks about the region; later rounds search for the numbers and names found. */
  round: v.number(),
  pagesFetched: v.number(),
  pagesWaiting: v.number(),
  establishments: v.number(),
  withSite: v.number(),
  confirmed: v.number(),
  /** It is from files alone, and an earlier Noren did not keep which entries came from them. */
  entriesUnknown: v.optional(v.literal(true)),
  sources: v.array(SourceReportSchema),
  /** Why it failed, or why it ended early. */
  message: v.nullable(v.string()),
  /** Milliseconds since 1970. */
  startedAt: v.number(),
  endedAt: v.nullable(v.number()),
});

export type CollectRequest = v.InferOutput<typeof CollectRequestSchema>;
export type PaperSettings = v.InferOutput<typeof PaperSettingsSchema>;
export type SourceReport = v.InferOutput<typeof SourceReportSchema>;
export type Collection = v.InferOutput<typeof CollectionSchema>;
