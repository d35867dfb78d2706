import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { UserError } from '../../core/errors.ts';
import { backgroundText as t } from '../../core/messages/background.ts';
import type { RouteName, RouteRequest, RouteResponse } from '../../core/protocol/routes/api.ts';
import { callRoute, type CompanionAddress } from '../../core/protocol/routes/client.ts';
import { NATIVE_HOST_NAME, NativeResponseSchema, type NativeRequest } from '../../core/protocol/native.ts';
import { portOfPairingCode, tidyPairingCode } from '../../core/protocol/pairing-code.ts';
import { ConnectionError } from '../connection.ts';
import { readState, writeState } from '../store/state.ts';
import { askCompanion, noteStatus, post, readConnection, rethrowUnreachable } from './companion.ts';

const browserName = (): string =>
  /Firefox|Edg/.exec(navigator.userAgent)?.[0].replace('Edg', 'Edge') ?? 'Chromium';

export async function pairWithCode(code: string): Promise<void> {
  const port = portOfPairingCode(code);
  if (!port) throw new UserError(t('badCode'));
  const request = { code: tidyPairingCode(code), browser: browserName() };
  const { token } = await callRoute(post, { port, token: '' }, 'pair', request).catch((error: unknown) => {
    const { code: cause } = error as { code?: string };
    if (cause === 'unpaired' || cause === 'forbidden') throw new UserError(t('refusedCode'));
    return rethrowUnreachable(error);
  });
  await keepPairing({ port, token });
}

export async function unpair(): Promise<void> {
  if (!(await readState('pairing'))) return;
  // A companion that is off cannot revoke the token, but this browser forgets it all the same.
  await askCompanion('unpair', {}).catch(() => {});
  await writeState('pairing', undefined);
  await writeState('staysUnpaired', true);
  await noteStatus('unpaired');
}

export const allowPairingByItself = (): Promise<void> => writeState('staysUnpaired', undefined);

let reconnecting: Promise<boolean> | null = null;

/** Pairs, and starts the companion, with no code to copy. True when a failed call is worth retrying. */
export function reconnect(): Promise<boolean> {
  const attempt = async (): Promise<boolean> =>
    !(await readState('staysUnpaired')) && ((await pairFromFile()) ?? pairThroughHost());
  reconnecting ??= attempt().finally(() => (reconnecting = null));
  return reconnecting;
}

/** For what the user asks for. Timed syncs do not use it, so that a companion that was stopped stays stopped. */
export async function withCompanion<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const isMendable = error instanceof ConnectionError && ['offline', 'unpaired'].includes(error.status);
    if (isMendable && (await reconnect())) return work();
    throw error;
  }
}

export function callCompanion<Name extends RouteName>(
  name: Name,
  request: RouteRequest<Name>,
): Promise<RouteResponse<Name>> {
  return withCompanion(() => askCompanion(name, request));
}

/** `npm start` puts a code beside the manifest of its own copy of the extension. */
export async function demoCode(): Promise<string | null> {
  const file: unknown = await fetch(browser.runtime.getURL('/pairing.json'))
    .then((answer) => answer.json())
    .catch(() => null);
  return v.is(v.object({ code: v.string() }), file) ? file.code : null;
}

/** The demo's copy belongs to the demo's companion, and must not turn to the user's own. Null in any other. */
async function pairFromFile(): Promise<boolean | null> {
  const code = await demoCode();
  if (code === null) return null;
  const { status, port } = await readConnection();
  if (status !== 'unpaired' && port === portOfPairingCode(code)) return false;
  return pairWithCode(code).then(
    () => true,
    () => false,
  );
}

/** Through the native messaging host that `noren install` registers. */
async function pairThroughHost(): Promise<boolean> {
  const { token } = (await readState('pairing')) ?? {};
  const request: NativeRequest = { type: 'connect', browser: browserName(), token };
  const answer: unknown = await browser.runtime
    .sendNativeMessage(NATIVE_HOST_NAME, request)
    .catch(() => null);
  if (!v.is(NativeResponseSchema, answer) || 'error' in answer) return false;
  await keepPairing(answer);
  return true;
}

async function keepPairing({ port, token }: CompanionAddress): Promise<void> {
  await writeState('pairing', { port, token });
  await allowPairingByItself();
  await noteStatus('connected');
}
