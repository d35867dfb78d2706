export interface Limits {
  /** Of the body, both as sent and unpacked. */
  maxBytes: number;
  /** The longest wait for the headers, or for the next byte. */
  silenceMs: number;
  /** For the whole answer. */
  deadlineMs: number;
}

const MB = 1024 * 1024;

export const PAGE_LIMITS: Limits = { maxBytes: 8 * MB, silenceMs: 15_000, deadlineMs: 30_000 };
export const ROBOTS_LIMITS: Limits = { maxBytes: MB, silenceMs: 10_000, deadlineMs: 15_000 };
export const CERTIFICATE_LIMITS: Limits = { maxBytes: 64 * 1024, silenceMs: 5000, deadlineMs: 10_000 };
export const SITEMAP_LIMITS: Limits = { maxBytes: 50 * MB, silenceMs: 15_000, deadlineMs: 60_000 };

export const CONNECT_TIMEOUT_MS = 10_000;
/** As in Chromium. */
export const MAX_HEAD_BYTES = 256 * 1024;
export const MAX_REDIRECTS = 10;

/** A body that has run for `afterMs` at under this rate is given up. */
export const SLOWEST_BODY = { afterMs: 10_000, bytesPerSecond: 500 };
