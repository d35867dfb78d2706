import { UserError } from '../../errors.ts';

const MB = 2 ** 20;

/** A register of a whole country, or an export of 150,000 entries, has less. */
export const MOST_FILE_BYTES = 200 * MB;
/** Of a workbook's XML, which takes many times its size to read. */
export const MOST_UNPACKED_BYTES = 100 * MB;
export const MOST_COLUMNS = 5000;

export function checkSize(bytes: number, most = MOST_FILE_BYTES, itHas = 'it has'): void {
  if (bytes <= most) return;
  throw new UserError(
    `${itHas} ${Math.ceil(bytes / MB)} MB, and Noren reads up to ${most / MB} MB: split it`,
  );
}

export function checkColumns(count: number): void {
  if (count > MOST_COLUMNS) throw new UserError(`it has more than ${MOST_COLUMNS} columns`);
}
