import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import type { HeaderMap } from '../net/headers.ts';

/** A page's answer in the form in which it is stored. */
export interface PackedAnswer {
  status: number;
  headers: HeaderMap;
  /** From `packBody`, in base64. */
  packed: string;
}

/** Brotli at its second-fastest setting packs HTML as well as gzip at its fastest, in less than half the time. */
export function packBody(body: Uint8Array): Buffer {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 1, [constants.BROTLI_PARAM_SIZE_HINT]: body.length };
  return brotliCompressSync(body, { params });
}

export const unpackBody = (packed: Uint8Array): Buffer => brotliDecompressSync(packed);
