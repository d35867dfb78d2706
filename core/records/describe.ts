import { groupBy } from '../lists.ts';
import { filesText as t, remarkText } from '../messages/files.ts';
import { FIELDS } from '../protocol/columns.ts';
import { oneLine } from './columns/cells.ts';
import { SKIPS, type Remark } from './formats/table.ts';
import type { RecordFile } from './kinds/record-file.ts';

export const MOST_ALIKE = 5;
const MOST_HEADINGS = 40;

export const skippedCount = ({ remarks }: RecordFile): number =>
  remarks.filter(({ code }) => SKIPS.some((skip) => skip === code)).length;

/** What kind of file it is, and how much of it was taken. */
export function describeFile(file: RecordFile): string {
  const [skipped, country] = [skippedCount(file), file.inferredCountry];
  return [
    t(file.kind, { count: file.rows.length }),
    skipped > 0 && t('skipped', { count: skipped }),
    country && t('inferred', { country }),
  ]
    .filter(Boolean)
    .join(' ');
}

/** For the command line. The dashboard shows the columns as a table. */
export function describeColumns({ columns }: RecordFile): string[] {
  const headingsOf = (field: string | null): string[] =>
    columns.filter((column) => column.field === field).map(({ heading }) => `"${oneLine(heading)}"`);
  const taken = FIELDS.filter((field) => headingsOf(field).length > 0);
  const left = headingsOf(null);
  const more = left.length > MOST_HEADINGS ? ` and ${left.length - MOST_HEADINGS} more` : '';
  return [
    taken.length > 0 &&
      `Columns taken: ${taken.map((field) => `${field} = ${headingsOf(field).join(' + ')}`).join(', ')}`,
    left.length > 0 &&
      `Columns left: ${left.slice(0, MOST_HEADINGS).join(', ')}${more}. Take one with --column FIELD=HEADING.`,
  ].filter((line) => line !== false);
}

/** A line for each remark. Past `mostAlike` of one kind, the rest are counted. */
export function describeRemarks(
  { remarks, unit }: Pick<RecordFile, 'remarks' | 'unit'>,
  mostAlike = MOST_ALIKE,
): string[] {
  const describe = ({ code, text = '', line, sheet }: Remark): string => {
    const what = remarkText(code, { text: oneLine(text.slice(0, 80)) });
    if (line === undefined) return what;
    return `${sheet ? `${sheet}, ` : ''}${t(unit, { line: String(line) })}: ${what}`;
  };
  return [...groupBy(remarks, ({ code }) => [code]).values()].flatMap((alike) => [
    ...alike.slice(0, mostAlike).map(describe),
    ...(alike.length > mostAlike ? [t('moreAlike', { count: alike.length - mostAlike })] : []),
  ]);
}
