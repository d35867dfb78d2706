import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { crawlsText as t } from '../../../core/messages/crawls.ts';
import { common } from '../../../core/messages/dashboard.ts';
import { verdictName } from '../../../core/messages/verdict.ts';
import { PAGE_FORMATS } from '../../../core/protocol/crawl.ts';
import type { Crawl, PageFilter, PageFormat, ListedPage } from '../../../core/protocol/crawl.ts';
import { VERDICT_KINDS } from '../../../core/protocol/verdict.ts';
import { background } from '../../client/background.ts';
import { shortAddress } from '../../ui/format.ts';
import { VerdictMark } from '../../ui/verdict-mark.tsx';
import { classTitle } from '../../ui/class-names.ts';
import { useRoute } from '../companion.ts';
import { bytesOfBase64, download } from '../files.ts';
import { formatPercent, formatTime } from '../format.ts';
import { DialogButton } from '../parts/buttons.tsx';
import { optionsOf, Search, Select } from '../parts/fields.tsx';
import { Show } from '../parts/layout.tsx';
import { PageName, usePaging, PagedTable } from '../parts/table.tsx';

/** The pages of one crawl, or all that are stored. */
export function StoredPages({ crawl }: { crawl?: Crawl }): JSX.Element {
  const [query, setQuery] = useState('');
  const [className, setClassName] = useState('');
  const filter = { crawlId: crawl?.id, query: query || undefined, className: className || undefined };
  const paging = usePaging(filter);
  const loaded = useRoute(
    'pages/list',
    { ...filter, ...paging.range },
    crawl && (() => crawl.state === 'running'),
  );
  const model = crawl?.settings.model ?? null;
  const classes = optionsOf<string>(crawl ? Object.keys(crawl.classes) : VERDICT_KINDS, (name) =>
    classTitle(model, name),
  );
  return (
    <>
      <div class="filters">
        <Search query={query} placeholder={t('pageSearch')} onSearch={setQuery} />
        <Select
          label={common('className')}
          options={[['', common('all')], ...classes]}
          onChoose={setClassName}
        />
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
              { title: common('className'), cell: (page) => classCell(page, model) },
              { title: t('fetchedAt'), kind: 'short', cell: ({ fetchedAt }) => formatTime(fetchedAt) },
            ]}
            paging={paging}
            total={total}
            none={query || className ? common('noMatch') : t('noPages')}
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

function classCell({ className, score, verdict }: ListedPage, model: string | null): JSX.Element {
  if (model && className)
    return (
      <>
        {className} <span class="muted">{score !== null && formatPercent(score)}</span>
      </>
    );
  return (
    <span class="marked">
      <VerdictMark kind={verdict} />
      {verdictName(verdict)}
    </span>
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
