import type { JSX } from 'preact';
import { sum } from '../../../core/lists.ts';
import { common } from '../../../core/messages/dashboard.ts';
import { trainingText as t, viewName } from '../../../core/messages/training.ts';
import { PRESET_NAMES, type PresetName } from '../../../core/protocol/model.ts';
import { background } from '../../client/background.ts';
import { change } from '../companion.ts';
import { checkSize, download, textOf } from '../files.ts';
import type { FormValues } from '../form-values.ts';
import { DeleteButton, DialogButton } from '../parts/buttons.tsx';
import { Input, optionsOf, Select, Checkbox } from '../parts/fields.tsx';
import { toast } from '../parts/toast.tsx';
import { goTo } from '../navigation.ts';
import type { ModelProps } from './model-props.ts';
import { StoppedCrawls } from './stopped-crawls.tsx';

export function NewModel(): JSX.Element {
  const create = async (values: FormValues): Promise<void> => {
    const request = {
      model: values.text('name'),
      classes: values.list('classes'),
      preset: values.choice<PresetName>('preset'),
    };
    goTo('training', (await change('models/create', request)).name);
  };
  return (
    <DialogButton variant="primary" text={t('newModel')} submit={t('create')} onSubmit={create}>
      <Input name="name" label={common('name')} required maxLength={200} />
      <Input name="classes" label={viewName('classes')} hint={common('withCommas')} />
      <Select name="preset" label={t('preset')} options={optionsOf(PRESET_NAMES, t)} />
    </DialogButton>
  );
}

export function ImportModel(): JSX.Element {
  const read = async (values: FormValues): Promise<void> => {
    const file = values.file('file');
    checkSize([file]);
    const request = {
      text: await textOf(file),
      model: values.text('name') || undefined,
      replace: values.isTicked('replace'),
    };
    goTo('training', (await change('models/import', request)).name);
  };
  return (
    <DialogButton text={common('import')} title={t('importModel')} submit={common('import')} onSubmit={read}>
      <Input name="file" type="file" label={common('file')} required />
      <Input name="name" label={common('name')} hint={t('importName')} maxLength={200} />
      <Checkbox name="replace" label={t('replace')} />
    </DialogButton>
  );
}

export function ExportModel({ model }: ModelProps): JSX.Element {
  const save = async (values: FormValues): Promise<void> => {
    const { fileName, text } = await background.companion('models/export', {
      model: model.name,
      withLabels: values.isTicked('withLabels'),
    });
    download(fileName, 'application/octet-stream', [text]);
  };
  const selfTaught = sum(model.classes.map((each) => each.selfTaught));
  return (
    <DialogButton text={common('export')} title={t('exportModel')} submit={common('export')} onSubmit={save}>
      <Checkbox name="withLabels" label={t('withLabels')} hint={t('withLabelsHint')} defaultChecked />
      {selfTaught > 0 && <p class="muted">{t('withoutSelfTaught', { count: selfTaught })}</p>}
    </DialogButton>
  );
}

export function DeleteModel({ model: { name, builtIn } }: ModelProps): JSX.Element {
  const remove = async (): Promise<void> => {
    await change('models/delete', { model: name });
    if (builtIn) return;
    goTo('training');
    toast(t('deleted', { name }));
  };
  if (builtIn)
    return (
      <DeleteButton
        text={common('reset')}
        question={t('resetModel')}
        consequence={t('resetConsequence')}
        onSubmit={remove}
      />
    );
  return (
    <DeleteButton
      question={t('deleteModel', { model: name })}
      consequence={t('deleteModelConsequence')}
      onSubmit={remove}
    >
      <StoppedCrawls model={name} left={[]} />
    </DeleteButton>
  );
}
