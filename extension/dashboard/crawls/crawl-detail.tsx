import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { unlikePages } from '../../../core/focus/standing.ts';
import { causeName, crawlsText as t } from '../../../core/messages/crawls.ts';
import { common, sectionName } from '../../../core/messages/dashboard.ts';
import { translateProblem } from '../../../core/messages/translate-problem.ts';
import type { Crawl, FailureCause, SkipCause } from '../../../core/protocol/crawl.ts';
import { SiteLink } from '../../ui/site-link.tsx';
import { classTitle } from '../../ui/class-names.ts';
import { useRoute } from '../companion.ts';
import { optionsOf, Select } from '../parts/fields.tsx';
import { Bars } from '../parts/figures.tsx';
import { Heading } from '../parts/heading.tsx';
import { Card, Show } from '../parts/layout.tsx';
import { usePaging, PagedTable } from '../parts/table.tsx';
import { CrawlActions } from './crawl-actions.tsx';
import { CrawlFacts, CrawlProgress, crawlTitle } from './crawl-summary.tsx';
import { HarvestPlot } from './harvest-plot.tsx';
import { StoredPages } from './stored-pages.tsx';

/** No class can have this name. */
const UNLIKE = '';

const describeCause = (cause: string): string => causeName(cause as FailureCause | SkipCause);

export function CrawlDetail({ id }: { id: number }): JSX.Element {
  const loaded = useRoute('crawls/get', { id }, ({ crawl }) => crawl.state === 'running');
  const shown = loaded.value?.crawl;
  return (
    <>
      <Heading
        title={shown ? crawlTitle(shown) : t('crawl', { id })}
        lead={shown && <CrawlFacts crawl={shown} />}
        back={{ href: '#crawls', text: sectionName('crawls') }}
      >
        {shown && <CrawlActions crawl={shown} />}
      </Heading>
      <Show loaded={loaded}>
        {({ crawl, harvest }) => (
          <>
            <Card title={t('progress')}>
              <CrawlProgress crawl={crawl} />
            </Card>
            <Card title={t('harvest')} hint={t('harvestHint')}>
              <HarvestPlot totals={harvest} />
            </Card>
            <div class="columns">
              <Card title={t('byClass')}>
                <Bars
                  counts={{ ...crawl.classes, [UNLIKE]: unlikePages(crawl) }}
                  nameOf={(name) => (name === UNLIKE ? t('unlike') : classTitle(crawl.settings.model, name))}
                  none={t('noPages')}
                />
              </Card>
              <Card title={t('byCause')}>
                <Bars counts={crawl.failures} nameOf={describeCause} none={t('noErrors')} />
              </Card>
              <Card title={t('skipped')}>
                <Bars counts={crawl.skips} nameOf={describeCause} none={t('noSkips')} />
              </Card>
            </div>
            <Problems crawl={crawl} />
            <Card title={t('storedPages')} hint={crawl.settings.everyMinutes !== null && t('allRuns')}>
              <StoredPages crawl={crawl} />
            </Card>
          </>
        )}
      </Show>
    </>
  );
}

function Problems({ crawl }: { crawl: Crawl }): JSX.Element | null {
  const [cause, setCause] = useState('');
  const paging = usePaging(cause);
  const causes = [...Object.keys(crawl.failures), ...(crawl.skips.robots ? ['robots'] : [])];
  const loaded = useRoute(
    'crawls/problems',
    { id: crawl.id, cause: cause || undefined, ...paging.range },
    () => crawl.state === 'running',
  );
  if (causes.length === 0) return null;
  return (
    <Card title={t('problems')}>
      <div class="filters">
        <Select
          label={t('cause')}
          options={[['', common('all')], ...optionsOf(causes, describeCause)]}
          onChoose={setCause}
        />
      </div>
      <Show loaded={loaded}>
        {({ problems, total }) => (
          <PagedTable
            label={t('problems')}
            rows={problems}
            keyOf={({ url }) => url}
            columns={[
              { title: t('address'), kind: 'main', cell: ({ url }) => <SiteLink url={url} /> },
              {
                title: t('cause'),
                cell: (problem) => (
                  <>
                    {describeCause(problem.cause)}
                    <small>{translateProblem(problem.detail)}</small>
                  </>
                ),
              },
            ]}
            paging={paging}
            total={total}
          />
        )}
      </Show>
    </Card>
  );
}
