import { promisify } from 'node:util';
import zlib from 'node:zlib';
import { codeOf } from '../../core/errors.ts';
import { fetchProblem } from '../../core/messages/english.ts';
import { FetchError } from './failure.ts';

const gunzip = promisify(zlib.gunzip);
const inflate = promisify(zlib.inflate);
const inflateRaw = promisify(zlib.inflateRaw);
const brotli = promisify(zlib.brotliDecompress);

export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

export function tooLarge(maxBytes: number): FetchError {
  return new FetchError('too-large', fetchProblem('largeBody', { size: Math.round(maxBytes / 1024) }));
}

/** Like a browser, this accepts a missing trailer, deflate without its wrapper, and a false `gzip`. */
async function unpackOnce(body: Buffer, coding: string, maxOutputLength: number): Promise<Buffer> {
  const options = { maxOutputLength, finishFlush: zlib.constants.Z_SYNC_FLUSH };
  if (coding.endsWith('gzip')) return isGzip(body) ? gunzip(body, options) : body;
  if (coding === 'deflate') return (((body[0] ?? 0) & 0x0f) === 8 ? inflate : inflateRaw)(body, options);
  if (coding === 'br') return brotli(body, { maxOutputLength });
  if (coding === 'zstd' || coding === 'compress') {
    throw new FetchError('bad-answer', fetchProblem('unknownCoding', { coding }));
  }
  return body;
}

/** Undoes `Content-Encoding`, stopping as soon as the output passes `maxBytes`. */
export async function unpack(body: Buffer, contentEncoding: string, maxBytes: number): Promise<Buffer> {
  const codings = contentEncoding.toLowerCase().match(/[\w-]+/g) ?? [];
  if (codings.length > 3) throw new FetchError('bad-answer', fetchProblem('packedOften'));
  try {
    let result = body;
    for (const coding of codings.reverse()) result = await unpackOnce(result, coding, maxBytes);
    return result;
  } catch (error) {
    throw codeOf(error) === 'ERR_BUFFER_TOO_LARGE' ? tooLarge(maxBytes) : error;
  }
}
