import { useOptionalRoute } from '../companion.ts';
import type { Option } from '../parts/fields.tsx';

/** The collected regions; none without a companion. */
export function useRegionOptions(): Option[] {
  const listed = useOptionalRoute('collections/list', { limit: 200 });
  const regions = listed?.collections
    .filter(({ state, entriesUnknown }) => state !== 'failed' && !entriesUnknown)
    .map(({ region }) => region);
  return [...new Set(regions)].map((region) => [region, region]);
}
