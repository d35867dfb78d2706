import type { JSX } from 'preact';
import { common } from '../../../core/messages/dashboard.ts';
import { trainingText as t, viewName } from '../../../core/messages/training.ts';
import { formatNumber } from '../../../core/messages/translator.ts';
import type { Keyword } from '../../../core/protocol/model.ts';
import { change, useRoute } from '../companion.ts';
import type { FormValues } from '../form-values.ts';
import { ActionButton, DialogButton } from '../parts/buttons.tsx';
import { EditedChip } from '../parts/chip.tsx';
import { Input, Select, NumberInput } from '../parts/fields.tsx';
import { Show } from '../parts/layout.tsx';
import { PagedTable, type Column } from '../parts/table.tsx';
import { toast } from '../parts/toast.tsx';
import { useClassFilter } from './class-filter.tsx';
import { classOptions, type ModelProps } from './model-props.ts';

type Row = Keyword & { edited: boolean };

export function Keywords({ model }: ModelProps): JSX.Element {
  const { request, paging, isFiltered, fields } = useClassFilter(model);
  const loaded = useRoute('models/keywords', request);
  const editable = loaded.value?.editable;
  const columns: Column<Row>[] = [
    {
      title: t('root'),
      kind: 'main',
      cell: ({ root, edited }) => (
        <>
          {root} {edited && <EditedChip text={t('edited')} />}
        </>
      ),
    },
    { title: common('className'), cell: ({ className }) => className },
    { title: t('count'), kind: 'number', cell: ({ count }) => count },
    {
      title: t('multiplier'),
      kind: 'number',
      cell: ({ multiplier }) =>
        formatNumber(multiplier, { minimumFractionDigits: 2, maximumFractionDigits: 2 }),
    },
  ];
  if (editable)
    columns.push({
      title: common('actions'),
      kind: 'actions',
      cell: (row) => <RowActions model={model.name} row={row} />,
    });
  return (
    <>
      {editable === false && <p class="muted">{t('readOnly')}</p>}
      <div class="filters">
        {fields}
        {editable && model.classes.length > 0 && <AddKeyword model={model} />}
      </div>
      <Show loaded={loaded}>
        {({ keywords, total }) => (
          <PagedTable
            label={viewName('keywords')}
            rows={keywords}
            keyOf={({ className, root }) => `${className}\n${root}`}
            columns={columns}
            paging={paging}
            total={total}
            none={isFiltered ? common('noMatch') : t('noKeywords')}
          />
        )}
      </Show>
    </>
  );
}

const amountsOf = (values: FormValues): Partial<Keyword> => ({
  count: values.number('count'),
  multiplier: values.number('multiplier'),
});

function Amounts({ count, multiplier }: Pick<Keyword, 'count' | 'multiplier'>): JSX.Element {
  return (
    <div class="fields">
      <NumberInput name="count" min={0} step="any" current={count} label={t('count')} hint={t('countHint')} />
      <NumberInput name="multiplier" min={0} step="any" current={multiplier} label={t('multiplier')} />
    </div>
  );
}

/** With no amounts, the root goes back to what was learned. */
async function edit(
  model: string,
  before: Pick<Row, 'className' | 'root'> & Partial<Row>,
  amounts: Partial<Keyword>,
): Promise<void> {
  const { className, root, edited, count, multiplier } = before;
  await change('models/edit-keyword', { model, className, root, ...amounts });
  toast(common('saved'), () =>
    change('models/edit-keyword', { model, className, root, ...(edited && { count, multiplier }) }),
  );
}

function AddKeyword({ model }: ModelProps): JSX.Element {
  const add = (values: FormValues): Promise<void> =>
    edit(model.name, { className: values.text('className'), root: values.text('root') }, amountsOf(values));
  return (
    <DialogButton text={t('addKeyword')} onSubmit={add}>
      <div class="fields">
        <Input name="root" label={t('root')} required maxLength={200} />
        <Select name="className" label={common('className')} options={classOptions(model)} />
      </div>
      <Amounts count={10} multiplier={1} />
    </DialogButton>
  );
}

function RowActions({ model, row }: { model: string; row: Row }): JSX.Element {
  const subject = `${row.root} (${row.className})`;
  return (
    <>
      {row.edited && (
        <ActionButton
          variant="quiet"
          text={common('reset')}
          subject={subject}
          onPress={() => edit(model, row, {})}
        />
      )}
      <DialogButton
        variant="quiet"
        text={common('edit')}
        subject={subject}
        title={subject}
        onSubmit={(values) => edit(model, row, amountsOf(values))}
      >
        <Amounts count={row.count} multiplier={row.multiplier} />
      </DialogButton>
    </>
  );
}
