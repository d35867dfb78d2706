import type { JSX } from 'preact';
import { crawlsText as t } from '../../../core/messages/crawls.ts';
import { common } from '../../../core/messages/dashboard.ts';
import type { Crawl } from '../../../core/protocol/crawl.ts';
import { shortAddress } from '../../ui/format.ts';
import { describeRepeat } from '../../ui/crawl-repeat.ts';
import { titleOf } from '../../ui/class-names.ts';
import { formatBytes, formatPercent, formatTime } from '../format.ts';
import { StateChip } from '../parts/chip.tsx';
import { Figures } from '../parts/figures.tsx';
import { Note } from '../parts/layout.tsx';

type Props = { crawl: Crawl };

export function crawlTitle({ id, seeds: [first, second] }: Crawl): string {
  if (!first) return t('crawl', { id });
  return shortAddress(first) + (second ? ', …' : '');
}

export function CrawlFacts({ crawl }: Props): JSX.Element {
  const { model, focus, profile } = crawl.settings;
  const facts = [
    model ? `${model}: ${focus.join(', ')}` : titleOf(profile),
    formatTime(crawl.createdAt),
    crawl.steered && t('steered'),
    describeRepeat(crawl),
    crawl.nextRunAt && t('nextRun', { time: formatTime(crawl.nextRunAt) }),
  ];
  return (
    <span class="row">
      <StateChip state={crawl.state} />
      {facts.filter(Boolean).join(' · ')}
    </span>
  );
}

export function CrawlProgress({ crawl }: Props): JSX.Element {
  return (
    <>
      <Figures
        figures={[
          [common('fetched'), crawl.pages],
          [common('waiting'), crawl.waiting],
          [t('relevant'), crawl.relevant],
          [t('harvest'), crawl.pages > 0 ? formatPercent(crawl.relevant / crawl.pages) : '–'],
          [t('perMinute'), Math.round(crawl.pagesPerMinute)],
          [t('downloaded'), formatBytes(crawl.bytes)],
        ]}
      />
      <Note tone={crawl.state === 'failed' ? 'danger' : 'plain'} text={crawl.message} />
    </>
  );
}
