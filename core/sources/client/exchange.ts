import { messageOf, UserError } from '../../errors.ts';
import { sourceProblem } from '../../messages/english.ts';
import { onAbort } from './on-abort.ts';

export interface FetchOptions {
  method: 'GET' | 'POST';
  headers: Record<string, string>;
  body?: string;
  credentials: 'omit';
  signal: AbortSignal;
}

export interface FetchAnswer {
  status: number;
  /** After redirects. */
  url: string;
  headers: { forEach(take: (value: string, name: string) => void): void };
  body: { getReader(): { read(): Promise<{ value?: Uint8Array }> } } | null;
}

/** As much of the standard `fetch` as the sources use. */
export type Fetch = (url: string, options: FetchOptions) => Promise<FetchAnswer>;

export interface Request extends Pick<FetchOptions, 'headers' | 'body'> {
  url: string;
  maxBytes: number;
}

export interface Answer {
  status: number;
  url: string;
  /** By lower-case name. */
  headers: Record<string, string | undefined>;
  /** Null when it is over `maxBytes`, and was left unread. */
  bytes: Uint8Array | null;
}

export class TimedOut extends UserError {}

/** One request and its answer, of any status. When none comes, it throws the cause as a clause. */
export async function exchange(
  fetch: Fetch,
  { url, headers, body, maxBytes }: Request,
  { silenceMs, signal }: { silenceMs: number; signal?: AbortSignal },
): Promise<Answer> {
  signal?.throwIfAborted();
  const connection = new AbortController();
  const hangUp = (): void => connection.abort();
  const stopWaiting = onAbort(signal, hangUp);
  let watchdog = setTimeout(hangUp, silenceMs);
  const onHeard = (): void => {
    clearTimeout(watchdog);
    watchdog = setTimeout(hangUp, silenceMs);
  };
  try {
    const method = body === undefined ? 'GET' : 'POST';
    const answer = await fetch(url, {
      method,
      headers,
      body,
      credentials: 'omit',
      signal: connection.signal,
    });
    const received: Answer['headers'] = {};
    answer.headers.forEach((value, name) => (received[name] = value));
    const bytes =
      Number(received['content-length']) > maxBytes ? null : await bodyOf(answer, maxBytes, onHeard);
    if (!bytes) hangUp();
    return { status: answer.status, url: answer.url || url, headers: received, bytes };
  } catch (error) {
    signal?.throwIfAborted();
    if (connection.signal.aborted) throw new TimedOut(sourceProblem('late', { seconds: silenceMs / 1000 }));
    throw new UserError(
      sourceProblem('unreachable', {
        host: URL.canParse(url) ? new URL(url).host : url,
        cause: messageOf(error),
      }),
    );
  } finally {
    clearTimeout(watchdog);
    stopWaiting();
  }
}

async function bodyOf(
  { body }: FetchAnswer,
  maxBytes: number,
  onHeard: () => void,
): Promise<Uint8Array | null> {
  const reader = body?.getReader();
  const chunks: [chunk: Uint8Array, start: number][] = [];
  let length = 0;
  for (let chunk; (chunk = (await reader?.read())?.value);) {
    onHeard();
    chunks.push([chunk, length]);
    length += chunk.length;
    if (length > maxBytes) return null;
  }
  const bytes = new Uint8Array(length);
  for (const [chunk, start] of chunks) bytes.set(chunk, start);
  return bytes;
}
