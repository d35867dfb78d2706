import { SKIP_CAUSES, type Crawl, type FailureCause, type SkipCause } from '../../../core/protocol/crawl.ts';

/** A crawl's counts. They are saved in the transaction that stores what they count. */
export type Tally = Pick<
  Crawl,
  'activeMs' | 'pages' | 'relevant' | 'duplicates' | 'waiting' | 'bytes' | 'classes' | 'failures' | 'skips'
>;

export function emptyTally(): Tally {
  return {
    activeMs: 0,
    pages: 0,
    relevant: 0,
    duplicates: 0,
    waiting: 0,
    bytes: 0,
    classes: {},
    failures: {},
    skips: {},
  };
}

export function tallyOf(crawl: Crawl): Tally {
  const { activeMs, pages, relevant, duplicates, waiting, bytes, classes, failures, skips } = crawl;
  // A class may be named `constructor`.
  const classCounts = Object.assign(Object.create(null) as Tally['classes'], classes);
  return { activeMs, pages, relevant, duplicates, waiting, bytes, classes: classCounts, failures, skips };
}

export const isSkip = (cause: string): cause is SkipCause => SKIP_CAUSES.includes(cause as SkipCause);

export function countCause(tally: Tally, cause: FailureCause | SkipCause, count = 1): void {
  const counts = isSkip(cause) ? tally.skips : tally.failures;
  if (count > 0) counts[cause] = (counts[cause] ?? 0) + count;
}
