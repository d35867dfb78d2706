import { isPrivateHostname, privateAddressError } from './addresses.ts';
import { dispatcherFor, isOnPrivateAddress } from './dispatchers.ts';
import { failureOf, type Failure } from './failure.ts';
import { userAgent, type HeaderMap } from './headers.ts';
import { Receiver, type Received, type Receiving } from './receiver.ts';
import { unpack } from './unpack.ts';

export interface ExchangeOptions extends Receiving {
  /** True only for an address that the user gave, or that a page on a private address led to. */
  allowPrivate: boolean;
  method?: 'GET' | 'POST';
  headers?: HeaderMap;
  body?: string;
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
  const { allowPrivate, method = 'GET', body, limits, signal } = options;
  const dispatcher = dispatcherFor(allowPrivate);
  try {
    signal?.throwIfAborted();
    const target = new URL(url);
    const { origin, hostname, pathname, search } = target;
    if (!allowPrivate && isPrivateHostname(hostname)) throw privateAddressError(hostname);
    const headers = requestHeaders(target, options.headers);
    const received = await new Promise<Received>((resolve, reject) => {
      const receiver = new Receiver(options, (outcome) =>
        outcome instanceof Error ? reject(outcome) : resolve(outcome),
      );
      const request = { origin, path: pathname + search, method, headers, body };
      dispatcher.dispatch({ ...request, headersTimeout: 0, bodyTimeout: 0 }, receiver);
    });
    const coding = received.headers['content-encoding'];
    if (coding && received.body.length > 0)
      received.body = await unpack(received.body, coding, limits.maxBytes);
    return { ...received, isPrivate: allowPrivate && isOnPrivateAddress(hostname) };
  } catch (error) {
    signal?.throwIfAborted();
    return failureOf(error);
  }
}
