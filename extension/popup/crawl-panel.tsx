import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { crawlPanelText } from '../../core/messages/popup.ts';
import type { CrawlOptions } from '../background/crawls.ts';
import { background } from '../client/background.ts';
import { useAction, useLoaded } from '../ui/hooks.ts';
import { CrawlOptionFields } from './crawl-options.tsx';
import { CrawlProgress } from './crawl-progress.tsx';
import { Problem } from './problem.tsx';
import { common } from '../../core/messages/dashboard.ts';

const POLL_MS = 700;
const DEFAULT_OPTIONS: CrawlOptions = { model: null, focus: [], scope: 'web', maxPages: 500 };

interface Props {
  tabId: number;
  site: string;
  isMainAction: boolean;
}

export function CrawlPanel({ tabId, site, isMainAction }: Props): JSX.Element {
  const [options, setOptions] = useState(DEFAULT_OPTIONS);
  const [showsOptions, setShowsOptions] = useState(false);
  const [running, setRunning] = useState(0);
  const { run, busy, problem } = useAction();
  const { value: view, reload } = useLoaded(() => background.viewCrawls(site), {
    inputs: [site],
    topics: ['crawls', 'connection'],
    everyMs: running > 0 ? POLL_MS : null,
  });
  const runningNow = view?.crawls.filter(({ crawl }) => crawl.state === 'running') ?? [];

  useEffect(() => {
    // What a crawl found should show on the badge as soon as it ends.
    if (runningNow.length < running) void background.syncNow();
    setRunning(runningNow.length);
  }, [runningNow.length]);

  const start = (event: Event): void => {
    event.preventDefault();
    setShowsOptions(false);
    run(() => background.crawlFromTab(tabId, options));
  };
  const stop = (id: number): void => run(() => background.companion('crawls/stop', { id }).then(reload));
  const extend = (id: number, maxPages: number): void =>
    run(() => background.runningCompanion('crawls/resume', { id, maxPages }).then(reload));

  return (
    <section class="panel stack" aria-label={crawlPanelText('crawl')}>
      {view?.crawls.map((each) => (
        <CrawlProgress key={each.crawl.id} {...each} onStop={stop} onExtend={extend} />
      ))}
      {view?.isQueued && (
        <p class="outcome" role="status">
          {crawlPanelText('queued')}
          <button class="quiet" onClick={() => run(background.cancelQueuedCrawls)}>
            {common('cancel')}
          </button>
        </p>
      )}
      {!runningNow.some((each) => each.site === site) && (
        <form class="stack" onSubmit={start}>
          <div class="crawl-buttons">
            <button class={isMainAction ? 'primary' : ''} aria-disabled={busy}>
              {crawlPanelText(busy ? 'starting' : 'start')}
            </button>
            <button
              type="button"
              class="quiet"
              aria-expanded={showsOptions}
              onClick={() => setShowsOptions(!showsOptions)}
            >
              {crawlPanelText('options')}
            </button>
          </div>
          {showsOptions && <CrawlOptionFields options={options} onChange={setOptions} />}
        </form>
      )}
      <Problem text={problem} />
    </section>
  );
}
