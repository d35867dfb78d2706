import type { JSX } from 'preact';
import { collectText as t } from '../../../core/messages/collect.ts';
import { fieldName } from '../../../core/messages/directory.ts';
import { formatNumber } from '../../../core/messages/translator.ts';
import { translateProblem } from '../../../core/messages/translate-problem.ts';
import type { RouteRequest } from '../../../core/protocol/routes/api.ts';
import type { UncheckedEntry } from '../../../core/protocol/routes/collections.ts';
import { background } from '../../client/background.ts';
import { change, refresh, useRoute } from '../companion.ts';
import { formatDate } from '../format.ts';
import { linkTo } from '../navigation.ts';
import { showEntries } from './entry-list.tsx';
import { ActionButton } from '../parts/buttons.tsx';
import { Bar, Figures } from '../parts/figures.tsx';
import { Card, Note } from '../parts/layout.tsx';
import { Table } from '../parts/table.tsx';
import { toast } from '../parts/toast.tsx';

const POLL_MS = 700;

/** It ends with the recheck, and tells what was found on whichever screen is open by then. */
export async function startRecheck(which: RouteRequest<'collections/recheck'>): Promise<void> {
  const { queued } = await change('collections/recheck', which);
  toast(t('queued', { count: queued }));
  while (queued > 0) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    const { running, changed, unreachable, problem } = await background.runningCompanion(
      'collections/recheck-progress',
      {},
    );
    if (running) continue;
    refresh();
    return toast(problem ?? t('rechecked', { changed, unreachable }));
  }
}

export function RecheckEntry({ id }: { id: string }): JSX.Element {
  return <ActionButton text={t('recheck')} onPress={() => startRecheck({ ids: [id] })} />;
}

export function Rechecks(): JSX.Element {
  const { value: progress } = useRoute('collections/recheck-progress', {}, ({ running }) => running);
  const actions = (
    <>
      <button onClick={() => showEntries({ status: 'changed' })}>{t('showChanged')}</button>
      <ActionButton text={t('recheckAll')} onPress={() => startRecheck({})} />
    </>
  );
  return (
    <Card title={t('rechecks')} hint={t('rechecksHint')} actions={actions}>
      <Note tone="third-party" text={progress?.problem} />
      {progress && progress.total > 0 && (
        <>
          <Figures
            figures={[
              [t('checked'), `${formatNumber(progress.checked)} / ${formatNumber(progress.total)}`],
              [t('changed'), progress.changed],
              [t('unreachable'), progress.unreachable],
            ]}
          />
          {progress.running && <Bar share={progress.checked / progress.total} />}
        </>
      )}
      {progress?.unchecked && progress.unchecked.total > 0 && <Unchecked {...progress.unchecked} />}
    </Card>
  );
}

function Unchecked({ total, entries }: { total: number; entries: UncheckedEntry[] }): JSX.Element {
  return (
    <details>
      <summary>{t('unchecked', { count: total })}</summary>
      <Table
        label={t('unchecked', { count: total })}
        rows={entries}
        keyOf={({ id }) => id}
        columns={[
          {
            title: fieldName('name'),
            kind: 'main',
            cell: ({ id, name, officialUrl }) => (
              <a href={linkTo('directory', 'entries', id)}>{name ?? officialUrl}</a>
            ),
          },
          { title: t('uncheckedSince'), kind: 'titled', cell: ({ since }) => formatDate(since) },
          { title: t('uncheckedCause'), cell: ({ problem }) => translateProblem(problem) },
        ]}
      />
    </details>
  );
}
