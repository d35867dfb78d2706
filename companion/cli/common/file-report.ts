import { describeColumns, describeFile, describeRemarks } from '../../../core/records/describe.ts';
import type { RecordFile } from '../../../core/records/kinds/record-file.ts';
import { note } from './output.ts';

/** Tells how a file was read, and what was left of it. */
export function noteReading(path: string, file: RecordFile, verbose = false): void {
  note(`${path}: ${describeFile(file)}`);
  for (const line of describeColumns(file)) note(line);
  const [shown, all] = [verbose ? Infinity : undefined, Infinity].map((most) => describeRemarks(file, most));
  for (const line of shown ?? []) note(`  ${line}`);
  if (shown?.join() !== all?.join()) note('--verbose lists them all.');
}
