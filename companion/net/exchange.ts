import { codeOf, messageOf, UserError } from '../../core/errors.ts';
import { isPrivateHostname } from '../../core/sites/private-address.ts';
import { isOnPrivateAddress, privateAddressError } from './addresses.ts';
import { completeChain } from './certificates.ts';
import { dispatcherFor, lastCertificateOf } from './dispatchers.ts';
import { failureOf, MISSING_ISSUER, type Failure } from './failure.ts';
import { isRedirect, isSuccess, redirectTarget, userAgent, type HeaderMap } from './headers.ts';
import { CERTIFICATE_LIMITS } from './limits.ts';
import { Receiver, type Received, type Receiving } from './receiver.ts';
import { unpack } from './unpack.ts';

export interface ExchangeOptions extends Receiving {
  /** True only for an address that the user gave, or that a page on a private address led to. */
  allowPrivate: boolean;
  method?: 'GET' | 'HEAD' | 'OPTIONS' | 'POST';
  headers?: HeaderMap;
  body?: string | Uint8Array;
}

export interface Answer extends Received {
  /** Whether it came from a private address, and so may lead to others. */
  isPrivate: boolean;
}

function requestHeaders({ username, password }: URL, given: HeaderMap = {}): HeaderMap {
  const headers: HeaderMap = { 'user-agent': userAgent(), 'accept-encoding': 'gzip, deflate, br', ...given };
  if (username) {
    const credentials = decodeURIComponent(`${username}:${password}`);
    headers.authorization = `Basic ${Buffer.from(credentials).toString('base64')}`;
  }
  return headers;
}

/**
 * One request and its unpacked answer. It follows no redirect. It throws only when `signal` fires or the
 * proxy variables cannot be read.
 */
export async function exchange(url: string, options: ExchangeOptions): Promise<Answer | Failure> {
  const { allowPrivate, limits, signal } = options;
  try {
    signal?.throwIfAborted();
    const target = new URL(url);
    const { hostname } = target;
    if (!allowPrivate && isPrivateHostname(hostname)) throw privateAddressError(hostname);
    const received = await send(target, options).catch(async (error: unknown) => {
      if (MISSING_ISSUER.test(codeOf(error) ?? '') && (await findIssuers(target, options)))
        return send(target, options);
      throw error;
    });
    const coding = received.headers['content-encoding'];
    if (coding && received.body.length > 0)
      received.body = await unpack(received.body, coding, limits.maxBytes);
    return { isPrivate: allowPrivate && isOnPrivateAddress(hostname), ...received };
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof UserError) throw error;
    return failureOf(error);
  }
}

/** Origins that ended an HTTP/2 connection during an answer, and then gave it by HTTP/1. */
const withoutH2 = new Set<string>();

/** undici drops the answer that is on its way when a server says that it will be the connection's last. */
async function send(target: URL, options: ExchangeOptions): Promise<Received> {
  try {
    return await sendOnce(target, options, !withoutH2.has(target.origin));
  } catch (error) {
    if (!messageOf(error).includes('GOAWAY') || options.method === 'POST') throw error;
    const received = await sendOnce(target, options, false).catch(() => Promise.reject(error));
    withoutH2.add(target.origin);
    return received;
  }
}

async function sendOnce(target: URL, options: ExchangeOptions, allowH2: boolean): Promise<Received> {
  const { allowPrivate, method = 'GET', body, signal } = options;
  const dispatcher = dispatcherFor(allowPrivate, allowH2);
  const headers = requestHeaders(target, options.headers);
  const request = { origin: target.origin, path: target.pathname + target.search, method, headers, body };
  signal?.throwIfAborted();
  return new Promise((resolve, reject) => {
    const receiver = new Receiver(options, (outcome) =>
      outcome instanceof Error ? reject(outcome) : resolve(outcome),
    );
    dispatcher.dispatch({ headersTimeout: 0, bodyTimeout: 0, ...request }, receiver);
  });
}

/** A certificate leads to its issuer as a page leads to a link: a public server's, to no private address. */
async function findIssuers(
  { origin, hostname }: URL,
  { allowPrivate, signal }: ExchangeOptions,
): Promise<boolean> {
  async function download(url: string, mayBePrivate: boolean, hopsLeft = 3): Promise<Buffer | null> {
    const answer = await exchange(url, { allowPrivate: mayBePrivate, limits: CERTIFICATE_LIMITS, signal });
    if ('cause' in answer) return null;
    const next = isRedirect(answer.status) && hopsLeft > 0 ? redirectTarget(url, answer.headers) : null;
    // An https address could lack an issuer in its turn, without end.
    if (next?.startsWith('http:')) return download(next, answer.isPrivate, hopsLeft - 1);
    return isSuccess(answer.status) ? answer.body : null;
  }
  const last = await lastCertificateOf(origin, allowPrivate);
  return (
    last !== null && completeChain(last, (url) => download(url, allowPrivate && isOnPrivateAddress(hostname)))
  );
}
