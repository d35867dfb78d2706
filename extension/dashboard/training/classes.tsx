import type { JSX } from 'preact';
import { common } from '../../../core/messages/dashboard.ts';
import { trainingText as t, viewName } from '../../../core/messages/training.ts';
import type { ModelSummary } from '../../../core/protocol/routes/models.ts';
import { classTitle } from '../../ui/class-names.ts';
import { change } from '../companion.ts';
import { DeleteButton, DialogButton } from '../parts/buttons.tsx';
import { Input } from '../parts/fields.tsx';
import { Card, Empty } from '../parts/layout.tsx';
import { Table, type Column } from '../parts/table.tsx';
import { toast } from '../parts/toast.tsx';
import type { ModelProps } from './model-props.ts';
import { StoppedCrawls } from './stopped-crawls.tsx';
import { TryModel } from './try-model.tsx';

type Row = ModelSummary['classes'][number];

export function Classes({ model }: ModelProps): JSX.Element {
  const { name, builtIn, classes } = model;
  const isSelfTaught = classes.some(({ selfTaught }) => selfTaught > 0);
  const columns: Column<Row>[] = [
    { title: common('className'), kind: 'main', cell: ({ className }) => classTitle(name, className) },
    { title: viewName('labels'), kind: 'number', cell: ({ labels }) => labels },
  ];
  if (isSelfTaught)
    columns.push({ title: t('selfTaught'), kind: 'number', cell: ({ selfTaught }) => selfTaught });
  if (!builtIn)
    columns.push({
      title: common('actions'),
      kind: 'actions',
      cell: (row) => <ClassActions model={model} row={row} />,
    });
  const actions = (
    <>
      {isSelfTaught && (
        <DeleteButton
          text={t('dropSelfTaught')}
          question={t('dropQuestion')}
          consequence={t('dropConsequence')}
          onSubmit={() => change('models/drop-self-taught', { model: name })}
        />
      )}
      {!builtIn && (
        <DialogButton
          text={t('addClass')}
          onSubmit={(values) => change('models/add-class', { model: name, className: values.text('name') })}
        >
          <Input name="name" label={common('name')} required maxLength={200} />
        </DialogButton>
      )}
    </>
  );
  return (
    <>
      <Card title={viewName('classes')} hint={isSelfTaught && t('selfTaughtHint')} actions={actions}>
        {classes.length === 0 ? (
          <Empty text={t('noClasses')} />
        ) : (
          <Table
            label={viewName('classes')}
            rows={classes}
            keyOf={({ className }) => className}
            columns={columns}
          />
        )}
      </Card>
      <TryModel model={model} />
    </>
  );
}

function ClassActions({ model: { name: model, classes }, row }: ModelProps & { row: Row }): JSX.Element {
  const { className, labels } = row;
  const others = classes.filter((other) => other !== row).map((other) => other.className);
  const remove = (): Promise<void> =>
    change('models/delete-class', { model, className }).then(() => toast(t('deleted', { name: className })));
  return (
    <>
      <DialogButton
        variant="quiet"
        text={t('rename')}
        subject={className}
        onSubmit={(values) => change('models/rename-class', { model, className, to: values.text('name') })}
      >
        <Input
          name="name"
          label={common('name')}
          hint={t('renameHint')}
          defaultValue={className}
          required
          maxLength={200}
        />
      </DialogButton>
      <DeleteButton
        variant="quiet"
        subject={className}
        question={t('deleteClass', { name: className })}
        consequence={t('deleteClassConsequence', { count: labels })}
        onSubmit={remove}
      >
        <StoppedCrawls model={model} left={others} />
      </DeleteButton>
    </>
  );
}
