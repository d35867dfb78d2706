import type { JSX } from 'preact';
import { crawlPanelText } from '../../core/messages/popup.ts';
import { formatNumber } from '../../core/messages/translator.ts';
import type { Crawl } from '../../core/protocol/crawl.ts';
import { common } from '../../core/messages/dashboard.ts';
import { translateProblem } from '../../core/messages/translate-problem.ts';

interface Props {
  crawl: Crawl;
  site: string;
  barred: boolean;
  onStop(id: number): void;
}

/** Real counts and no bar: a crawl does not know how many pages there are. */
export function CrawlProgress({ crawl, site, barred, onStop }: Props): JSX.Element {
  const isRunning = crawl.state === 'running';
  const counts = [
    ['fetched', crawl.pages],
    [crawl.settings.model ? 'onTopic' : 'aboutLodging', crawl.relevant],
    ['waiting', crawl.waiting],
    ['perMinute', Math.round(crawl.pagesPerMinute)],
  ] as const;
  return (
    <div class="stack">
      <div class="outcome">
        <h2 aria-live="polite">{crawlPanelText(crawl.state, { site })}</h2>
        {isRunning && <button onClick={() => onStop(crawl.id)}>{common('stop')}</button>}
      </div>
      <dl class="counts">
        {counts.slice(0, isRunning ? 4 : 2).map(([name, count]) => (
          <div key={name}>
            <dt>{crawlPanelText(name)}</dt>
            <dd>{formatNumber(count)}</dd>
          </div>
        ))}
      </dl>
      {barred && <p>{crawlPanelText('barred')}</p>}
      {!barred && ['failed', 'paused'].includes(crawl.state) && (
        <p>{translateProblem(crawl.message ?? '')}</p>
      )}
    </div>
  );
}
