import { builtInProfiles } from '../../../core/profiles/profiles.ts';
import { background } from '../../client/background.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { titleOf } from '../../ui/class-names.ts';
import { useIsConnected } from '../companion.ts';
import { optionsOf } from '../parts/fields.tsx';
import type { Option } from '../parts/fields.tsx';

/** The built-in profiles, and the user's own once the companion has named them. */
export function useProfileOptions(): Option[] {
  const isConnected = useIsConnected();
  const { value } = useLoaded(async () => (isConnected ? background.companion('profiles/list', {}) : null), {
    inputs: [isConnected],
  });
  const profiles = value?.profiles.map(({ profile }) => profile) ?? builtInProfiles;
  return optionsOf(
    profiles.map(({ name }) => name),
    titleOf,
  );
}
