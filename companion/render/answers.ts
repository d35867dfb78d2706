// Between the browser's form of requests and answers, and the fetcher's.
import { STATUS_CODES } from 'node:http';
import type { Protocol } from 'puppeteer-core';
import { decode } from '../decode.ts';
import type { ExchangeOptions } from '../net/exchange.ts';
import type { HeaderMap } from '../net/headers.ts';
import { PAGE_LIMITS } from '../net/limits.ts';
import type { Received } from '../net/receiver.ts';

type Paused = Protocol.Fetch.RequestPausedEvent;

/** These describe a connection, a transfer or the browser, and none of those is passed on. */
const UNSENT = /^(?:host|connection|content-length|accept-encoding|user-agent|sec-ch-.*|proxy-.*)$/;
const UNPASSED = /^(?:content-(?:encoding|length|disposition)|transfer-encoding|alt-svc|refresh)$/;
const UNREAD_TYPE = /^\s*(?:image|audio|video|font)\//i;
/** A crawler changes nothing. Data is also asked for by POST. */
const METHODS = ['GET', 'HEAD', 'OPTIONS', 'POST'] as const;
const FETCHED_TYPES = ['Document', 'Script', 'XHR', 'Fetch', 'Preflight', 'Other'];

const DOT = Buffer.from('R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==', 'base64');

const standIn = (type: string, body: Buffer): Received => ({
  status: 200,
  headers: { 'content-type': type, 'access-control-allow-origin': '*' },
  body,
});

/** Images and styles are never fetched. They get an empty answer, as scripts wait for them and give up on an error. */
export function standInFor({ resourceType, request }: Paused): Received | undefined {
  if (resourceType === 'Stylesheet') return standIn('text/css', Buffer.alloc(0));
  const isImage = resourceType === 'Image' || request.headers.Accept?.startsWith('image/');
  return isImage ? standIn('image/gif', DOT) : undefined;
}

/** Nothing for a request that is not to be made: media, fonts, beacons, prefetches and the like. */
export function requestOf({ resourceType, request }: Paused): Omit<ExchangeOptions, 'allowPrivate'> | null {
  const method = METHODS.find((name) => name === request.method);
  const named = Object.entries(request.headers).map(([name, value]) => [name.toLowerCase(), value] as const);
  const headers = Object.fromEntries(named.filter(([name]) => !UNSENT.test(name)));
  const isStream = headers.accept === 'text/event-stream';
  const isWanted = FETCHED_TYPES.includes(resourceType) && !headers['sec-purpose'] && !isStream;
  const isAllowed = METHODS.some((name) => name === (headers['access-control-request-method'] ?? method));
  if (!method || !isAllowed || !isWanted || !/^https?:/.test(request.url)) return null;
  const parts = request.postDataEntries?.map(({ bytes = '' }) => Buffer.from(bytes, 'base64'));
  const body = parts && Buffer.concat(parts);
  if (body && body.length > PAGE_LIMITS.maxBytes) return null;
  const wantsBody = (_: number, given: HeaderMap): boolean => !UNREAD_TYPE.test(given['content-type'] ?? '');
  return { method, headers, body, limits: PAGE_LIMITS, wantsBody };
}

/** The browser is to read the page in the encoding that Noren found, and to have the cookies that led to it. */
export function documentOf({ headers, body }: Received, cookie = ''): Received {
  const type = /xhtml/i.test(headers['content-type'] ?? '') ? 'application/xhtml+xml' : 'text/html';
  const earlier = cookie ? cookie.split('; ').map((pair) => `${pair}; Path=/`) : [];
  const own = {
    'content-type': `${type}; charset=${decode(body, headers['content-type']).encoding}`,
    'set-cookie': [...earlier, headers['set-cookie'] ?? ''].join('\n'),
  };
  return { status: 200, headers: { ...headers, ...own }, body };
}

export function fulfilment(
  requestId: string,
  { status, headers, body }: Received,
): Protocol.Fetch.FulfillRequestRequest {
  const lines = Object.entries(headers)
    .filter(([name]) => !UNPASSED.test(name))
    .flatMap(([name, values]) => values.split('\n').flatMap((value) => (value ? `${name}: ${value}` : [])));
  return {
    requestId,
    responseCode: status,
    responsePhrase: STATUS_CODES[status] ?? 'Unknown',
    // Header bytes arrive as Latin-1, and so go back as they came.
    binaryResponseHeaders: Buffer.from(lines.join('\0'), 'latin1').toString('base64'),
    body: body.toString('base64'),
  };
}
