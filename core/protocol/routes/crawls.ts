import * as v from 'valibot';
import { CrawlProblemSchema, CrawlSchema, CrawlSettingsSchema } from '../crawl.ts';
import { PAGE_FORMATS, PageFilterSchema, ListedPageSchema } from '../crawl.ts';
import { byId, paging, type RouteTable } from './route.ts';
import { whole } from '../whole.ts';

const total = v.optional(whole(1));

export const crawlRoutes = {
  'crawls/start': {
    request: v.object({
      /** Made by the caller, so that a request that is sent twice starts one crawl. */
      requestId: v.optional(v.string()),
      /** The page crawled from, or an address that the user typed. */
      url: v.string(),
      /** The links that the browser saw there, which a script may have added. */
      links: v.optional(v.array(v.object({ url: v.string(), text: v.optional(v.string(), '') })), []),
      /** More addresses that the user typed. */
      seeds: v.optional(v.array(v.string()), []),
      /** `maxPages` is 500 unless given. */
      settings: v.optional(v.partial(v.omit(CrawlSettingsSchema, ['queue'])), {}),
    }),
    /** `barred`: robots.txt keeps Noren off `url`. The crawl still follows the links that are allowed. */
    response: v.object({ crawl: CrawlSchema, barred: v.boolean() }),
  },
  /** Newest first. */
  'crawls/list': {
    request: v.object(paging),
    response: v.object({ crawls: v.array(CrawlSchema), total: v.number() }),
  },
  'crawls/get': {
    request: byId,
    response: v.object({
      crawl: CrawlSchema,
      /** Running totals at up to 200 points of the crawl, for the harvest-rate plot. */
      harvest: v.array(v.object({ pages: v.number(), relevant: v.number() })),
    }),
  },
  /** The URLs that failed or that robots.txt barred. */
  'crawls/problems': {
    request: v.object({ id: v.number(), cause: v.optional(v.string()), ...paging }),
    response: v.object({ problems: v.array(CrawlProblemSchema), total: v.number() }),
  },
  'crawls/pause': { request: byId, response: CrawlSchema },
  /** A budget that is given becomes the crawl's new total. */
  'crawls/resume': {
    request: v.object({ id: v.number(), maxPages: total, maxBytes: total, maxSeconds: total }),
    response: CrawlSchema,
  },
  /** Ends the crawl and its schedule. */
  'crawls/stop': { request: byId, response: CrawlSchema },
  /** `withPages` also deletes the pages that no other crawl fetched and no label rests on. */
  'crawls/delete': {
    request: v.object({ id: v.number(), withPages: v.optional(v.boolean(), false) }),
    response: v.object({ deletedPages: v.optional(v.number(), 0), keptPages: v.optional(v.number(), 0) }),
  },
  'pages/list': {
    request: v.object({ ...PageFilterSchema.entries, ...paging }),
    response: v.object({ pages: v.array(ListedPageSchema), total: v.number() }),
  },
  /** One part of the file. Ask again with `after: next` until `next` is null, and join the bytes. */
  'pages/export': {
    request: v.object({
      ...PageFilterSchema.entries,
      format: v.picklist(PAGE_FORMATS),
      after: v.optional(whole(0), 0),
    }),
    response: v.object({
      fileName: v.string(),
      mediaType: v.string(),
      base64: v.string(),
      next: v.nullable(v.number()),
    }),
  },
} satisfies RouteTable;
