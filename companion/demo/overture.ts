import type { IncomingMessage, ServerResponse } from 'node:http';
import { parquetWriteBuffer, type ParquetWriteOptions } from 'hyparquet-writer';

/** A place, as a row of Overture's files. What is left out is null. */
export interface PlaceRow {
  id: string;
  bbox: { xmin: number; xmax: number; ymin: number; ymax: number };
  [column: string]: unknown;
}

export interface PlacesFile {
  bytes: Uint8Array;
  bbox: PlaceRow['bbox'];
}

type SchemaElement = NonNullable<ParquetWriteOptions['schema']>[number];
type Column = (name: string) => SchemaElement[];

const leaf =
  (element: Omit<SchemaElement, 'name'>): Column =>
  (name) => [{ name, repetition_type: 'OPTIONAL', ...element }];

const struct =
  (fields: Record<string, Column>, element: Omit<SchemaElement, 'name'> = {}): Column =>
  (name) => [
    { name, repetition_type: 'OPTIONAL', num_children: Object.keys(fields).length, ...element },
    ...Object.entries(fields).flatMap(([field, column]) => column(field)),
  ];

const repeated = (fields: Record<string, Column>): Column => struct(fields, { repetition_type: 'REPEATED' });
const list = (element: Column): Column => struct({ list: repeated({ element }) }, { converted_type: 'LIST' });
const text = leaf({ type: 'BYTE_ARRAY', converted_type: 'UTF8' });
const key = leaf({ type: 'BYTE_ARRAY', converted_type: 'UTF8', repetition_type: 'REQUIRED' });
const float = leaf({ type: 'FLOAT' });
const double = leaf({ type: 'DOUBLE' });

/** In the order of Overture's own files. */
const PLACE_COLUMNS = {
  id: text,
  geometry: leaf({ type: 'BYTE_ARRAY' }),
  bbox: struct({ xmin: float, xmax: float, ymin: float, ymax: float }),
  sources: list(struct({ dataset: text, record_id: text, update_time: text })),
  names: struct({
    primary: text,
    common: struct({ key_value: repeated({ key, value: text }) }, { converted_type: 'MAP' }),
  }),
  categories: struct({ primary: text, alternate: list(text) }),
  basic_category: text,
  taxonomy: struct({ primary: text, hierarchy: list(text), alternates: list(text) }),
  confidence: double,
  websites: list(text),
  socials: list(text),
  phones: list(text),
  addresses: list(struct({ freeform: text, locality: text, postcode: text, region: text, country: text })),
  operating_status: text,
};

const INDEX_COLUMNS = {
  collection: text,
  bbox: struct({ xmin: double, ymin: double, xmax: double, ymax: double }),
  assets: struct({ aws: struct({ href: text }) }),
};

export const pointAt = (lat: number, lon: number): PlaceRow['bbox'] => ({
  xmin: lon,
  xmax: lon,
  ymin: lat,
  ymax: lat,
});

/** The schema and data of the columns that any row has. */
function tableOf(
  columns: Record<string, Column>,
  rows: Record<string, unknown>[],
): Required<Pick<ParquetWriteOptions, 'schema' | 'columnData'>> {
  const used = Object.entries(columns).filter(([name]) => rows.some((row) => name in row));
  return {
    schema: [{ name: 'root', num_children: used.length }, ...used.flatMap(([name, column]) => column(name))],
    columnData: used.map(([name]) => ({ name, data: rows.map((row) => row[name] ?? null) })),
  };
}

export const placesTable = (rows: PlaceRow[]): ReturnType<typeof tableOf> => tableOf(PLACE_COLUMNS, rows);

export function placesFile(rows: PlaceRow[], options: Partial<ParquetWriteOptions> = {}): PlacesFile {
  const edge = (name: keyof PlaceRow['bbox'], pick: typeof Math.min): number =>
    rows.map(({ bbox }) => bbox[name]).reduce((a, b) => pick(a, b));
  const { min, max } = Math;
  return {
    bytes: new Uint8Array(parquetWriteBuffer({ ...placesTable(rows), ...options })),
    bbox: {
      xmin: edge('xmin', min),
      xmax: edge('xmax', max),
      ymin: edge('ymin', min),
      ymax: edge('ymax', max),
    },
  };
}

/** A catalogue of one release and its files, by path from the catalogue's folder. Every link is relative. */
export function overtureRelease(release: string, files: PlacesFile[]): Map<string, Uint8Array> {
  const json = (value: object): Uint8Array =>
    Buffer.from(JSON.stringify({ stac_version: '1.1.0', ...value }));
  const catalogue = (rel: string, hrefs: string[], more = {}): Uint8Array =>
    json({ ...more, links: hrefs.map((href) => ({ rel, href })) });
  const parts = files.map((file, at) => {
    const id = String(at).padStart(5, '0');
    return { ...file, id, path: `release/${release}/theme=places/type=place/part-${id}.parquet` };
  });
  const index = parts.map(({ bbox, path }) => ({
    collection: 'place',
    bbox,
    assets: { aws: { href: `../${path}` } },
  }));
  return new Map([
    ['catalog.json', catalogue('child', [`./${release}/catalog.json`], { latest: release })],
    [`${release}/catalog.json`, catalogue('child', ['./places/catalog.json'])],
    [`${release}/collections.parquet`, new Uint8Array(parquetWriteBuffer(tableOf(INDEX_COLUMNS, index)))],
    [`${release}/places/catalog.json`, catalogue('child', ['./place/collection.json'])],
    [
      `${release}/places/place/collection.json`,
      catalogue(
        'item',
        parts.map(({ id }) => `./${id}/${id}.json`),
      ),
    ],
    ...parts.flatMap(({ id, path, bytes, bbox: { xmin, ymin, xmax, ymax } }): [string, Uint8Array][] => [
      [path, bytes],
      [
        `${release}/places/place/${id}/${id}.json`,
        json({ id, bbox: [xmin, ymin, xmax, ymax], assets: { aws: { href: `../../../../${path}` } } }),
      ],
    ]),
  ]);
}

/** Answers with the bytes, or with the range of them that was asked for. Returns how many it sent. */
export function sendBytes(
  bytes: Uint8Array,
  { headers }: Pick<IncomingMessage, 'headers'>,
  response: ServerResponse,
): number {
  const range = /^bytes=(\d+)-(\d+)$/.exec(headers.range ?? '');
  const start = Number(range?.[1] ?? 0);
  const part = range ? bytes.subarray(start, Number(range[2]) + 1) : bytes;
  response.writeHead(range ? 206 : 200, {
    'content-length': part.length,
    ...(range && { 'content-range': `bytes ${start}-${start + part.length - 1}/${bytes.length}` }),
  });
  response.end(part);
  return part.length;
}
