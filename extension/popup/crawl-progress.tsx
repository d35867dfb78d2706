import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { spentBudgets, wantsBudget } from '../../core/focus/standing.ts';
import { crawlsText } from '../../core/messages/crawls.ts';
import { common } from '../../core/messages/dashboard.ts';
import { crawlPanelText } from '../../core/messages/popup.ts';
import { formatNumber } from '../../core/messages/translator.ts';
import { translateProblem } from '../../core/messages/translate-problem.ts';
import type { CrawlView } from '../background/crawls.ts';
import { describeRepeat } from '../ui/crawl-repeat.ts';

interface Props extends CrawlView {
  onStop(id: number): void;
  /** `maxPages` is the new total. */
  onExtend(id: number, maxPages: number): void;
}

const MOST_MORE_PAGES = 500;

/** Real counts and no bar: a crawl does not know how many pages there are. */
export function CrawlProgress({ crawl, site, barred, onStop, onExtend }: Props): JSX.Element {
  const [asksToStop, setAsksToStop] = useState(false);
  const repeat = describeRepeat(crawl);
  const lacksPages =
    wantsBudget(crawl) && spentBudgets(crawl.settings, crawl).every((name) => name === 'pages');
  const more = Math.min(crawl.pages, MOST_MORE_PAGES);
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
        {isRunning && (
          <button onClick={() => (repeat ? setAsksToStop(true) : onStop(crawl.id))}>{common('stop')}</button>
        )}
        {lacksPages && (
          <button class="quiet" onClick={() => onExtend(crawl.id, crawl.pages + more)}>
            {crawlPanelText('morePages', { count: more })}
          </button>
        )}
      </div>
      {asksToStop && repeat && (
        <div class="question" role="alert">
          <p>{crawlsText('stopQuestion')}</p>
          <button onClick={() => onStop(crawl.id)}>{common('stop')}</button>
          <button class="quiet" onClick={() => setAsksToStop(false)}>
            {common('cancel')}
          </button>
        </div>
      )}
      <dl class="counts">
        {counts.slice(0, isRunning ? 4 : 2).map(([name, count]) => (
          <div key={name}>
            <dt>{crawlPanelText(name)}</dt>
            <dd>{formatNumber(count)}</dd>
          </div>
        ))}
      </dl>
      {repeat && <p class="muted">{repeat}</p>}
      {barred && <p>{crawlPanelText('barred')}</p>}
      {!barred && ['failed', 'paused'].includes(crawl.state) && (
        <p>{translateProblem(crawl.message ?? '')}</p>
      )}
    </div>
  );
}
