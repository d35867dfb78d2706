import { repeats } from '../../core/focus/standing.ts';
import { crawlsText as t } from '../../core/messages/crawls.ts';
import { formatNumber } from '../../core/messages/translator.ts';
import type { Crawl } from '../../core/protocol/crawl.ts';

const MINUTES = { day: 1440, hour: 60, minute: 1 };

/** “Repeats after 2 days”, or null for a crawl that does not. */
export function describeRepeat(crawl: Crawl): string | null {
  if (!repeats(crawl)) return null;
  const minutes = crawl.settings.everyMinutes!;
  const [unit, size] = Object.entries(MINUTES).find(([, each]) => minutes % each === 0)!;
  return t('repeats', {
    interval: formatNumber(minutes / size, { style: 'unit', unit, unitDisplay: 'long' }),
  });
}
