import type { JSX } from 'preact';
import { losesFocus } from '../../../core/focus/standing.ts';
import { trainingText as t } from '../../../core/messages/training.ts';
import { useRoute } from '../companion.ts';
import { crawlTitle } from '../crawls/crawl-summary.tsx';

/** Names the crawls that would stop if the model had only these classes left. */
export function StoppedCrawls({ model, left }: { model: string; left: string[] }): JSX.Element | null {
  const crawls = useRoute('crawls/list', { limit: 500 }).value?.crawls ?? [];
  const stopped = crawls.filter((crawl) => losesFocus(crawl, model, left));
  if (stopped.length === 0) return null;
  return (
    <div role="status">
      <p>{t('stopsCrawls')}</p>
      <ul>
        {stopped.map((crawl) => (
          <li key={crawl.id}>{crawlTitle(crawl)}</li>
        ))}
      </ul>
    </div>
  );
}
