import type { JSX } from 'preact';
import * as v from 'valibot';
import { UserError } from '../../../core/errors.ts';
import { common } from '../../../core/messages/dashboard.ts';
import { profilesText as t } from '../../../core/messages/profiles.ts';
import { translateProblem } from '../../../core/messages/translate-problem.ts';
import { ProfileSchema, type Profile } from '../../../core/protocol/profile.ts';
import { change } from '../companion.ts';
import { textOf } from '../files.ts';
import { DialogButton } from '../parts/buttons.tsx';
import { Input } from '../parts/fields.tsx';
import { toast } from '../parts/toast.tsx';
import { ProfileFields, profileOf } from './profile-fields.tsx';

/** Neither way of adding a profile may replace one whose name is `taken`. */
export function AddProfile({ taken }: { taken: string[] }): JSX.Element {
  const add = async (name: string, content: Omit<Profile, 'name' | 'version'>): Promise<void> => {
    if (taken.some((each) => each.toLowerCase() === name.toLowerCase()))
      throw new UserError(t('taken', { name }));
    await change('profiles/save', { profile: { ...content, name } });
    toast(common('saved'));
  };
  const nameField = <Input name="name" label={common('name')} required maxLength={60} />;
  return (
    <div class="row">
      <DialogButton
        text={t('importProfile')}
        submit={common('import')}
        onSubmit={async (values) => add(values.text('name'), await readProfile(values.file('file')))}
      >
        <Input name="file" type="file" label={common('file')} required />
        {nameField}
      </DialogButton>
      <DialogButton text={t('newProfile')} onSubmit={(values) => add(values.text('name'), profileOf(values))}>
        {nameField}
        <ProfileFields />
      </DialogButton>
    </div>
  );
}

const FileSchema = v.pipe(v.string(), v.parseJson(), v.partial(ProfileSchema, ['name']));

async function readProfile(file: File): Promise<Omit<Profile, 'name'>> {
  const parsed = v.safeParse(FileSchema, await textOf(file));
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const problem = [v.getDotPath(issue), translateProblem(issue.message)].filter(Boolean).join(': ');
  throw new UserError(t('notAProfile', { file: file.name, problem }));
}
