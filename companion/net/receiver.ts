import type { IncomingHttpHeaders } from 'node:http';
import type { Dispatcher } from 'undici';
import { fetchProblem } from '../../core/messages/english.ts';
import { FetchError } from './failure.ts';
import type { HeaderMap } from './headers.ts';
import { SLOWEST_BODY, type Limits } from './limits.ts';
import { tooLarge } from './unpack.ts';

export interface Received {
  status: number;
  headers: HeaderMap;
  body: Buffer;
}

export interface Receiving {
  limits: Limits;
  /** Says from the headers whether the body is of any use. One that is not comes back empty. */
  wantsBody?: (status: number, headers: HeaderMap) => boolean;
  /** Keeps the start of a body that is too large, and does not fail. */
  truncate?: boolean;
  signal?: AbortSignal;
}

/** An unwanted body up to this size is read to its end, which keeps the connection open. */
const DRAIN_BYTES = 64 * 1024;

/** Collects one answer within its limits. undici's stream and fetch layers cost several times as much. */
export class Receiver implements Dispatcher.DispatchHandler {
  readonly #options: Receiving;
  readonly #settle: (outcome: Received | Error) => void;
  readonly #watchdog: NodeJS.Timeout;
  readonly #startedAt = performance.now();
  readonly #chunks: Buffer[] = [];
  readonly #onAbort = (): void => this.#end(new Error('stopped'));
  #controller?: Dispatcher.DispatchController;
  #status = 0;
  #headers: HeaderMap = {};
  #bytes = 0;
  #wanted = true;
  #ended = false;
  #headersAt = Infinity;
  #heardAt = this.#startedAt;

  constructor(options: Receiving, settle: (outcome: Received | Error) => void) {
    this.#options = options;
    this.#settle = settle;
    // `setImmediate` lets sockets be read first, so that a busy process does not take a server for silent.
    const check = (): unknown => setImmediate(() => this.#checkTime());
    this.#watchdog = setInterval(check, Math.min(1000, options.limits.silenceMs / 4));
    options.signal?.addEventListener('abort', this.#onAbort);
  }

  onRequestStart(controller: Dispatcher.DispatchController): void {
    this.#controller = controller;
    if (this.#ended) controller.abort(new Error('stopped'));
  }

  onResponseStart(_: unknown, status: number, headers: IncomingHttpHeaders): void {
    if (status < 200) return;
    this.#status = status;
    this.#headersAt = this.#heardAt = performance.now();
    for (const [name, value = ''] of Object.entries(headers)) {
      this.#headers[name] = typeof value === 'string' ? value : value.join('\n');
    }
    this.#wanted = this.#options.wantsBody?.(status, this.#headers) ?? true;
  }

  onResponseData(_: unknown, chunk: Buffer): void {
    const { limits, truncate } = this.#options;
    this.#heardAt = performance.now();
    this.#bytes += chunk.length;
    if (this.#wanted) this.#chunks.push(chunk);
    if (this.#bytes <= (this.#wanted ? limits.maxBytes : DRAIN_BYTES)) return;
    this.#end(this.#wanted && !truncate ? tooLarge(limits.maxBytes) : null);
  }

  onResponseEnd(): void {
    this.#controller = undefined;
    this.#end(null);
  }

  onResponseError(_: unknown, error: Error): void {
    this.#controller = undefined;
    this.#end(this.#wanted ? error : null);
  }

  #checkTime(): void {
    const { silenceMs, deadlineMs } = this.#options.limits;
    const now = performance.now();
    const bodyMs = now - this.#headersAt;
    const isSilent = now - this.#heardAt > silenceMs;
    const isStillSending = now - this.#heardAt < SLOWEST_BODY.afterMs / 2;
    const isTooSlow =
      bodyMs > SLOWEST_BODY.afterMs && this.#bytes < (bodyMs / 1000) * SLOWEST_BODY.bytesPerSecond;
    if (!this.#wanted) this.#end(null);
    else if (isSilent)
      this.#end(new FetchError('timeout', fetchProblem('silent', { seconds: silenceMs / 1000 })));
    else if (now - this.#startedAt > deadlineMs) {
      this.#end(new FetchError('too-slow', fetchProblem('late', { seconds: deadlineMs / 1000 })));
    } else if (isTooSlow && isStillSending) {
      this.#end(new FetchError('too-slow', fetchProblem('slowBody', { rate: SLOWEST_BODY.bytesPerSecond })));
    }
  }

  #end(error: Error | null): void {
    if (this.#ended) return;
    this.#ended = true;
    clearInterval(this.#watchdog);
    this.#options.signal?.removeEventListener('abort', this.#onAbort);
    this.#controller?.abort(error ?? new Error('the rest is not needed'));
    this.#settle(
      error ?? { status: this.#status, headers: this.#headers, body: Buffer.concat(this.#chunks) },
    );
  }
}
