import type { PageFormat } from '../../core/protocol/crawl.ts';
import { CSV_BOM, csvLine } from '../../core/csv.ts';
import { printableJson } from '../../core/printable.ts';
import { summaryOf, type StoredPage } from './read.ts';
import { warcInfo, warcResponse } from './warc.ts';

/** The `format` field of each JSON line and CSV row. */
const FORMAT_VERSION = 1;

const CSV_COLUMNS = [
  'url',
  'title',
  'status',
  'fetchedAt',
  'bytes',
  'language',
  'verdict',
  'name',
  'className',
  'score',
  'duplicateOf',
  'noindex',
  'format',
  'model',
  'unlike',
] as const;

export interface PageWriter {
  fileName: string;
  mediaType: string;
  opening(): Chunk;
  record(page: StoredPage): Chunk;
}

type Chunk = string | Promise<Uint8Array>;

function fieldsOf(page: StoredPage): Record<(typeof CSV_COLUMNS)[number], string | number | boolean | null> {
  return { ...summaryOf(page), fetchedAt: new Date(page.fetchedAt).toISOString(), format: FORMAT_VERSION };
}

export function pageWriter(format: PageFormat, { html = false, gzip = false } = {}): PageWriter {
  if (format === 'warc') {
    return {
      fileName: gzip ? 'noren-pages.warc.gz' : 'noren-pages.warc',
      mediaType: gzip ? 'application/gzip' : 'application/warc',
      opening: () => warcInfo(gzip),
      record: (page) => warcResponse(page, gzip),
    };
  }
  if (format === 'csv') {
    return {
      fileName: 'noren-pages.csv',
      mediaType: 'text/csv',
      opening: () => CSV_BOM + csvLine([...CSV_COLUMNS]),
      record(page) {
        const fields = fieldsOf(page);
        return csvLine(CSV_COLUMNS.map((column) => fields[column]));
      },
    };
  }
  return {
    fileName: 'noren-pages.jsonl',
    mediaType: 'application/x-ndjson',
    opening: () => '',
    record: (page) =>
      printableJson(`${JSON.stringify({ ...fieldsOf(page), html: html ? page.html() : undefined })}\n`),
  };
}

/** The records of as many pages as fit one API answer, and the last page's id if more may follow. */
export async function exportPart(
  writer: PageWriter,
  pages: Iterable<StoredPage>,
  isFirst: boolean,
): Promise<{ bytes: Buffer; next: number | null }> {
  const chunks = isFirst ? [Buffer.from(await writer.opening())] : [];
  let size = 0;
  for (const page of pages) {
    const chunk = Buffer.from(await writer.record(page));
    chunks.push(chunk);
    size += chunk.length;
    if (size > 2 ** 21) return { bytes: Buffer.concat(chunks), next: page.id };
  }
  return { bytes: Buffer.concat(chunks), next: null };
}
