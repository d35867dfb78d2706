import { parquetMetadataAsync } from 'hyparquet';
import type { AsyncBuffer, ColumnMetaData, FileMetaData, SchemaElement } from 'hyparquet';
import { sourceProblem } from '../../messages/english.ts';
import { SourceDown } from '../common/reply.ts';
import type { Box } from '../common/box.ts';
import { asUnreadable } from './parquet.ts';

/** What is needed of a file's footer. It is a fraction of the size, and can be kept as JSON. */
export interface Footer {
  schema: SchemaElement[];
  /** The leaves of the columns that are read, such as `names.primary`. */
  leaves: Pick<ColumnMetaData, 'path_in_schema' | 'type'>[];
  groups: RowGroup[];
}

export interface RowGroup {
  rows: number;
  /** Null when the file has no statistics, so that the group may hold anything. */
  box: Box | null;
  /** One for each leaf. */
  chunks: [start: number, length: number, values: number, codec: ColumnMetaData['codec']][];
}

/** These show whether a row is wanted, and are small. */
export const SIFTING_COLUMNS = ['bbox', 'geometry', 'categories', 'taxonomy', 'basic_category'];
export const DETAIL_COLUMNS = [
  'id',
  'names',
  'confidence',
  'operating_status',
  'websites',
  'phones',
  'addresses',
];

/** One of each line. */
const REQUIRED = [
  ['names.primary'],
  ['taxonomy.primary', 'taxonomy.hierarchy', 'categories.primary', 'basic_category'],
  ['id'],
  ['bbox.xmin', 'geometry'],
];

/** Places of every kind that are read for one area or from one file: a fifteenth of the world's. */
export const MOST_ROWS = 5_000_000;

const FIRST_FETCH_BYTES = 64 * 1024;

const pathOf = ({ path_in_schema }: ColumnMetaData): string => path_in_schema.join('.');

export async function readFooter(file: AsyncBuffer): Promise<Footer> {
  const metadata = await parquetMetadataAsync(file, { initialFetchSize: FIRST_FETCH_BYTES }).catch(
    asUnreadable,
  );
  const groups = metadata.row_groups.map(({ num_rows, columns }) => ({
    rows: Number(num_rows),
    leaves: columns.flatMap(({ meta_data }) => meta_data ?? []),
  }));
  const leaves = groups[0]?.leaves ?? [];
  if (groups.length > 0) requireKnownColumns(leaves.map(pathOf));
  // A point's `bbox` is its position, so the larger `geometry` is read only where there is none.
  const hasBbox = leaves.some((leaf) => pathOf(leaf) === 'bbox.xmin');
  const isRead = ({ path_in_schema: [column = ''] }: ColumnMetaData): boolean =>
    column === 'geometry' ? !hasBbox : SIFTING_COLUMNS.includes(column) || DETAIL_COLUMNS.includes(column);
  return {
    schema: metadata.schema,
    leaves: leaves.filter(isRead).map(({ path_in_schema, type }) => ({ path_in_schema, type })),
    groups: groups.map((group) => ({
      rows: group.rows,
      box: boxOf(group.leaves),
      chunks: group.leaves
        .filter(isRead)
        .map((leaf) => [
          Number(leaf.dictionary_page_offset || leaf.data_page_offset),
          Number(leaf.total_compressed_size),
          Number(leaf.num_values),
          leaf.codec,
        ]),
    })),
  };
}

function requireKnownColumns(paths: string[]): void {
  const has = (name: string): boolean => paths.some((path) => `${path}.`.startsWith(`${name}.`));
  const missing = REQUIRED.find((names) => !names.some(has));
  if (!missing) return;
  throw new SourceDown(sourceProblem('unknownSchema', { columns: missing.join(' or ') }));
}

function boxOf(leaves: ColumnMetaData[]): Box | null {
  const edge = (path: string, end: 'min' | 'max'): number => {
    const statistics = leaves.find((leaf) => pathOf(leaf) === path)?.statistics;
    return Number(statistics?.[`${end}_value`] ?? statistics?.[end]);
  };
  const box = {
    west: edge('bbox.xmin', 'min'),
    south: edge('bbox.ymin', 'min'),
    east: edge('bbox.xmax', 'max'),
    north: edge('bbox.ymax', 'max'),
  };
  return Object.values(box).every(Number.isFinite) ? box : null;
}

/** Describes a file that has only this row group, in hyparquet's terms. */
export function metadataOf({ schema, leaves }: Footer, { rows, chunks }: RowGroup): FileMetaData {
  const columns = chunks.map(([start, length, values, codec], at) => ({
    file_offset: 0n,
    meta_data: {
      ...leaves[at]!,
      codec,
      encodings: [],
      num_values: BigInt(values),
      data_page_offset: BigInt(start),
      total_compressed_size: BigInt(length),
      total_uncompressed_size: 0n,
    },
  }));
  const num_rows = BigInt(rows);
  return {
    version: 2,
    schema,
    num_rows,
    row_groups: [{ columns, num_rows, total_byte_size: 0n }],
    metadata_length: 0,
  };
}
