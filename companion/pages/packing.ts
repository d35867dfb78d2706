import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import type { HeaderMap } from '../net/headers.ts';

/** A page's answer in the form in which it is stored. */
export interface PackedAnswer {
  status: number;
  headers: HeaderMap;
  /** From `packBody`. */
  packed: Uint8Array;
}

/** An answer as JSON can hold it, with its body in base64. */
export type InJson<Answer> = Answer extends PackedAnswer
  ? Omit<Answer, 'packed'> & { packed: string }
  : Answer;

export const toJsonForm = <Answer extends PackedAnswer>(answer: Answer): InJson<Answer> =>
  ({ ...answer, packed: Buffer.from(answer.packed).toString('base64') }) as InJson<Answer>;

export const fromJsonForm = <Form extends { packed: string }>(
  form: Form,
): Omit<Form, 'packed'> & { packed: Uint8Array } => ({ ...form, packed: Buffer.from(form.packed, 'base64') });

/** Brotli at its fastest packs HTML to under a quarter, several times as quickly as gzip does. */
export function packBody(body: Uint8Array): Buffer {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 0, [constants.BROTLI_PARAM_SIZE_HINT]: body.length };
  return brotliCompressSync(body, { params });
}

export const unpackBody = (packed: Uint8Array): Buffer => brotliDecompressSync(packed);
