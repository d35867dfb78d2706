import * as v from 'valibot';
import { CollectionSchema, CollectRequestSchema, SourceReportSchema } from '../collection.ts';
import { FileChoicesSchema } from '../columns.ts';
import { EstablishmentSchema } from '../establishment.ts';
import { PageSchema } from '../page.ts';
import { byId, nothing, type RouteTable } from './route.ts';
import { PositionSchema } from '../verdict.ts';
import { whole } from '../whole.ts';

/** The page that the user is on, or what is known of the lodging. Given fields win over the page's. */
const FindRequestSchema = v.object({
  page: v.optional(PageSchema),
  url: v.optional(v.string()),
  name: v.nullish(v.string()),
  address: v.nullish(v.string()),
  phones: v.optional(v.array(v.string())),
  position: v.nullish(PositionSchema),
  country: v.nullish(v.string()),
});

const FindResultSchema = v.object({
  /** Null when nothing was found. Its `officialUrl` may be null too. */
  establishment: v.nullable(EstablishmentSchema),
  /** Every source that is on. One that failed has a `problem`. */
  sources: v.array(SourceReportSchema),
  /** The name and town, for the browser's own search. */
  searchText: v.string(),
});

const ProbeSchema = v.object({
  name: v.string(),
  title: v.string(),
  /** Null when the source is off. */
  address: v.nullable(v.string()),
  /** Names the cause, and how to mend it where that is known. */
  problem: v.nullable(v.string()),
});

export type Probe = v.InferOutput<typeof ProbeSchema>;
/** An entry whose site could not be read at the last try. `since` is ISO 8601, and `problem` an English clause. */
const UncheckedEntrySchema = v.object({
  id: v.string(),
  name: v.nullable(v.string()),
  officialUrl: v.string(),
  since: v.string(),
  problem: v.string(),
});

export type UncheckedEntry = v.InferOutput<typeof UncheckedEntrySchema>;
export type FindRequest = v.InferOutput<typeof FindRequestSchema>;
export type FindResult = v.InferOutput<typeof FindResultSchema>;

export const collectionRoutes = {
  'collections/start': {
    request: v.object({
      ...CollectRequestSchema.entries,
      /** What `noren collect --file` takes. */
      files: v.optional(v.array(v.object({ name: v.string(), base64: v.string() })), []),
      fileChoices: v.optional(FileChoicesSchema),
    }),
    response: CollectionSchema,
  },
  /** Newest first. Poll it for progress. */
  'collections/list': {
    request: v.object({ offset: v.optional(whole(0, 1e9), 0), limit: v.optional(whole(0, 200), 50) }),
    response: v.object({ collections: v.array(CollectionSchema), total: v.number() }),
  },
  'collections/stop': { request: byId, response: CollectionSchema },
  'collections/resume': { request: byId, response: CollectionSchema },
  /** Forgets the collection. The directory entries and pages that it found stay. */
  'collections/delete': { request: byId, response: nothing },
  /** Starts to recheck some entries, a region, or everything. `queued` counts the entries with a site. */
  'collections/recheck': {
    request: v.object({ ids: v.optional(v.array(v.string())), region: v.optional(v.string()) }),
    response: v.object({ queued: v.number() }),
  },
  'collections/recheck-progress': {
    request: nothing,
    response: v.object({
      running: v.boolean(),
      total: v.number(),
      checked: v.number(),
      changed: v.number(),
      unreachable: v.number(),
      /** Why it stopped early, such as a lost network. */
      problem: v.nullable(v.string()),
      /** From all rechecks so far: the first hundred, the longest unread first. */
      unchecked: v.optional(v.object({ total: v.number(), entries: v.array(UncheckedEntrySchema) })),
    }),
  },
  /** Puts one cheap question to each source. */
  'sources/probe': { request: nothing, response: v.object({ sources: v.array(ProbeSchema) }) },
  /** "Find the official site" and "Check this site". It answers within a minute. */
  'collections/find-official': { request: FindRequestSchema, response: FindResultSchema },
} satisfies RouteTable;
