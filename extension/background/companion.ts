import type { RouteName, RouteRequest, RouteResponse } from '../../core/protocol/routes/api.ts';
import { ApiError, callRoute, type Post } from '../../core/protocol/routes/client.ts';
import { ConnectionError, type Connection, type ConnectionStatus } from '../connection.ts';
import { hasConsent } from '../consent.ts';
import { announce } from '../messaging/changes.ts';
import { database } from '../store/database.ts';
import { readState, writeState } from '../store/state.ts';
import { keepingAwake } from './keep-awake.ts';

const UNREACHABLE = ['offline', 'unpaired', 'update-extension', 'update-companion'] as const;
/** Longer than the slowest route. It only ends a call to a companion that has hung. */
const DEADLINE_MS = 240_000;

export const post: Post = (url, init) =>
  fetch(url, { ...init, credentials: 'omit', redirect: 'error', signal: AbortSignal.timeout(DEADLINE_MS) });

/** Every request that the extension makes, but for pairing, goes through here. */
export async function askCompanion<Name extends RouteName>(
  name: Name,
  request: RouteRequest<Name>,
): Promise<RouteResponse<Name>> {
  try {
    const pairing = await readState('pairing');
    if (!pairing) throw new ConnectionError('unpaired');
    if (!(await hasConsent())) throw new ConnectionError('needs-consent');
    const answer = await keepingAwake(callRoute(post, pairing, name, request)).catch(rethrowUnreachable);
    await noteStatus('connected');
    return answer;
  } catch (error) {
    if (error instanceof ConnectionError) await noteStatus(error.status);
    throw error;
  }
}

export function rethrowUnreachable(error: unknown): never {
  const status = error instanceof ApiError && UNREACHABLE.find((code) => code === error.code);
  throw status ? new ConnectionError(status) : error;
}

export async function noteStatus(status: ConnectionStatus): Promise<void> {
  if (status === (await readState('status'))) return;
  await writeState('status', status);
  announce('connection');
}

export async function readConnection(): Promise<Connection> {
  const pairing = await readState('pairing');
  return {
    status: (pairing && (await readState('status'))) ?? 'unpaired',
    port: pairing?.port ?? null,
    syncedAt: (await readState('syncedAt')) ?? null,
    waiting: await (await database()).count('outbox'),
  };
}
