import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { describeImport, describeMissing } from '../../../core/directory/exchange/describe-import.ts';
import { common } from '../../../core/messages/dashboard.ts';
import { directoryText as t } from '../../../core/messages/directory.ts';
import { importText } from '../../../core/messages/files.ts';
import { change, useIsConnected } from '../companion.ts';
import { uploadOf } from '../files.ts';
import type { FormValues } from '../form-values.ts';
import { goTo } from '../navigation.ts';
import { Dialog, DialogButton } from '../parts/buttons.tsx';
import { Checkbox } from '../parts/fields.tsx';
import { Bar } from '../parts/figures.tsx';
import { toast } from '../parts/toast.tsx';
import { RecordFileFields, type PickedFile } from '../records/record-file-fields.tsx';
import type { Outcome, Progress } from './import-into-browser.ts';

export function ImportButton(): JSX.Element {
  const picked = useRef<PickedFile | null>(null);
  const [progress, setProgress] = useState<Progress>(null);
  const [offer, setOffer] = useState<{ missing: string[]; remove(): Promise<void> } | null>(null);
  const isConnected = useIsConnected();

  const submit = async (values: FormValues): Promise<void> => {
    if (!picked.current) return;
    const { file, settings, reading } = picked.current;
    const run = async (removeMissing: boolean): Promise<Outcome> => {
      const { rows } = await reading;
      if (values.isTicked('toCompanion'))
        return change('directory/import', { ...settings, base64: await uploadOf(file), removeMissing });
      return (await import('./import-into-browser.ts')).importIntoBrowser(rows, removeMissing, setProgress);
    };
    const { missing = [], ...counts } = await run(false);
    goTo('directory');
    toast([t('importedCount', { count: counts.imported }), ...describeImport(counts)].join(' '));
    const remove = (): Promise<void> =>
      run(true).then(() => toast(importText('removed', { count: missing.length })));
    if (missing.length > 0) setOffer({ missing, remove });
  };

  return (
    <>
      <DialogButton
        text={common('import')}
        title={t('importTitle')}
        submit={common('import')}
        onSubmit={submit}
      >
        <p class="muted">{t('importHint')}</p>
        <RecordFileFields picked={picked} />
        {isConnected && <Checkbox name="toCompanion" label={t('toCompanion')} hint={t('toCompanionHint')} />}
        {progress && (
          <div class="field">
            <p role="status">{t('importing', progress)}</p>
            <Bar share={progress.done / progress.total} />
          </div>
        )}
      </DialogButton>
      {offer && (
        <Dialog
          title={importText('missingTitle')}
          submit={importText('removeMissing')}
          isDangerous
          onSubmit={offer.remove}
          onClose={() => setOffer(null)}
        >
          <p>{describeMissing(offer.missing)}</p>
        </Dialog>
      )}
    </>
  );
}
