import { createContext } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import type { RouteName, RouteRequest, RouteResponse } from '../../core/protocol/routes/api.ts';
import type { CompanionStatus } from '../../core/protocol/routes/companion.ts';
import type { Connection } from '../connection.ts';
import { background } from '../client/background.ts';
import { useLoaded, type Loaded } from '../ui/hooks.ts';

const BUSY_POLL_MS = 1000;
/** Work may also start elsewhere: in the popup, in a terminal, on a schedule. */
const IDLE_POLL_MS = 5000;

/** Null until it is known whether the companion answers. */
export const ConnectionContext = createContext<Connection | null>(null);

export function useIsConnected(): boolean {
  return useContext(ConnectionContext)?.status === 'connected';
}

export function useConnection(): Connection | null {
  const { value: connection } = useLoaded(() => background.connection(), { topics: ['connection'] });
  const { value: tried, problem } = useLoaded(() => background.syncNow());
  const isKnown = connection?.status === 'connected' || tried || problem;
  return isKnown ? (connection ?? null) : null;
}

/** A failure shows as the connection's state, and the next sync tries again. */
export function syncQuietly(): void {
  background.syncNow().catch(() => {});
}

const readers = new Set<() => void>();

/** Reads again whatever is on show, and brings this browser's copy up to date. */
export function refresh(): void {
  for (const reload of readers) reload();
  syncQuietly();
}

/** For a route that changes something. */
export async function change<Name extends RouteName>(
  name: Name,
  request: RouteRequest<Name>,
): Promise<RouteResponse<Name>> {
  const answer = await background.companion(name, request);
  refresh();
  return answer;
}

/** A route's answer, kept fresh. With `isBusy` it is polled: quickly while that holds, else slowly. */
export function useRoute<Name extends RouteName>(
  name: Name,
  request: RouteRequest<Name>,
  isBusy?: (answer: RouteResponse<Name>) => boolean,
): Loaded<RouteResponse<Name>> {
  const [busy, setBusy] = useState(false);
  const loaded = useLoaded(
    async () => {
      const answer = await background.runningCompanion(name, request);
      setBusy(isBusy?.(answer) ?? false);
      return answer;
    },
    {
      inputs: [name, JSON.stringify(request)],
      topics: ['labels', 'models', 'crawls'],
      everyMs: isBusy && (busy ? BUSY_POLL_MS : IDLE_POLL_MS),
    },
  );
  useEffect(() => {
    readers.add(loaded.reload);
    return () => void readers.delete(loaded.reload);
  }, []);
  return loaded;
}

/** For a route that a screen can do without. Null while there is no companion. */
export function useOptionalRoute<Name extends RouteName>(
  name: Name,
  request: RouteRequest<Name>,
): RouteResponse<Name> | null {
  const isConnected = useIsConnected();
  const { value } = useLoaded(async () => (isConnected ? background.companion(name, request) : null), {
    inputs: [isConnected],
  });
  return value ?? null;
}

/** Null while there is no companion. */
export function useStatus(): CompanionStatus | null {
  const isConnected = useIsConnected();
  const { value } = useLoaded(async () => (isConnected ? background.runningCompanion('status', {}) : null), {
    inputs: [isConnected],
    topics: ['connection'],
  });
  return value ?? null;
}
