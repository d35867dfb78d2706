const MB = 1024 * 1024;

/** What one rendered page may take. Each of its requests also has the limits of a page. */
export const RENDER_LIMITS = {
  /** Counted while none of its requests is open, so that politeness costs a page nothing. */
  scriptMs: 20_000,
  /** In all, besides `gaps` times the crawl's delay. */
  totalMs: 120_000,
  gaps: 20,
  requests: 100,
  /** Of all its answers together. */
  bytes: 32 * MB,
  /** Of any one of the browser's processes. */
  memoryBytes: 1024 * MB,
  /** How long a browser with no page is kept. */
  idleMs: 10_000,
};

export type RenderLimits = typeof RENDER_LIMITS;

export const PAGES_AT_ONCE = 6;
