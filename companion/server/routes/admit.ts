import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { PROTOCOL_HEADER, PROTOCOL_VERSION } from '../../../core/protocol/routes/api.ts';
import { ApiError } from '../../../core/protocol/routes/client.ts';
import type { Daemon } from './handlers.ts';
import { isPaired } from '../../store/pairings.ts';

/** Firefox gives each install an origin of its own, so the scheme is all that can be asked. */
const EXTENSION_ORIGIN = /^(?:chrome|moz)-extension:\/\/[\w-]+$/;

/** Throws unless the request may go on. Returns its token. */
export function admit(request: IncomingMessage, needsToken: boolean, daemon: Daemon): string {
  const { host, origin, authorization } = request.headers;
  const port = request.socket.localPort;
  // A web page can point its own name at 127.0.0.1, but cannot change the Host that it sends.
  if (host !== `127.0.0.1:${port}` && host !== `localhost:${port}`) {
    throw new ApiError('forbidden', 'The companion answers only as 127.0.0.1 or localhost.');
  }
  if (origin !== undefined && !EXTENSION_ORIGIN.test(origin)) {
    throw new ApiError('forbidden', 'Web pages may not call the companion.');
  }
  const token = /^Bearer (\S+)$/i.exec(authorization ?? '')?.[1] ?? '';
  if (needsToken && !isOwnToken(token, daemon) && !isPaired(daemon.db, token)) {
    throw new ApiError('unpaired', 'This caller is not paired. `noren pair` prints a code.');
  }
  const protocol = Number(request.headers[PROTOCOL_HEADER] ?? PROTOCOL_VERSION);
  if (protocol > PROTOCOL_VERSION)
    throw new ApiError('update-companion', 'The companion is too old. Update it.');
  if (protocol < PROTOCOL_VERSION)
    throw new ApiError('update-extension', 'The extension is too old. Update it.');
  return token;
}

export function isOwnToken(token: string, { ownToken }: Daemon): boolean {
  const [given, own] = [Buffer.from(token), Buffer.from(ownToken)];
  return given.length === own.length && timingSafeEqual(given, own);
}
