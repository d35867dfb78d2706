import { codeOf, messageOf } from '../../core/errors.ts';
import type { FailureCause } from '../../core/protocol/crawl.ts';
import { PRIVATE_ADDRESS_CODE } from './addresses.ts';

export interface Failure {
  cause: FailureCause | 'private-address' | 'not-html';
  /** A clause for the user, such as "the server answered 404". */
  detail: string;
}

export class FetchError extends Error {
  readonly failure: Failure;

  constructor(cause: Failure['cause'], detail: string) {
    super(detail);
    this.failure = { cause, detail };
  }
}

const CAUSES_BY_CODE: [RegExp, Failure['cause'], string][] = [
  [/^(ENOTFOUND|EAI_|ENODATA)/, 'dns', 'the name does not resolve'],
  [/^ECONNREFUSED/, 'unreachable', 'the connection was refused'],
  [/^(E(NET|HOST)(UNREACH|DOWN)|EADDRNOTAVAIL)/, 'unreachable', 'there is no route to the host'],
  [/^(UND_ERR_CONNECT_TIMEOUT|ETIMEDOUT)/, 'unreachable', 'the connection timed out'],
  [/^(UND_ERR_PRX|UND_ERR_ABORTED)/, 'unreachable', 'the proxy made no connection'],
  [/CERT|TLS|SSL|SIGNATURE|^EPROTO/, 'tls', 'the secure connection failed'],
  [/^(HPE_|Z_|ERR__ERROR_|UND_ERR_HEADERS_OVERFLOW)/, 'bad-answer', 'the answer is malformed'],
];

export function failureOf(error: unknown): Failure {
  if (error instanceof FetchError) return error.failure;
  const code = codeOf(error) ?? '';
  const message = messageOf(error).split('\n')[0] || code;
  if (code === PRIVATE_ADDRESS_CODE) return { cause: 'private-address', detail: message };
  if (message.includes('(407)'))
    return { cause: 'unreachable', detail: 'the proxy wants a name and password' };
  const [, cause = 'connection-lost', meaning = 'the connection broke'] =
    CAUSES_BY_CODE.find(([pattern]) => pattern.test(code)) ?? [];
  return { cause, detail: `${meaning} (${message})` };
}

export function failureOfStatus(status: number): Failure {
  const detail = `the server answered ${status}`;
  if (status === 404 || status === 410) return { cause: 'not-found', detail };
  if (status === 429) return { cause: 'rate-limited', detail };
  if (status >= 500) return { cause: 'server-error', detail };
  return { cause: status >= 400 ? 'refused' : 'bad-answer', detail };
}
