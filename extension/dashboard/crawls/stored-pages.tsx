import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { distinct } from '../../../core/lists.ts';
import { crawlsText as t } from '../../../core/messages/crawls.ts';
import { common } from '../../../core/messages/dashboard.ts';
import { verdictName } from '../../../core/messages/verdict.ts';
import { PAGE_FORMATS } from '../../../core/protocol/crawl.ts';
import type { Crawl, PageFilter, PageFormat, ListedPage } from '../../../core/protocol/crawl.ts';
import { LODGING_MODEL } from '../../../core/protocol/label.ts';
import { VERDICT_KINDS } from '../../../core/protocol/verdict.ts';
import { background } from '../../client/background.ts';
import { shortAddress } from '../../ui/format.ts';
import { VerdictMark } from '../../ui/verdict-mark.tsx';
import { classTitle } from '../../ui/class-names.ts';
import { useRoute } from '../companion.ts';
import { bytesOfBase64, download } from '../files.ts';
import { formatPercent, formatTime } from '../format.ts';
import { DialogButton } from '../parts/buttons.tsx';
import { optionsOf, Search, Select, type Option } from '../parts/fields.tsx';
import { Show } from '../parts/layout.tsx';
import { PageName, usePaging, PagedTable } from '../parts/table.tsx';

const filterValue = (filter: PageFilter): string => JSON.stringify(filter);

/** The pages of one crawl, or all that are stored. */
export function StoredPages({ crawl }: { crawl?: Crawl }): JSX.Element {
  const [query, setQuery] = useState('');
  const [choice, setChoice] = useState(filterValue({}));
  const filter = { crawlId: crawl?.id, query: query || undefined, ...(JSON.parse(choice) as PageFilter) };
  const paging = usePaging(filter);
  const loaded = useRoute(
    'pages/list',
    { ...filter, ...paging.range },
    crawl && (() => crawl.state === 'running'),
  );
  // A short run may begin and end between two polls.
  useEffect(() => void loaded.reload(), [crawl?.state, crawl?.state === 'running' || crawl?.pages]);
  const options = useFilterOptions(crawl);
  return (
    <>
      <div class="filters">
        <Search query={query} placeholder={t('pageSearch')} onSearch={setQuery} />
        <Select label={common('className')} options={options} onChoose={setChoice} />
        <DialogButton
          text={common('export')}
          title={t('exportPages')}
          submit={common('export')}
          onSubmit={(values) => exportPages(filter, values.choice('format'))}
        >
          <Select name="format" label={common('format')} options={optionsOf(PAGE_FORMATS, t)} />
        </DialogButton>
      </div>
      <Show loaded={loaded}>
        {({ pages, total }) => (
          <PagedTable
            label={t('storedPages')}
            rows={pages}
            keyOf={({ url }) => url}
            columns={[
              { title: common('page'), kind: 'main', cell: nameCell },
              { title: common('className'), cell: (page) => classCell(page, !crawl) },
              { title: t('fetchedAt'), kind: 'short', cell: ({ fetchedAt }) => formatTime(fetchedAt) },
            ]}
            paging={paging}
            total={total}
            none={query || choice !== filterValue({}) ? common('noMatch') : t('noPages')}
          />
        )}
      </Show>
    </>
  );
}

function nameCell({ url, title, duplicateOf }: ListedPage): JSX.Element {
  return (
    <>
      <PageName url={url} title={title} />
      {duplicateOf && <small>{t('duplicate', { url: shortAddress(duplicateOf) })}</small>}
    </>
  );
}

/** A crawl's own classes, or else the verdicts and every model's classes. */
function useFilterOptions(crawl?: Crawl): Option[] {
  const models = useRoute('models/list', {}).value?.models ?? [];
  const option = (filter: PageFilter, text: string): Option => [filterValue(filter), text];
  const all = option({}, common('all'));
  if (crawl) {
    const { model, focus } = crawl.settings;
    const classes = distinct([...focus, ...Object.keys(crawl.classes)]);
    return [
      all,
      option({ onTopic: true }, t('relevant')),
      ...classes.map((className) => option({ className }, classTitle(model, className))),
    ];
  }
  return [
    all,
    ...VERDICT_KINDS.map((kind) => option({ model: LODGING_MODEL, className: kind }, verdictName(kind))),
    ...models
      .filter(({ builtIn }) => !builtIn)
      .flatMap(({ name: model, classes }) =>
        classes.map(({ className }) => option({ model, className }, `${model}: ${className}`)),
      ),
  ];
}

function classCell(
  { model, className, score, unlike, verdict }: ListedPage,
  namesModel: boolean,
): JSX.Element {
  const topic = className !== null && (
    <div>
      {unlike ? t('unlike') : className}{' '}
      <span class="muted">{!unlike && score !== null && formatPercent(score)}</span>
      {namesModel && <small>{model}</small>}
    </div>
  );
  // That a topic's page is not about lodging goes without saying.
  if (topic && verdict === 'other') return topic;
  return (
    <>
      {topic}
      <span class="marked">
        <VerdictMark kind={verdict} />
        {verdictName(verdict)}
      </span>
    </>
  );
}

async function exportPages(filter: PageFilter, format: PageFormat): Promise<void> {
  const parts: BlobPart[] = [];
  for (let after = 0; ;) {
    const { base64, next, fileName, mediaType } = await background.companion('pages/export', {
      ...filter,
      format,
      after,
    });
    parts.push(new Blob([bytesOfBase64(base64)]));
    if (next === null) return download(fileName, mediaType, parts);
    after = next;
  }
}
