import type { JSX } from 'preact';
import { EXPORT_FORMATS, exportDirectory } from '../../../core/directory/exchange/export.ts';
import { common } from '../../../core/messages/dashboard.ts';
import { directoryText as t } from '../../../core/messages/directory.ts';
import type { DirectoryFilter } from '../../../core/protocol/routes/directory.ts';
import { download } from '../files.ts';
import type { FormValues } from '../form-values.ts';
import { DialogButton } from '../parts/buttons.tsx';
import { optionsOf, Select, Checkbox } from '../parts/fields.tsx';
import { findAllEntries } from './find-entries.ts';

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
