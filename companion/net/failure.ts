import { codeOf, messageOf } from '../../core/errors.ts';
import { fetchProblem } from '../../core/messages/english.ts';
import type { FailureCause } from '../../core/protocol/crawl.ts';
import { PRIVATE_ADDRESS_CODE } from './addresses.ts';
import { MAX_HEAD_BYTES } from './limits.ts';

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
  [/^(ENOTFOUND|EAI_|ENODATA)/, 'dns', fetchProblem('dns')],
  [/^ECONNREFUSED/, 'unreachable', fetchProblem('refused')],
  [/^(E(NET|HOST)(UNREACH|DOWN)|EADDRNOTAVAIL)/, 'unreachable', fetchProblem('noRoute')],
  [/^(UND_ERR_CONNECT_TIMEOUT|ETIMEDOUT)/, 'unreachable', fetchProblem('connectTimeout')],
  [/^(UND_ERR_PRX|UND_ERR_ABORTED)/, 'unreachable', fetchProblem('proxyFailed')],
];

export const MISSING_ISSUER = /^UNABLE_TO_(VERIFY_LEAF_SIGNATURE|GET_ISSUER_CERT)/;

/** For these, the library's own message would tell a user nothing. */
const PLAIN_CAUSES: [RegExp, Failure['cause'], string][] = [
  [/^CERT_HAS_EXPIRED/, 'tls', fetchProblem('certificateExpired')],
  [/^CERT_NOT_YET_VALID/, 'tls', fetchProblem('certificateEarly')],
  [/ALTNAME|^UND_ERR_PRX_TLS/, 'tls', fetchProblem('certificateName')],
  [/SELF_SIGNED/, 'tls', fetchProblem('selfSigned')],
  [MISSING_ISSUER, 'tls', fetchProblem('noAuthority')],
  [/WRONG_VERSION_NUMBER|PACKET_LENGTH_TOO_LONG/, 'tls', fetchProblem('notHttps')],
  [/PROTOCOL_VERSION|UNSUPPORTED_PROTOCOL|LEGACY|TOO_SMALL|TOO_WEAK/, 'tls', fetchProblem('oldEncryption')],
  [/TLS|SSL|^EPROTO/, 'tls', fetchProblem('tls')],
  [/CERT|SIGNATURE|^INVALID_(CA|PURPOSE)|^PATH_LENGTH/, 'tls', fetchProblem('certificate')],
  [/^UND_ERR_HEADERS_OVERFLOW/, 'bad-answer', fetchProblem('longHeaders', { size: MAX_HEAD_BYTES / 1024 })],
  [/^HPE_|^HTTPParserError/, 'bad-answer', fetchProblem('notHttp')],
  [/^(Z_|ERR__ERROR_)/, 'bad-answer', fetchProblem('damagedBody')],
];

export function failureOf(error: unknown): Failure {
  if (error instanceof FetchError) return error.failure;
  const code = codeOf(error) ?? (error instanceof Error ? error.name : '');
  const message = messageOf(error).split('\n')[0] || code;
  if (code === PRIVATE_ADDRESS_CODE) return { cause: 'private-address', detail: message };
  if (message.includes('(407)')) return { cause: 'unreachable', detail: fetchProblem('proxyLogin') };
  const plain = PLAIN_CAUSES.find(([pattern]) => pattern.test(code));
  if (plain) return { cause: plain[1], detail: plain[2] };
  const [, cause = 'connection-lost', meaning = fetchProblem('broke')] =
    CAUSES_BY_CODE.find(([pattern]) => pattern.test(code)) ?? [];
  return { cause, detail: `${meaning} (${message})` };
}

export function failureOfStatus(status: number): Failure {
  const detail = fetchProblem('status', { status });
  if (status === 404 || status === 410) return { cause: 'not-found', detail };
  if (status === 429) return { cause: 'rate-limited', detail };
  if (status === 511) return { cause: 'server-error', detail: fetchProblem('networkLogin') };
  if (status >= 500) return { cause: 'server-error', detail };
  return { cause: status >= 400 ? 'refused' : 'bad-answer', detail };
}
