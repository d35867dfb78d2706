import * as v from 'valibot';

const PageLinkSchema = v.object({
  /** Absolute http(s) address, as it should be fetched. A portal's redirect wrapper is already unwrapped. */
  url: v.string(),
  /** The anchor's text, or its image's `alt`. */
  text: v.string(),
  kind: v.picklist(['anchor', 'frame', 'iframe', 'refresh']),
  rel: v.string(),
  /** The redirect wrapper that `url` was taken out of. */
  via: v.optional(v.string()),
  region: v.picklist(['main', 'nav', 'footer']),
  /** Index into `Page.lines` of the line on which the link starts. */
  line: v.number(),
});

/** One schema.org item, from JSON-LD or microdata. A nested item is listed too, with a greater `depth`. */
const StructuredItemSchema = v.object({
  types: v.array(v.string()),
  depth: v.number(),
  /** Plain values by dotted path: `name`, `telephone`, `address.postalCode`, `geo.latitude`. */
  values: v.record(v.string(), v.string()),
});

/** A position in an element's attributes or in a script. It need not be that of the page's subject. */
const PagePositionSchema = v.object({
  lat: v.number(),
  lon: v.number(),
  /** Index into `Page.lines` of the element's line; -1 for a script. */
  line: v.number(),
  /** What the element or the script calls the place, if anything. */
  name: v.string(),
});

/** What a reader sees of a page. It is plain JSON, so it crosses threads, ports and the API as it is. */
export const PageSchema = v.object({
  /** Empty when the address is unknown. */
  url: v.string(),
  /** As declared in `<html lang>`: often missing or wrong. */
  lang: v.string(),
  title: v.string(),
  /** `<meta>` content by lower-case `name`, `property` or `http-equiv`. */
  meta: v.record(v.string(), v.string()),
  canonical: v.nullable(v.string()),
  /** The visible text. Blocks, rows and `<br>` start a line; a tab parts the cells of a row. */
  lines: v.array(v.string()),
  headings: v.array(v.object({ level: v.number(), text: v.string(), line: v.number() })),
  /** Indexes into `lines` of the text inside a footer. */
  footerLines: v.array(v.number()),
  /** Line ranges (`to` excluded) that are not the page's own content, and may nest. */
  furniture: v.optional(
    v.array(v.object({ kind: v.picklist(['menu', 'side', 'dialog']), from: v.number(), to: v.number() })),
  ),
  /** The text of the first logo that has any. */
  logo: v.optional(v.string()),
  /** Line ranges (`to` excluded) of list items, table rows, articles and cards, which may nest. */
  items: v.array(v.object({ from: v.number(), to: v.number() })),
  links: v.array(PageLinkSchema),
  telLinks: v.array(v.object({ number: v.string(), text: v.string(), line: v.number() })),
  /** Domains of `mailto:` links. */
  mailDomains: v.array(v.string()),
  imageAlts: v.array(v.string()),
  structured: v.array(StructuredItemSchema),
  positions: v.optional(v.array(PagePositionSchema)),
  /** `action` is absolute, or empty for the page itself; `fields` holds the controls' names. */
  forms: v.array(v.object({ action: v.string(), fields: v.array(v.string()) })),
  /** How often each of `article`, `time`, `blockquote`, `img`, `table`, `select` and `frameset` occurs. */
  tagCounts: v.record(v.string(), v.number()),
  /** Set when the markup nested so deeply that it was flattened. */
  flattened: v.optional(v.boolean()),
  /** Text by CSS selector, for the selectors that the extractor was asked for. */
  zones: v.record(v.string(), v.string()),
});

export type Page = v.InferOutput<typeof PageSchema>;
export type PageLink = v.InferOutput<typeof PageLinkSchema>;
export type Furniture = NonNullable<Page['furniture']>[number];
export type PagePosition = v.InferOutput<typeof PagePositionSchema>;
export type StructuredItem = v.InferOutput<typeof StructuredItemSchema>;
