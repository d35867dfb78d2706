import type { AsyncBuffer } from 'hyparquet';
import { distinct } from '../../lists.ts';
import type { Profile } from '../../profiles/profiles.ts';
import type { SourceRecord } from '../../protocol/establishment.ts';
import type { Box } from '../common/box.ts';
import { DETAIL_COLUMNS, metadataOf, SIFTING_COLUMNS, type Footer, type RowGroup } from './footer.ts';
import { readRows } from './parquet.ts';
import { mayCount, positionIn, recordOf } from './rows.ts';

export interface Selection {
  profile: Profile;
  /** Null for everywhere. */
  box: Box | null;
  /** For a place that does not give its own. */
  country: string | null;
}

/** The wanted records of one row group. Names and addresses are fetched only when it has any. */
export async function readRowGroup(
  file: AsyncBuffer,
  footer: Footer,
  group: RowGroup,
  { profile, box, country }: Selection,
): Promise<SourceRecord[]> {
  const metadata = metadataOf(footer, group);
  const present = distinct(footer.leaves.map(({ path_in_schema: [column = ''] }) => column));
  const among = (columns: string[]): string[] => present.filter((column) => columns.includes(column));
  const isInBox = (row: Record<string, unknown>): boolean => {
    if (!box) return true;
    const { lat = NaN, lon = NaN } = positionIn(row) ?? {};
    return lat >= box.south && lat <= box.north && lon >= box.west && lon <= box.east;
  };

  const sifted = await readRows({ file, metadata, columns: among(SIFTING_COLUMNS) });
  const wanted = sifted.flatMap((row, at) => (isInBox(row) && mayCount(row, profile) ? [at] : []));
  const [rowStart] = wanted;
  if (rowStart === undefined) return [];
  const rowEnd = wanted.at(-1)! + 1;
  const details = await readRows({ file, metadata, columns: among(DETAIL_COLUMNS), rowStart, rowEnd });
  return wanted.flatMap(
    (at) => recordOf({ ...sifted[at], ...details[at - rowStart] }, profile, country) ?? [],
  );
}
