import type { JSX } from 'preact';
import { common } from '../../../core/messages/dashboard.ts';
import { trainingText as t, viewName } from '../../../core/messages/training.ts';
import type { LabelSummary } from '../../../core/protocol/label.ts';
import { background } from '../../client/background.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { classTitle, titleOf } from '../../ui/class-names.ts';
import { change, useRoute } from '../companion.ts';
import { formatDate } from '../format.ts';
import { ActionButton, DialogButton } from '../parts/buttons.tsx';
import { Input, Select } from '../parts/fields.tsx';
import { Card, Show } from '../parts/layout.tsx';
import { PageName, usePaging, PagedTable, type Paging } from '../parts/table.tsx';
import { toast } from '../parts/toast.tsx';
import { useClassFilter } from './class-filter.tsx';
import { classOptions, noLabelsText, type ModelProps } from './model-props.ts';

export async function labelPage(
  model: string,
  url: string,
  className: string,
  onUndone?: () => void,
): Promise<void> {
  const { id } = await change('models/label', { model, url, className });
  toast(t('labelled', { name: classTitle(model, className) }), () =>
    change('models/undo', { ids: [id] }).then(onUndone),
  );
}

export function Labels({ model }: ModelProps): JSX.Element {
  const { request, paging, isFiltered, fields } = useClassFilter(model);
  const loaded = useRoute('models/labels', request);
  const setRemoved = (id: string, removed: boolean): Promise<unknown> =>
    removed
      ? change('models/remove-labels', { ids: [id] })
      : change('models/undo', { ids: [id], restore: true });
  return (
    <>
      <div class="filters">
        {fields}
        {model.classes.length > 0 && (
          <DialogButton
            text={t('labelAddress')}
            onSubmit={(values) => labelPage(model.name, values.text('url'), values.text('className'))}
          >
            <Input name="url" label={t('address')} inputMode="url" placeholder="https://" required />
            <Select name="className" label={common('className')} options={classOptions(model)} />
          </DialogButton>
        )}
      </div>
      <Show loaded={loaded}>
        {(found) => (
          <LabelTable
            {...found}
            paging={paging}
            none={isFiltered ? common('noMatch') : noLabelsText(model)}
            setRemoved={setRemoved}
          />
        )}
      </Show>
    </>
  );
}

/** Every model's labels, from this browser's copy, for when there is no companion. */
export function BrowserLabels(): JSX.Element {
  const paging = usePaging();
  const loaded = useLoaded(() => background.listLabels(paging.range), {
    inputs: [paging.range.offset],
    topics: ['labels'],
  });
  const setRemoved = (id: string, removed: boolean): Promise<void> =>
    removed ? background.removeLabel(id) : background.restoreLabel(id);
  return (
    <Card title={t('browserLabels')}>
      <Show loaded={loaded}>
        {(found) => (
          <LabelTable {...found} paging={paging} none={t('noLabels')} setRemoved={setRemoved} namesModel />
        )}
      </Show>
    </Card>
  );
}

interface TableProps {
  labels: LabelSummary[];
  total: number;
  paging: Paging;
  none: string;
  namesModel?: boolean;
  setRemoved(id: string, removed: boolean): Promise<unknown>;
}

function LabelTable({ labels, namesModel, setRemoved, ...list }: TableProps): JSX.Element {
  const remove = (id: string): Promise<void> =>
    setRemoved(id, true).then(() => toast(t('labelRemoved'), () => setRemoved(id, false)));
  const classCell = ({ model, className, scope }: LabelSummary): JSX.Element => (
    <>
      {classTitle(model, className)}
      <small>
        {[namesModel && titleOf(model), scope === 'site' && t('wholeSite')].filter(Boolean).join(' · ')}
      </small>
    </>
  );
  return (
    <PagedTable
      label={viewName('labels')}
      rows={labels}
      keyOf={({ id }) => id}
      columns={[
        { title: common('page'), kind: 'main', cell: (row) => <PageName {...row} /> },
        { title: common('className'), cell: classCell },
        { title: t('labelledAt'), kind: 'short', cell: ({ changedAt }) => formatDate(changedAt) },
        {
          title: common('actions'),
          kind: 'actions',
          cell: ({ id, title, url }) => (
            <ActionButton
              variant="quiet"
              text={common('remove')}
              subject={title || url}
              onPress={() => remove(id)}
            />
          ),
        },
      ]}
      {...list}
    />
  );
}
