import { builtInProfiles } from '../../../core/profiles/profiles.ts';
import { titleOf } from '../../ui/class-names.ts';
import { useOptionalRoute } from '../companion.ts';
import type { Option } from '../parts/fields.tsx';

/** The built-in profiles, and the user's own once the companion has named them. */
export function useProfileOptions(): Option[] {
  const listed = useOptionalRoute('profiles/list', {});
  const profiles = listed?.profiles.map(({ profile }) => profile) ?? builtInProfiles;
  return profiles.map(({ name }) => [name, titleOf(name)]);
}
