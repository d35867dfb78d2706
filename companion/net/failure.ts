import { codeOf, messageOf } from '../../core/errors.ts';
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
  [/^(ENOTFOUND|EAI_|ENODATA)/, 'dns', 'the name does not resolve'],
  [/^ECONNREFUSED/, 'unreachable', 'the connection was refused'],
  [/^(E(NET|HOST)(UNREACH|DOWN)|EADDRNOTAVAIL)/, 'unreachable', 'there is no route to the host'],
  [/^(UND_ERR_CONNECT_TIMEOUT|ETIMEDOUT)/, 'unreachable', 'the connection timed out'],
  [/^(UND_ERR_PRX|UND_ERR_ABORTED)/, 'unreachable', 'the proxy made no connection'],
];

export const MISSING_ISSUER = /^UNABLE_TO_(VERIFY_LEAF_SIGNATURE|GET_ISSUER_CERT)/;

/** For these, the library's own message would tell a user nothing. */
const PLAIN_CAUSES: [RegExp, Failure['cause'], string][] = [
  [/^CERT_HAS_EXPIRED/, 'tls', "its certificate has expired, or this computer's clock is ahead"],
  [/^CERT_NOT_YET_VALID/, 'tls', "its certificate is not valid yet, or this computer's clock is behind"],
  [/ALTNAME|^UND_ERR_PRX_TLS/, 'tls', 'its certificate is for another name'],
  [/SELF_SIGNED/, 'tls', 'its certificate is signed by itself, or by an unknown authority'],
  [MISSING_ISSUER, 'tls', 'its certificate leads to no known authority'],
  [/WRONG_VERSION_NUMBER|PACKET_LENGTH_TOO_LONG/, 'tls', 'the server does not speak HTTPS on this port'],
  [
    /PROTOCOL_VERSION|UNSUPPORTED_PROTOCOL|LEGACY|TOO_SMALL|TOO_WEAK/,
    'tls',
    'its encryption is too old to be safe',
  ],
  [/TLS|SSL|^EPROTO/, 'tls', 'the secure connection could not be set up'],
  [/CERT|SIGNATURE|^INVALID_(CA|PURPOSE)|^PATH_LENGTH/, 'tls', 'its certificate is not valid'],
  [/^UND_ERR_HEADERS_OVERFLOW/, 'bad-answer', `its headers are over ${MAX_HEAD_BYTES / 1024} KB`],
  [/^HPE_|^HTTPParserError/, 'bad-answer', 'the answer is not valid HTTP'],
  [/^(Z_|ERR__ERROR_)/, 'bad-answer', 'the packed body is damaged'],
];

export function failureOf(error: unknown): Failure {
  if (error instanceof FetchError) return error.failure;
  const code = codeOf(error) ?? (error instanceof Error ? error.name : '');
  const message = messageOf(error).split('\n')[0] || code;
  if (code === PRIVATE_ADDRESS_CODE) return { cause: 'private-address', detail: message };
  if (message.includes('(407)'))
    return { cause: 'unreachable', detail: 'the proxy wants a name and password' };
  const plain = PLAIN_CAUSES.find(([pattern]) => pattern.test(code));
  if (plain) return { cause: plain[1], detail: plain[2] };
  const [, cause = 'connection-lost', meaning = 'the connection broke'] =
    CAUSES_BY_CODE.find(([pattern]) => pattern.test(code)) ?? [];
  return { cause, detail: `${meaning} (${message})` };
}

export function failureOfStatus(status: number): Failure {
  const detail = `the server answered ${status}`;
  if (status === 404 || status === 410) return { cause: 'not-found', detail };
  if (status === 429) return { cause: 'rate-limited', detail };
  if (status === 511) return { cause: 'server-error', detail: 'your network wants a login first' };
  if (status >= 500) return { cause: 'server-error', detail };
  return { cause: status >= 400 ? 'refused' : 'bad-answer', detail };
}
