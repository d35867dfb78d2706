import type { JSX } from 'preact';
import { crawlsText as t } from '../../../core/messages/crawls.ts';
import { sectionName } from '../../../core/messages/dashboard.ts';
import { useIsConnected, useRoute } from '../companion.ts';
import { Heading } from '../parts/heading.tsx';
import { Card, Empty, Show, Tabs } from '../parts/layout.tsx';
import { NeedsCompanion } from '../parts/needs-companion.tsx';
import { PAGE_SIZE, Pager, usePaging } from '../parts/table.tsx';
import { linkTo } from '../navigation.ts';
import { CrawlDetail } from './crawl-detail.tsx';
import { CrawlActions } from './crawl-actions.tsx';
import { CrawlFacts, CrawlProgress, crawlTitle } from './crawl-summary.tsx';
import { NewCrawl } from './new-crawl.tsx';
import { StoredPages } from './stored-pages.tsx';

export function Crawls({ path: [step = ''] }: { path: string[] }): JSX.Element {
  const isConnected = useIsConnected();
  if (isConnected && /^\d+$/.test(step)) return <CrawlDetail key={step} id={Number(step)} />;
  const showsPages = step === 'pages';
  const tabs = [
    { href: linkTo('crawls'), text: sectionName('crawls'), isCurrent: !showsPages },
    { href: linkTo('crawls', 'pages'), text: t('storedPages'), isCurrent: showsPages },
  ];
  return (
    <>
      <Heading title={sectionName('crawls')} lead={t('lead')}>
        {isConnected && <NewCrawl />}
      </Heading>
      <NeedsCompanion>
        <Tabs label={sectionName('crawls')} tabs={tabs} />
        {showsPages ? <StoredPages /> : <CrawlList />}
      </NeedsCompanion>
    </>
  );
}

function CrawlList(): JSX.Element {
  const paging = usePaging();
  const loaded = useRoute('crawls/list', paging.range, ({ crawls }) =>
    crawls.some(({ state }) => state === 'running'),
  );
  return (
    <Show loaded={loaded}>
      {({ crawls, total }) => (
        <>
          {total === 0 && <Empty text={t('none')} />}
          {crawls.map((crawl) => (
            <Card
              key={crawl.id}
              title={<a href={linkTo('crawls', crawl.id)}>{crawlTitle(crawl)}</a>}
              hint={<CrawlFacts crawl={crawl} />}
              actions={<CrawlActions crawl={crawl} />}
            >
              <CrawlProgress crawl={crawl} />
            </Card>
          ))}
          {(total > PAGE_SIZE || paging.range.offset > 0) && <Pager paging={paging} total={total} />}
        </>
      )}
    </Show>
  );
}
