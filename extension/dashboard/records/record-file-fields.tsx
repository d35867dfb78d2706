import type { JSX } from 'preact';
import { useMemo, useState, type MutableRef } from 'preact/hooks';
import { common } from '../../../core/messages/dashboard.ts';
import { filesText as t } from '../../../core/messages/files.ts';
import { lodgingProfile } from '../../../core/profiles/profiles.ts';
import type { FileChoices } from '../../../core/protocol/columns.ts';
import type { RecordFile } from '../../../core/records/kinds/record-file.ts';
import { FormValues } from '../form-values.ts';
import { CountrySelect, Input } from '../parts/fields.tsx';
import { useProfiles } from '../profiles/profile-options.ts';
import { ProfileSelect } from '../profiles/profile-select.tsx';
import { FilePreview } from './file-preview.tsx';
import { readPickedFile } from './read-file.ts';

/** A file, and how the user wants it read. */
export interface PickedFile {
  file: File;
  settings: FileChoices & { country?: string; profile: string };
  reading: Promise<RecordFile>;
  /** Reads it again, with a country for a file that shows none. */
  readWith(fallbackCountry: string | null): Promise<RecordFile>;
}

interface Props {
  picked: MutableRef<PickedFile | null>;
  onPick?(): void;
}

/** A file of establishments with its country and kind, and a preview in which its columns can be changed. */
export function RecordFileFields({ picked, onPick }: Props): JSX.Element {
  const profiles = useProfiles();
  const [form, setForm] = useState<{ file?: File; country?: string; profile: string }>({ profile: '' });
  const [choices, setChoices] = useState<FileChoices>({});
  picked.current = useMemo(() => {
    const { file, ...given } = form;
    if (!file) return null;
    const profile = profiles.find(({ name }) => name === form.profile) ?? lodgingProfile;
    const settings = { ...given, ...choices };
    const readWith = (fallbackCountry: string | null): Promise<RecordFile> =>
      readPickedFile(file, { ...settings, profile, fallbackCountry });
    const reading = readWith(null);
    // The preview shows a refusal, but it subscribes only after this render.
    reading.catch(() => {});
    return { file, settings, reading, readWith };
  }, [form, choices]);

  const onChange = ({ target }: Event): void => {
    const { form: element, type } = target as HTMLInputElement;
    if (!element) return;
    const values = new FormValues(element);
    if (type === 'file') {
      setChoices({});
      onPick?.();
    }
    setForm({
      file: values.files('file')[0],
      country: values.text('country') || undefined,
      profile: values.text('profile'),
    });
  };
  return (
    <>
      <div class="stack" onChange={onChange}>
        <Input name="file" type="file" label={common('file')} hint={t('fileHint')} required />
        <div class="fields">
          <CountrySelect hint={t('countryHint')} />
          <ProfileSelect />
        </div>
      </div>
      {picked.current && (
        <FilePreview reading={picked.current.reading} choices={choices} onChoose={setChoices} />
      )}
    </>
  );
}
