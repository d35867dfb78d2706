import type { JSX } from 'preact';
import { collectText as t } from '../../../core/messages/collect.ts';
import { common } from '../../../core/messages/dashboard.ts';
import type { Collection } from '../../../core/protocol/collection.ts';
import { titleOf } from '../../ui/class-names.ts';
import { change, useRoute } from '../companion.ts';
import { showEntries } from '../directory/entry-list.tsx';
import { formatTime } from '../format.ts';
import { ActionButton, DeleteButton } from '../parts/buttons.tsx';
import { StateChip } from '../parts/chip.tsx';
import { Figures } from '../parts/figures.tsx';
import { Card, Empty, Show, Note } from '../parts/layout.tsx';
import { PAGE_SIZE, Pager, usePaging } from '../parts/table.tsx';
import { toast } from '../parts/toast.tsx';
import { sourceTitle } from '../../../core/protocol/services.ts';
import { Rechecks, startRecheck } from '../directory/recheck.tsx';

type Props = { collection: Collection };

export function Collections(): JSX.Element {
  const paging = usePaging();
  const loaded = useRoute('collections/list', paging.range, ({ collections }) =>
    collections.some(({ state }) => state === 'running'),
  );
  return (
    <Show loaded={loaded}>
      {({ collections, total }) => (
        <>
          {total === 0 && <Empty text={t('none')} />}
          {collections.map((collection) => (
            <CollectionCard key={collection.id} collection={collection} />
          ))}
          {(total > PAGE_SIZE || paging.range.offset > 0) && <Pager paging={paging} total={total} />}
          <Rechecks />
        </>
      )}
    </Show>
  );
}

function CollectionCard({ collection }: Props): JSX.Element {
  const { region, state, step, round, profile, method, startedAt, sources, message } = collection;
  const facts = [
    state === 'running' && t(step, { round }),
    titleOf(profile),
    method === 'paper' && t('paper'),
    formatTime(startedAt),
  ];
  const hint = (
    <span class="row">
      <StateChip state={state} />
      {facts.filter(Boolean).join(' · ')}
    </span>
  );
  return (
    <Card title={region} hint={hint} actions={<Actions collection={collection} />}>
      <Figures
        figures={[
          [t('establishments'), collection.establishments],
          [t('withSite'), collection.withSite],
          [t('confirmed'), collection.confirmed],
          [common('fetched'), collection.pagesFetched],
          [common('waiting'), collection.pagesWaiting],
        ]}
      />
      {sources.length > 0 && (
        <small>
          {sources
            .map(({ source, found }) => t('gave', { source: sourceTitle(source), count: found }))
            .join(' · ')}
        </small>
      )}
      {sources.map(({ source, problem }) => (
        <Note key={source} tone="third-party" text={problem && `${sourceTitle(source)}: ${problem}`} />
      ))}
      <Note tone={state === 'failed' ? 'danger' : 'plain'} text={message} />
      <Note tone="plain" text={collection.entriesUnknown && t('entriesUnknown')} />
    </Card>
  );
}

function Actions({ collection }: Props): JSX.Element {
  const { id, profile, state, establishments, entriesUnknown } = collection;
  const subject = collection.region;
  const region = entriesUnknown ? undefined : subject;
  const toggle = state === 'running' ? 'stop' : 'resume';
  const remove = (): Promise<void> => change('collections/delete', { id }).then(() => toast(t('deleted')));
  return (
    <>
      {establishments > 0 && (
        <ActionButton
          text={t('show')}
          subject={subject}
          onPress={async () => showEntries({ region, profile })}
        />
      )}
      {state === 'done' ? (
        <ActionButton text={t('recheck')} subject={subject} onPress={() => startRecheck({ region })} />
      ) : (
        <ActionButton
          text={common(toggle)}
          subject={subject}
          onPress={() => change(`collections/${toggle}`, { id })}
        />
      )}
      <DeleteButton
        subject={subject}
        question={t('deleteQuestion')}
        consequence={t('deleteConsequence')}
        onSubmit={remove}
      />
    </>
  );
}
