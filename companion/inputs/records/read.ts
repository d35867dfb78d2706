import { UserError } from '../../../core/errors.ts';
import { fileProblem } from '../../../core/messages/english.ts';
import { requireCountry } from '../../../core/page/country.ts';
import type { RecordFile, RecordOptions } from '../../../core/records/kinds/record-file.ts';
import { readRecordFile } from '../../../core/records/read.ts';
import { decodeText } from '../../decode.ts';
import { readFileBytes } from '../files.ts';

export function readRecords(bytes: Uint8Array, name: string, options: RecordOptions): Promise<RecordFile> {
  const country = options.country ? requireCountry(options.country) : null;
  return naming(name, () => readRecordFile(bytes, { ...options, country, decode: decodeText }));
}

export const openRecords = async (path: string, options: RecordOptions): Promise<RecordFile> =>
  readRecords(readFileBytes(path, 'records'), path, options);

/** The reader's errors are clauses, which know no file. */
async function naming<Result>(name: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof UserError)
      error.message = fileProblem('cannotRead', { file: name, cause: error.message });
    throw error;
  }
}
