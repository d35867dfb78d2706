import type { Socket } from 'node:net';
import { Duplex } from 'node:stream';
import { MAX_HEAD_BYTES } from './limits.ts';
import { ChunkMender } from './mend-chunks.ts';
import { CHUNKED, mendHead } from './mend-head.ts';

const BLANK_LINE = /\n\r?\n/;
const HEAD_STEP = 4096;
const INTERIM_STATUS = /^\S+ 1\d\d/;

/** An HTTP/1 connection whose answers have their heads and chunks mended, since undici's parser has no lenient mode. */
export class LenientSocket extends Duplex {
  readonly #socket: Socket;
  /** What has come of a head so far; null within a body. Requests are not pipelined, so each write awaits one. */
  #head: string | null = null;
  #chunks: ChunkMender | null = null;

  constructor(socket: Socket) {
    super({ allowHalfOpen: false });
    this.#socket = socket;
    socket.on('data', (chunk: Buffer) => this.#receive(chunk));
    socket.on('end', () => this.push(null));
    socket.on('error', (error) => this.destroy(error));
    socket.on('close', () => socket.readableEnded || this.destroy());
  }

  ref(): void {
    this.#socket.ref();
  }

  unref(): void {
    this.#socket.unref();
  }

  override _read(): void {
    this.#socket.resume();
  }

  override _write(chunk: Buffer, _: unknown, done: (error?: Error | null) => void): void {
    this.#head ??= '';
    this.#socket.write(chunk, done);
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.#socket.destroy();
    done(error);
  }

  #receive(chunk: Buffer): void {
    if (this.#head === null) return this.#receiveBody(chunk);
    const before = this.#head;
    const overlap = before.slice(-2);
    // A chunk is mostly body, which need not be made a string.
    const text = chunk.toString('latin1', 0, HEAD_STEP);
    const end = BLANK_LINE.exec(overlap + text);
    if (!end) {
      this.#head += text;
      if (this.#head.length > MAX_HEAD_BYTES) this.destroy(parseError('UND_ERR_HEADERS_OVERFLOW'));
      else if (chunk.length > HEAD_STEP) this.#receive(chunk.subarray(HEAD_STEP));
      return;
    }
    const bodyAt = end.index + end[0].length - overlap.length;
    const head = mendHead((before + text.slice(0, bodyAt)).trimStart());
    if (head === null) return void this.destroy(parseError('HPE_INVALID_CONTENT_LENGTH'));
    this.#head = INTERIM_STATUS.test(head) ? '' : null;
    this.#chunks = head.endsWith(`\n${CHUNKED}\r\n\r\n`) ? new ChunkMender() : null;
    // undici takes an unasked-for "100 Continue" as an error, and no interim answer is of any use here.
    if (this.#head === null) this.#pass(Buffer.from(head, 'latin1'));
    if (bodyAt < chunk.length) this.#receive(chunk.subarray(bodyAt));
  }

  #receiveBody(chunk: Buffer): void {
    if (!this.#chunks) this.#pass(chunk);
    else if (!this.#chunks.mend(chunk, (piece) => this.#pass(piece)))
      this.destroy(parseError('HPE_INVALID_CHUNK_SIZE'));
  }

  #pass(chunk: Buffer): void {
    if (!this.push(chunk)) this.#socket.pause();
  }
}

const parseError = (code: string): Error => Object.assign(new Error('the answer cannot be read'), { code });
