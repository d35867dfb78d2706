import { guessEncoding } from '../../../core/encoding.ts';
import { UserError } from '../../../core/errors.ts';
import { fileProblem } from '../../../core/messages/english.ts';
import { checkSize } from '../../../core/records/formats/limits.ts';
import type { RecordFile, RecordOptions } from '../../../core/records/kinds/record-file.ts';

/** The reader and its libraries are loaded when a file is picked. */
export async function readPickedFile(file: File, options: RecordOptions): Promise<RecordFile> {
  try {
    checkSize(file.size);
    const { readRecordFile } = await import('../../../core/records/read.ts');
    return await readRecordFile(new Uint8Array(await file.arrayBuffer()), { ...options, decode });
  } catch (error) {
    if (error instanceof UserError)
      error.message = fileProblem('cannotRead', { file: file.name, cause: error.message });
    throw error;
  }
}

async function decode(bytes: Uint8Array): Promise<string> {
  const text = new TextDecoder().decode(bytes);
  if (!text.includes('\ufffd') && !text.includes('\0')) return text;
  const { chardet } = await import('jschardet');
  return new TextDecoder(guessEncoding(bytes, chardet)).decode(bytes);
}
