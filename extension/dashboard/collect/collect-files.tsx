import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { collectText as t } from '../../../core/messages/collect.ts';
import { lodgingProfile } from '../../../core/profiles/profiles.ts';
import type { FileChoices } from '../../../core/protocol/columns.ts';
import type { RecordFile } from '../../../core/records/kinds/record-file.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { FormValues } from '../form-values.ts';
import { Input } from '../parts/fields.tsx';
import { useProfiles } from '../profiles/profile-options.ts';
import { FilePreview } from '../records/file-preview.tsx';
import { readPickedFile } from '../records/read-file.ts';

interface Props {
  choices: FileChoices;
  onChoose(choices: FileChoices): void;
  /** The fields above, among them the country and the profile. */
  children: ComponentChildren;
}

/** A list of addresses, bookmarks and a WARC have no columns to show. */
const holdsRecords = ({ rows }: RecordFile): boolean =>
  rows.some(({ record }) => record.name) &&
  rows.some(({ record }) => record.phones[0] ?? record.website ?? record.address);

/** The files of a collection, with a preview of each that holds records. Columns can be changed for a single file. */
export function CollectFiles({ choices, onChoose, children }: Props): JSX.Element {
  const profiles = useProfiles();
  const [values, setValues] = useState<FormValues | null>(null);
  const files = values?.files('files') ?? [];
  const { value: previews = [] } = useLoaded(
    async () => {
      const profile = profiles.find(({ name }) => name === values?.text('profile')) ?? lodgingProfile;
      const options = { ...choices, profile, country: values?.text('country') };
      const all = files.map((file) => ({ name: file.name, reading: readPickedFile(file, options) }));
      const isChosen = Object.keys(choices).length > 0;
      const shown = await Promise.all(
        all.map(({ reading }) => isChosen || reading.then(holdsRecords, () => false)),
      );
      return all.filter((_, at) => shown[at]);
    },
    { inputs: [values, choices] },
  );
  const onChange = ({ target }: Event): void => {
    const { form, name } = target as HTMLInputElement;
    if (name === 'files') onChoose({});
    if (form && ['files', 'country', 'profile'].includes(name)) setValues(new FormValues(form));
  };
  return (
    <div class="stack" onChange={onChange}>
      {children}
      <Input name="files" type="file" multiple label={t('files')} hint={t('filesHint')} />
      {previews.map(({ name, reading }) => (
        <div key={name}>
          {files.length > 1 && <h3>{name}</h3>}
          <FilePreview
            reading={reading}
            choices={choices}
            onChoose={files.length === 1 ? onChoose : undefined}
          />
        </div>
      ))}
    </div>
  );
}
