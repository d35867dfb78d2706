import { UserError } from '../../errors.ts';
import { fileProblem } from '../../messages/english.ts';

const MB = 2 ** 20;

/** A register of a whole country, or an export of 150,000 entries, has less. */
export const MOST_FILE_BYTES = 200 * MB;
/** Of a workbook's XML, which takes many times its size to read. */
export const MOST_UNPACKED_BYTES = 100 * MB;
export const MOST_COLUMNS = 5000;

export function checkSize(
  bytes: number,
  most = MOST_FILE_BYTES,
  problem: 'large' | 'largeUnpacked' = 'large',
): void {
  if (bytes > most)
    throw new UserError(fileProblem(problem, { size: Math.ceil(bytes / MB), most: most / MB }));
}

export function checkColumns(count: number): void {
  if (count > MOST_COLUMNS) throw new UserError(fileProblem('manyColumns', { count: MOST_COLUMNS }));
}
