import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { UserError } from '../../../core/errors.ts';
import { common } from '../../../core/messages/dashboard.ts';
import { trainingText as t } from '../../../core/messages/training.ts';
import { translateProblem } from '../../../core/messages/translate-problem.ts';
import { change, refresh, useRoute } from '../companion.ts';
import { uploadsOf } from '../files.ts';
import type { FormValues } from '../form-values.ts';
import { DialogButton } from '../parts/buttons.tsx';
import { StateChip } from '../parts/chip.tsx';
import { Input, Select } from '../parts/fields.tsx';
import { Card, Warnings } from '../parts/layout.tsx';
import { classOptions, type ModelProps } from './model-props.ts';

/** The models whose training the user has started or seen here. The outcome of any other is not shown. */
const watched = new Set<string>();

export function TrainButton({ model }: ModelProps): JSX.Element {
  const train = async (values: FormValues): Promise<void> => {
    const files = await uploadsOf(values.files('files'));
    if (files.length === 0) throw new UserError(t('noFiles'));
    await change('models/train', {
      model: model.name,
      files,
      className: values.text('className') || undefined,
    });
    watched.add(model.name);
  };
  return (
    <DialogButton variant="primary" text={t('train')} submit={t('startTraining')} onSubmit={train}>
      <Input name="files" type="file" multiple label={t('files')} hint={t('filesHint')} />
      <Input
        name="files"
        type="file"
        {...{ webkitdirectory: true }}
        label={t('folder')}
        hint={t('folderHint')}
      />
      <Select name="className" label={t('fallbackClass')} options={[['', '–'], ...classOptions(model)]} />
    </DialogButton>
  );
}

/** How the latest training from files went, until the user puts it away. */
export function TrainingProgress({ model }: ModelProps): JSX.Element | null {
  const { value: training } = useRoute(
    'models/training',
    { model: model.name },
    (answer) => answer?.state === 'running',
  );
  const [, redraw] = useState({});
  const dismiss = (): void => {
    watched.delete(model.name);
    redraw({});
  };
  useEffect(() => {
    if (training?.state === 'running') watched.add(model.name);
    else if (watched.has(model.name)) refresh();
  }, [training?.state]);
  if (!training || (training.state !== 'running' && !watched.has(model.name))) return null;
  const hint = (
    <span class="row">
      <StateChip state={training.state} />
      <span>{translateProblem(training.message)}</span>
    </span>
  );
  const actions = training.state !== 'running' && (
    <button class="quiet" onClick={dismiss}>
      {common('dismiss')}
    </button>
  );
  return (
    <Card title={t('train')} hint={hint} actions={actions}>
      <Warnings warnings={training.warnings} />
    </Card>
  );
}
