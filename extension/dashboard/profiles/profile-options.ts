import { builtInProfiles, type Profile } from '../../../core/profiles/profiles.ts';
import { titleOf } from '../../ui/class-names.ts';
import { useOptionalRoute } from '../companion.ts';
import type { Option } from '../parts/fields.tsx';

/** The built-in profiles, and the user's own once the companion has named them. */
export function useProfiles(): Profile[] {
  const listed = useOptionalRoute('profiles/list', { withOverture: true });
  return listed?.profiles.map(({ profile }) => profile) ?? builtInProfiles;
}

export const useProfileOptions = (): Option[] => useProfiles().map(({ name }) => [name, titleOf(name)]);
