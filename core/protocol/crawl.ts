import * as v from 'valibot';
import { VerdictKindSchema } from './verdict.ts';
import { whole } from './whole.ts';

export const STRATEGIES = ['focused', 'best-first', 'breadth-first'] as const;
export type Strategy = (typeof STRATEGIES)[number];

const limit = (least: number): v.GenericSchema<number | null> => v.nullable(whole(least));

export const SCOPES = ['web', 'site', 'host'] as const;
export const SITEMAP_USES = ['named', 'guess', 'off'] as const;
/** When a page's scripts are run: `auto` is for a page that is empty without them. */
export const RENDER_MODES = ['auto', 'always', 'never'] as const;
export type RenderMode = (typeof RENDER_MODES)[number];
export const PAGE_FORMATS = ['jsonl', 'csv', 'warc'] as const;

/** A limit that is null does not apply. */
export const CrawlSettingsSchema = v.object({
  /** A topic model to focus with; null focuses on the profile's kind of business. */
  model: v.nullable(v.string()),
  focus: v.array(v.string()),
  /** Whether the model learns from pages that it classifies with confidence. */
  learn: v.boolean(),
  strategy: v.picklist(STRATEGIES),
  profile: v.string(),
  country: v.nullable(v.pipe(v.string(), v.regex(/^[A-Z]{2}$/, 'Expected a two-letter country code'))),
  /** `site` and `host` keep the crawl on the sites or hosts of its seeds. */
  scope: v.picklist(SCOPES),
  hosts: v.array(v.string()),
  /** Text that a URL must hold, or must not; `*` stands for anything. */
  include: v.array(v.string()),
  exclude: v.array(v.string()),
  sitemaps: v.picklist(SITEMAP_USES),
  maxPages: limit(1),
  maxDepth: limit(0),
  maxBytes: limit(1),
  maxSeconds: limit(1),
  /** How many URLs of one pattern are taken before it counts as a trap. */
  patternBudget: whole(200),
  delayMs: whole(0, 3_600_000),
  concurrency: whole(1, 1024),
  /** The crawl starts again this long after it ends. */
  everyMinutes: limit(1),
  /** The address of the Redis queue whose workers fetch and read the pages. */
  queue: v.nullable(v.string()),
  /** Missing in a crawl of version 0.1, where it stands for `auto`. */
  render: v.optional(v.picklist(RENDER_MODES)),
});

/**
 * `interrupted`: its process ended first. `paused`: by the user, a full disk or a lost network.
 * `failed`: no seed gave a page.
 */
const CRAWL_STATES = ['running', 'interrupted', 'paused', 'done', 'stopped', 'failed'] as const;

/** Why a URL that was asked for gave no page. */
const FAILURE_CAUSES = [
  'dns',
  'unreachable',
  'connection-lost',
  'tls',
  'timeout',
  'too-slow',
  'too-large',
  'bad-answer',
  'redirect-loop',
  'not-found',
  'refused',
  'rate-limited',
  'server-error',
  'unreadable',
] as const;

/** Why a URL was left alone, or was no page. */
export const SKIP_CAUSES = [
  'robots',
  'nofollow',
  'private-address',
  'not-html',
  'out-of-scope',
  'too-deep',
  'off-topic',
  'trap',
] as const;

const counts = v.record(v.string(), v.number());

export const CrawlSchema = v.object({
  id: v.number(),
  /** The first few seeds. */
  seeds: v.array(v.string()),
  settings: CrawlSettingsSchema,
  state: v.picklist(CRAWL_STATES),
  /** Why it paused, failed or ended, as one English sentence. */
  message: v.nullable(v.string()),
  /** Set when a collection drives the crawl, and so resumes it. */
  steered: v.boolean(),
  createdAt: v.number(),
  /** When the companion runs it again: for hosts that were put aside, or on its schedule. */
  nextRunAt: v.nullable(v.number()),
  activeMs: v.number(),
  pages: v.number(),
  /** Pages on topic. The harvest rate is `relevant / pages`. */
  relevant: v.number(),
  duplicates: v.number(),
  waiting: v.number(),
  bytes: v.number(),
  pagesPerMinute: v.number(),
  /** Pages by the model's class, less those unlike any; or by verdict when the crawl has no model. */
  classes: counts,
  /** By FAILURE_CAUSES. */
  failures: counts,
  /** By SKIP_CAUSES. */
  skips: counts,
});

export const ListedPageSchema = v.object({
  url: v.string(),
  title: v.string(),
  status: v.number(),
  fetchedAt: v.number(),
  bytes: v.number(),
  language: v.nullable(v.string()),
  /** From the page alone. */
  verdict: VerdictKindSchema,
  name: v.nullable(v.string()),
  /** The topic model of the crawl that is asked about, or else the latest that classified the page. */
  model: v.optional(v.nullable(v.string()), null),
  className: v.nullable(v.string()),
  score: v.nullable(v.number()),
  /** The page resembles no class. `className` is only the nearest, and a filter for that class leaves the page out. */
  unlike: v.optional(v.boolean(), false),
  /** The first stored page with the same text. */
  duplicateOf: v.nullable(v.string()),
  noindex: v.boolean(),
});

export const PageFilterSchema = v.object({
  crawlId: v.optional(v.number()),
  /** A class of a topic model, or a verdict. */
  className: v.optional(v.string()),
  /** The model whose class is meant, where no crawl says so. `lodging` means a verdict. */
  model: v.optional(v.string()),
  /** With `crawlId`: only the pages that it counted as on topic. */
  onTopic: v.optional(v.boolean()),
  /** Text in the address or title. */
  query: v.optional(v.string()),
});

export const CrawlProblemSchema = v.object({
  url: v.string(),
  cause: v.string(),
  detail: v.string(),
});

export type CrawlSettings = v.InferOutput<typeof CrawlSettingsSchema>;
export type Crawl = v.InferOutput<typeof CrawlSchema>;
export type CrawlState = Crawl['state'];
export type CrawlProblem = v.InferOutput<typeof CrawlProblemSchema>;
export type FailureCause = (typeof FAILURE_CAUSES)[number];
export type SkipCause = (typeof SKIP_CAUSES)[number];
export type PageFormat = (typeof PAGE_FORMATS)[number];
export type ListedPage = v.InferOutput<typeof ListedPageSchema>;
export type PageFilter = v.InferOutput<typeof PageFilterSchema>;
