import { decompress } from 'fzstd';
import { parquetReadObjects, type AsyncBuffer, type ParquetReadOptions } from 'hyparquet';
import { messageOf, UserError } from '../../errors.ts';
import { sourceProblem } from '../../messages/english.ts';

/** Snappy is built into hyparquet. Both are plain JavaScript, since the extension may not run WebAssembly. */
const compressors = {
  ZSTD: (bytes: Uint8Array, length: number) => decompress(bytes, new Uint8Array(length)),
};

export const fileInMemory = (bytes: Uint8Array): AsyncBuffer => ({
  byteLength: bytes.length,
  slice: (start, end) => new Uint8Array(bytes.subarray(start, end)).buffer,
});

export const readRows = (
  options: Omit<ParquetReadOptions, 'onComplete'>,
): Promise<Record<string, unknown>[]> => parquetReadObjects({ ...options, compressors }).catch(asUnreadable);

/** A failure to get the bytes names its own cause. Any other is the file's. */
export function asUnreadable(error: unknown): never {
  throw error instanceof UserError
    ? error
    : new UserError(sourceProblem('badParquet', { detail: messageOf(error) }));
}
