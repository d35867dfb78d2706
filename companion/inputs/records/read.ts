import { statSync } from 'node:fs';
import { UserError } from '../../../core/errors.ts';
import { requireCountry } from '../../../core/page/country.ts';
import { checkSize } from '../../../core/records/formats/limits.ts';
import type { RecordFile, RecordOptions } from '../../../core/records/kinds/record-file.ts';
import { readRecordFile } from '../../../core/records/read.ts';
import { decodeText } from '../../decode.ts';
import { readFileBytes } from '../files.ts';
import { kindOf } from '../open.ts';

export function readRecords(bytes: Uint8Array, name: string, options: RecordOptions): Promise<RecordFile> {
  const country = options.country ? requireCountry(options.country) : null;
  return naming(name, () => readRecordFile(bytes, { ...options, country, decode: decodeText }));
}

export const openRecords = async (path: string, options: RecordOptions): Promise<RecordFile> =>
  readRecords(await recordBytes(path), path, options);

/** A file that is too large is refused unread. */
export async function recordBytes(path: string): Promise<Buffer> {
  if (kindOf(path) === 'file') await naming(path, () => checkSize(statSync(path).size));
  return readFileBytes(path);
}

/** The reader's errors are clauses, which know no file. */
async function naming<Result>(name: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof UserError) error.message = `Cannot read ${name}: ${error.message}.`;
    throw error;
  }
}
