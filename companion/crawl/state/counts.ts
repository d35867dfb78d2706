import { SKIP_CAUSES, type Crawl, type FailureCause, type SkipCause } from '../../../core/protocol/crawl.ts';

/** Saved in `crawls.tally`, in the transaction that stores what they count. */
export type Counts = Pick<
  Crawl,
  'activeMs' | 'pages' | 'relevant' | 'duplicates' | 'waiting' | 'bytes' | 'classes' | 'failures' | 'skips'
>;

export function emptyCounts(): Counts {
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

export function countsOf(crawl: Counts): Counts {
  const { activeMs, pages, relevant, duplicates, waiting, bytes, classes, failures, skips } = crawl;
  // A class may be named `constructor`.
  const classCounts = Object.assign(Object.create(null) as Counts['classes'], classes);
  return { activeMs, pages, relevant, duplicates, waiting, bytes, classes: classCounts, failures, skips };
}

const isSkip = (cause: string): cause is SkipCause => SKIP_CAUSES.includes(cause as SkipCause);

export function countCause(counts: Counts, cause: FailureCause | SkipCause, count = 1): void {
  const byCause = isSkip(cause) ? counts.skips : counts.failures;
  if (count > 0) byCause[cause] = (byCause[cause] ?? 0) + count;
}
