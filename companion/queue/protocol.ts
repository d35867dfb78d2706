// What a coordinator and its workers share in Redis. None of it is the only copy of anything: the frontier
// and the store stay with the coordinator, which sends again whatever Redis loses.
import type { Visit, VisitResult } from '../crawl/visits/visit.ts';
import type { InJson, PackedAnswer } from '../pages/packing.ts';

/**
 * Part of every name, so that workers and coordinators of different formats never meet.
 * Raise it when a visit, its setup or its result has changed since the last release.
 */
const FORMAT = 'noren-2';

export const VISITS_QUEUE = `${FORMAT}-visits`;

export const keys = {
  /** The profile and models to read pages with, stored once under their hash. */
  setup: (hash: string): string => `${FORMAT}:setup:${hash}`,
  /** The ids of a crawl's open visits. A job that is not among them is left over from a dead run. */
  wanted: (crawl: string): string => `${FORMAT}:wanted:${crawl}`,
  results: (crawl: string): string => `${FORMAT}:results:${crawl}`,
  /** Held during a request and for the gap after it. */
  host: (host: string): string => `${FORMAT}:host:${host}`,
};

/** What a dead coordinator leaves in Redis goes after this long. */
export const LEFTOVER_MS = 30_000;

export interface VisitJob {
  id: string;
  crawl: string;
  setup: string;
  visit: Omit<Visit, 'stored'> & { stored?: InJson<PackedAnswer> };
}

export interface JobResult {
  id: string;
  result: InJson<VisitResult>;
}
