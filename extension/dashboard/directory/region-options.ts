import { background } from '../../client/background.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { useIsConnected } from '../companion.ts';
import type { Option } from '../parts/fields.tsx';

/** The collected regions; none without a companion. */
export function useRegionOptions(): Option[] {
  const isConnected = useIsConnected();
  const { value } = useLoaded(
    async () => (isConnected ? background.companion('collections/list', { limit: 200 }) : null),
    { inputs: [isConnected] },
  );
  const regions = value?.collections.filter(({ state }) => state !== 'failed').map(({ region }) => region);
  return [...new Set(regions)].map((region) => [region, region]);
}
