import { UserError } from '../../core/errors.ts';
import { follow } from './follow.ts';
import { retryAfterMs, userAgent, type HeaderMap } from './headers.ts';
import { SERVICE_LIMITS } from './limits.ts';

export interface ServiceRequest {
  method?: 'GET' | 'POST';
  /** By lower-case name. */
  headers?: HeaderMap;
  body?: string;
  /** The `contact` setting, for the User-Agent. */
  contact?: string;
  timeoutMs?: number;
  signal?: AbortSignal;
}

export interface ServiceAnswer {
  status: number;
  headers: HeaderMap;
  text: string;
  retryAfterMs: number | null;
  /** Whether the service is on a private address. */
  isPrivate: boolean;
}

/** Calls a source's API. Any status is an answer; when none comes, it throws a `UserError` with the cause. */
export async function requestService(url: string, request: ServiceRequest = {}): Promise<ServiceAnswer> {
  const { method, body, signal, timeoutMs = SERVICE_LIMITS.deadlineMs } = request;
  const answer = await follow(url, {
    allowPrivate: true,
    method,
    body,
    signal,
    headers: { 'user-agent': userAgent(request.contact), ...request.headers },
    limits: { ...SERVICE_LIMITS, silenceMs: timeoutMs, deadlineMs: timeoutMs },
  });
  if ('cause' in answer)
    throw new UserError(`cannot reach ${URL.canParse(url) ? new URL(url).host : url}: ${answer.detail}`);
  const { status, headers, isPrivate } = answer;
  const text = new TextDecoder().decode(answer.body);
  return { status, headers, text, retryAfterMs: retryAfterMs(headers), isPrivate };
}
