import { fetchProblem } from '../../core/messages/english.ts';
import { failureOfStatus, type Failure } from './failure.ts';
import { follow } from './follow.ts';
import { ACCEPT_HTML, conditionalHeaders, isHtml, isSuccess, mayBeHtml, userAgent } from './headers.ts';
import type { HeaderMap } from './headers.ts';
import { decodeMarkup } from './link-encoding.ts';
import { PAGE_LIMITS, type Limits } from './limits.ts';

export interface FetchOptions {
  /** Pass false for an address that the user did not give. */
  allowPrivate?: boolean;
  etag?: string | null;
  lastModified?: string | null;
  /** The `contact` setting, for the User-Agent. */
  contact?: string;
  limits?: Partial<Limits>;
  signal?: AbortSignal;
}

type Outcome =
  | { kind: 'page'; status: number; headers: HeaderMap; body: Buffer; html: string; isPrivate: boolean }
  | { kind: 'unchanged' }
  | ({ kind: 'failure'; status: number | null } & Failure);

/** `url` is the last address asked, and `redirects` are those that led to it. */
export type FetchResult = Outcome & { url: string; redirects: string[] };

export const wantsPageBody = (status: number, headers: HeaderMap): boolean =>
  isSuccess(status) && mayBeHtml(headers);

export const notHtml = (headers: HeaderMap): Failure => ({
  cause: 'not-html',
  detail: fetchProblem('notHtml', { type: headers['content-type']?.split(';')[0] || 'of no known type' }),
});

/** Fetches one page as a browser would. robots.txt and delays are a crawl's business, and do not apply. */
export async function fetchPage(address: string, options: FetchOptions = {}): Promise<FetchResult> {
  const { url, redirects, ...answer } = await follow(address, {
    allowPrivate: options.allowPrivate ?? true,
    headers: {
      'user-agent': userAgent(options.contact),
      accept: ACCEPT_HTML,
      ...conditionalHeaders(options),
    },
    limits: { ...PAGE_LIMITS, ...options.limits },
    wantsBody: wantsPageBody,
    signal: options.signal,
  });
  if ('cause' in answer) return { kind: 'failure', url, redirects, status: null, ...answer };
  const { status, headers, body } = answer;
  if (status === 304) return { kind: 'unchanged', url, redirects };
  if (!isSuccess(status)) return { kind: 'failure', url, redirects, status, ...failureOfStatus(status) };
  if (!isHtml(headers, body)) return { kind: 'failure', url, redirects, status, ...notHtml(headers) };
  return { kind: 'page', url, redirects, ...answer, html: decodeMarkup(body, headers['content-type']) };
}
