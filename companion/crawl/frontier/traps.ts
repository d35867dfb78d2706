import { hash32 } from '../../../core/hash.ts';

const MAX_URL_LENGTH = 2000;
const MAX_SEGMENTS = 25;
const MAX_SEGMENT_REPEATS = 3;
const LEAST_BUDGET = 200;

const DATE = /(?<!\d)(19|2\d)\d\d[-/_.](0?[1-9]|1[0-2])(?!\d)|[?&](y|year|month|date|day|week|ym)=|calendar/i;
/** Numbers and long hexadecimal ids, but not the digits of a percent escape. */
const VARYING_PART = /(%[\da-f]{2})|(?=[a-f-]*\d)[\da-f-]{16,}|\d+/gi;

/** The pattern of a URL that nothing can vary in, and that therefore needs no counting. */
export const NO_PATTERN = 0;

/** A path that a faulty relative link has grown, such as `/a/b/a/b/a/b/…`. */
function isOvergrown(pathname: string): boolean {
  const segments = pathname.split('/');
  if (segments.length <= MAX_SEGMENT_REPEATS + 1) return false;
  const repeats = (segment: string): number => segments.filter((other) => other === segment).length;
  // Ids are often spelled out as `/0/0/0/1/`.
  const isRepeated = (segment: string): boolean =>
    /\D/.test(segment) && repeats(segment) > MAX_SEGMENT_REPEATS;
  return segments.length > MAX_SEGMENTS || segments.some(isRepeated);
}

/** URLs that differ only in numbers or in query values share a pattern, and so do a host's overgrown ones. */
export function patternOf({ host, pathname, search }: URL): number {
  if (isOvergrown(pathname)) return hash32(host) | 0;
  const path = pathname.replace(VARYING_PART, (_, escape?: string) => escape ?? '#');
  if (!search && path === pathname) return NO_PATTERN;
  const names = new Set(search.replace(/=[^&]*|\d+|^\?/g, '').split('&'));
  return hash32(`${host}${path}?${[...names].sort().join('&')}`) | 0;
}

/** Keeps a site that makes up URLs without end from using up the crawl. */
export class Traps {
  readonly #budget: number;
  readonly #counts: Map<number, number>;

  constructor(budget: number, counts: { pattern: number; count: number }[]) {
    this.#budget = budget;
    this.#counts = new Map(counts.map(({ pattern, count }) => [pattern, count]));
  }

  catches({ href, pathname, search }: URL, pattern: number): boolean {
    const count = this.#counts.get(pattern) ?? 0;
    if (count >= this.#budget || href.length > MAX_URL_LENGTH) return true;
    if (count < Math.max(LEAST_BUDGET, this.#budget / 4)) return false;
    return DATE.test(pathname + search) || isOvergrown(pathname);
  }

  count(pattern: number, change: 1 | -1): void {
    if (pattern !== NO_PATTERN) this.#counts.set(pattern, (this.#counts.get(pattern) ?? 0) + change);
  }
}
