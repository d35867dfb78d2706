import { destinationText } from '../../core/messages/look-up.ts';
import { SERVICES } from '../../core/protocol/services.ts';
import { useLoaded } from '../ui/hooks.ts';
import { listOf } from '../ui/sources.tsx';
import { background } from './background.ts';

/** Whom a look-up asks, in words. A source at another address than its own is named with that host. */
export function useSourceNames(): string {
  const addresses = useLoaded(() => background.sourceAddresses(), { topics: ['preferences'] }).value ?? {};
  const names = SERVICES.flatMap(({ name, title, address: usual }) => {
    const address = addresses[name];
    return address ? (address === usual ? title : `${title} (${new URL(address).hostname})`) : [];
  });
  return listOf(names) || destinationText('theSources');
}
