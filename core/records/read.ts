import * as v from 'valibot';
import { messageOf, UserError } from '../errors.ts';
import { fileProblem } from '../messages/english.ts';
import { OverpassAnswerSchema, trustedElements, withCentres } from '../sources/overpass/elements.ts';
import { tableOfRows } from './columns/header.ts';
import { csvRows } from './formats/csv.ts';
import { tableOfObjects } from './formats/flatten.ts';
import { readHtmlExport } from './formats/html-export.ts';
import { isObject, readJson, type JsonFile } from './formats/json.ts';
import { checkSize } from './formats/limits.ts';
import type { Table } from './formats/table.ts';
import { exportInTable, isExport, readExport } from './kinds/export.ts';
import { elementsOfTable, isMapTable, readMap, type MapRow } from './kinds/map.ts';
import { NoRecords, type RecordFile, type RecordOptions } from './kinds/record-file.ts';
import { readRegister } from './kinds/register.ts';
import { tableOfSheets } from './sheets.ts';

/*
 * bytes -> CSV, workbook or JSON -> table -> a Noren export, OpenStreetMap's data, or a register -> records
 *
 * A file is known by its content, since people name files as they please.
 */

export interface ReadOptions extends RecordOptions {
  /** Finds the encoding, which Node and browsers do with different parts. */
  decode(bytes: Uint8Array): string | Promise<string>;
}

interface BinaryFormat {
  /** Its first bytes, as Latin-1. */
  signature: RegExp;
  /** Imports its library itself, so that no other file pays for it. */
  read(bytes: Uint8Array, options: RecordOptions): Promise<RecordFile>;
}

const BINARY_FORMATS: BinaryFormat[] = [
  {
    signature: /^(PK\p{Cc}{2}|ÐÏ\p{Cc}à)/u,
    async read(bytes, options) {
      const { readWorkbook } = await import('./formats/workbook.ts');
      const sheets = await readWorkbook(bytes);
      const file = recordsOfTable(tableOfSheets(sheets, options.sheet), options);
      return { ...file, sheets: sheets.map(({ name }) => name) };
    },
  },
  {
    signature: /^PAR1\p{Cc}/u,
    read: async (bytes, options) => (await import('./kinds/overture.ts')).readOverture(bytes, options),
  },
];

const REFUSED: [RegExp, string][] = [
  [/^(%PDF|\{\\rtf)/, fileProblem('tableInDocument')],
  [/^[^]{0,1000}\p{Cc}(?<![\t-\r])\p{Cc}(?<![\t-\r])/u, fileProblem('binary')],
  [/^\s*(<\?xml[^>]*>\s*)?<osm\b/, fileProblem('osmXml')],
  [/^\s*<(\?xml|!doctype|html|table|kml)/i, fileProblem('markup')],
];

const formatOf = (bytes: Uint8Array): BinaryFormat | undefined =>
  BINARY_FORMATS.find(({ signature }) => signature.test(String.fromCharCode(...bytes.subarray(0, 8))));

export const isBinary = (bytes: Uint8Array): boolean => formatOf(bytes) !== undefined;

/** The one reader of files of establishments. It throws a `UserError` with a clause that names the cause. */
export async function readRecordFile(bytes: Uint8Array, options: ReadOptions): Promise<RecordFile> {
  checkSize(bytes.length);
  const binary = formatOf(bytes);
  if (binary) return binary.read(bytes, options);
  const text = (await options.decode(bytes)).replace(/^\ufeff+/, '');
  const page = readHtmlExport(text);
  if (page) return readExport(page, options);
  const [, cause] = REFUSED.find(([pattern]) => pattern.test(text)) ?? [];
  if (cause) throw new UserError(cause);
  const json = readJson(text);
  return json ? recordsOfJson(json, options) : recordsOfTable(tableOfRows(csvRows(text)), options);
}

function recordsOfJson(json: JsonFile, options: RecordOptions): RecordFile {
  if (isObject(json.whole) && 'elements' in json.whole && v.is(OverpassAnswerSchema, json.whole)) {
    return readMap(overpassRows(json.whole), json, options);
  }
  // An empty directory exports as an empty list.
  if (json.items.length === 0 || isExport(json)) return readExport(json, options);
  if (json.items.every(({ value }) => typeof value === 'string'))
    throw new NoRecords(fileProblem('noFields'));
  if (!json.items.every(({ value }) => Array.isArray(value)))
    return recordsOfTable(tableOfObjects(json), options);
  const rows = json.items.map(({ line, value }) => ({
    line,
    cells: [value].flat().map((cell) => String(cell ?? '')),
  }));
  return recordsOfTable({ ...tableOfRows(rows), unit: json.unit, remarks: json.remarks }, options);
}

function overpassRows(answer: unknown): MapRow[] {
  try {
    const elements = withCentres(trustedElements(v.parse(OverpassAnswerSchema, answer)));
    return elements.map((element, at) => ({ line: at + 1, element }));
  } catch (error) {
    throw new UserError(messageOf(error));
  }
}

function recordsOfTable(table: Table, options: RecordOptions): RecordFile {
  // Whoever chooses columns means the table to be read by them.
  if (Object.keys(options.columns ?? {}).length > 0) return readRegister(table, options);
  const exported = exportInTable(table);
  if (exported) return readExport(exported, options);
  return isMapTable(table)
    ? readMap(elementsOfTable(table, options.profile), table, options)
    : readRegister(table, options);
}
