import type { JSX } from 'preact';
import { common } from '../../../core/messages/dashboard.ts';
import { Select } from '../parts/fields.tsx';
import { useProfileOptions } from './profile-options.ts';

export function ProfileSelect(): JSX.Element {
  return <Select name="profile" label={common('profile')} options={useProfileOptions()} />;
}
