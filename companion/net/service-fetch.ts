import { MOST_ANSWER_MB } from '../../core/sources/client/client.ts';
import type { FetchAnswer, FetchOptions } from '../../core/sources/client/exchange.ts';
import { follow } from './follow.ts';
import { userAgent } from './headers.ts';

/** The sources' client gives up on a silent service before this does. */
const LIMITS = { maxBytes: MOST_ANSWER_MB * 2 ** 20, silenceMs: 180_000, deadlineMs: 180_000 };

/** `fetch` for the sources, through the proxy and with Noren's User-Agent. `contact` is the setting. */
export async function serviceFetch(
  url: string,
  { method, headers, body, signal }: FetchOptions,
  { contact, allowPrivate }: { contact: string; allowPrivate: boolean },
): Promise<FetchAnswer & { isPrivate: boolean }> {
  const answer = await follow(url, {
    allowPrivate,
    method,
    body,
    signal,
    // A range counts the bytes as they are sent.
    headers: {
      'user-agent': userAgent(contact),
      ...(headers.range && { 'accept-encoding': 'identity' }),
      ...headers,
    },
    limits: LIMITS,
    wantsBody: (_, received) => !(Number(received['content-length']) > LIMITS.maxBytes),
  });
  if ('cause' in answer) throw new Error(answer.detail);
  return {
    ...answer,
    headers: new Map(Object.entries(answer.headers)),
    body: new Blob([answer.body as Uint8Array<ArrayBuffer>]).stream(),
  };
}
