import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { EXPORT_FORMATS, exportDirectory } from '../../../core/directory/exchange/export.ts';
import { checkedItemsOf, establishmentOf } from '../../../core/directory/exchange/import.ts';
import { common } from '../../../core/messages/dashboard.ts';
import { directoryText as t } from '../../../core/messages/directory.ts';
import type { DirectoryFilter } from '../../../core/protocol/routes/directory.ts';
import { background } from '../../client/background.ts';
import { change, useIsConnected } from '../companion.ts';
import { download, textOf, uploadOf } from '../files.ts';
import type { FormValues } from '../form-values.ts';
import { DialogButton } from '../parts/buttons.tsx';
import { Input, optionsOf, Select, Checkbox } from '../parts/fields.tsx';
import { Bar } from '../parts/figures.tsx';
import { toast } from '../parts/toast.tsx';
import { goTo } from '../navigation.ts';
import { ProfileSelect } from '../profiles/profile-select.tsx';
import { findAllEntries, pauseSearchesFor } from './find-entries.ts';

/** Few enough that the page stays responsive while it makes entries of them. */
const IMPORT_BATCH = 2000;

export function ExportButton({ filter, total }: { filter: DirectoryFilter; total: number }): JSX.Element {
  const save = async (values: FormValues): Promise<void> => {
    const options = { withoutOsm: values.isTicked('withoutOsm') };
    const file = exportDirectory(await findAllEntries(filter), values.choice('format'), options);
    download(`noren-directory.${file.extension}`, file.mediaType, [file.text]);
  };
  return (
    <DialogButton
      text={common('export')}
      title={t('exportTitle', { count: total })}
      submit={common('export')}
      onSubmit={save}
    >
      <Select name="format" label={common('format')} options={optionsOf(EXPORT_FORMATS, t)} />
      <Checkbox name="withoutOsm" label={t('withoutOsm')} hint={t('withoutOsmHint')} />
    </DialogButton>
  );
}

type Progress = { done: number; total: number } | null;
type Report = (progress: Progress) => void;

export function ImportButton(): JSX.Element {
  const [progress, setProgress] = useState<Progress>(null);
  const isConnected = useIsConnected();
  return (
    <DialogButton
      text={common('import')}
      title={t('importTitle')}
      submit={common('import')}
      onSubmit={(values) => importFile(values, setProgress)}
    >
      <Input name="file" type="file" label={common('file')} hint={t('importHint')} required />
      <ProfileSelect />
      {isConnected && <Checkbox name="toCompanion" label={t('toCompanion')} hint={t('toCompanionHint')} />}
      {progress && (
        <div class="field">
          <p role="status">{t('importing', progress)}</p>
          <Bar share={progress.done / progress.total} />
        </div>
      )}
    </DialogButton>
  );
}

async function importFile(values: FormValues, report: Report): Promise<void> {
  const importInto = values.isTicked('toCompanion') ? importIntoCompanion : importIntoBrowser;
  const {
    imported,
    problems: [first, ...others],
  } = await importInto(values.file('file'), values.text('profile'), report);
  const more = others.length > 0 && t('moreProblems', { count: others.length });
  goTo('directory');
  toast([t('importedCount', { count: imported }), first, more].filter(Boolean).join(' '));
}

type Outcome = { imported: number; problems: string[] };

async function importIntoCompanion(file: File, profile: string): Promise<Outcome> {
  return change('directory/import', { base64: await uploadOf(file), profile });
}

async function importIntoBrowser(file: File, profile: string, report: Report): Promise<Outcome> {
  const items = checkedItemsOf(await textOf(file));
  const store = async (): Promise<void> => {
    for (let done = 0; done < items.length; done += IMPORT_BATCH) {
      if (done > 0) report({ done, total: items.length });
      const batch = items.slice(done, done + IMPORT_BATCH);
      await background.importEntries(batch.map((item) => establishmentOf(item, profile)));
    }
  };
  await pauseSearchesFor(store()).finally(() => report(null));
  return { imported: items.length, problems: [] };
}
