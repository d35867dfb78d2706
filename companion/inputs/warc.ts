import { createReadStream } from 'node:fs';
import { pipeline, type Readable } from 'node:stream';
import { constants, createGunzip, gunzipSync } from 'node:zlib';
import type { WARCRecord } from 'warcio';
import { messageOf } from '../../core/errors.ts';
import { fileProblem } from '../../core/messages/english.ts';
import { cleanUrl } from '../../core/page/url.ts';
import { readFileStart } from './files.ts';
import { isHtml, isSuccess, mayBeHtml, type HeaderMap } from '../net/headers.ts';
import { PAGE_LIMITS } from '../net/limits.ts';
import { isGzip, unpack } from '../net/unpack.ts';
import type { Finding, Findings } from '../../core/sources/common/source.ts';

export function isArchive(path: string): boolean {
  const head = readFileStart(path);
  const start = isGzip(head) ? gunzipSync(head, { finishFlush: constants.Z_SYNC_FLUSH }) : head;
  return /^\s*WARC\/\d/.test(start.toString('latin1', 0, 20));
}

/** zlib reads a file that was compressed whole as well as one that was compressed record by record. */
function unpacked(path: string): Readable {
  const isPacked = isGzip(readFileStart(path, 'archive'));
  const file = createReadStream(path);
  if (!isPacked) return file;
  return pipeline(file, createGunzip({ finishFlush: constants.Z_SYNC_FLUSH }), () => {});
}

/** The HTML pages in a WARC file, read as a stream. What comes before a damaged part is kept. */
export async function* archivedPages(path: string): Findings {
  const { WARCParser } = await import('warcio');
  const stream = unpacked(path);
  try {
    for await (const record of new WARCParser(stream)) {
      const finding = await findingOf(record);
      if (finding) yield finding;
    }
  } catch (error) {
    yield { notice: fileProblem('damagedArchive', { detail: messageOf(error) }) };
  } finally {
    stream.destroy();
  }
}

async function findingOf(record: WARCRecord): Promise<Finding | null> {
  const url = cleanUrl(record.warcTargetURI ?? '');
  const headers = url && headersOfPage(record);
  if (!url || !headers) return null;
  if (record.warcContentLength > PAGE_LIMITS.maxBytes) return { notice: fileProblem('tooLarge', { url }) };
  const { 'content-encoding': packing = '', 'transfer-encoding': transfer = '', ...rest } = headers;
  const { AsyncIterReader } = await import('warcio');
  const { reader } = record;
  const sent = await record.readFully();
  if ('limit' in reader && reader.limit) return { notice: fileProblem('cutShort', { url }) };
  const joined = /chunked/i.test(transfer) ? await new AsyncIterReader([sent], null, true).readFully() : sent;
  try {
    const body = await unpack(Buffer.from(joined), packing, PAGE_LIMITS.maxBytes);
    const fetchedAt = Date.parse(record.warcDate ?? '') || Date.now();
    return isHtml(rest, body) ? { page: { url, headers: rest, body, fetchedAt } } : null;
  } catch (error) {
    return { notice: fileProblem('cannotUnpack', { url, detail: messageOf(error) }) };
  }
}

/** Null for a request, a redirect, a picture and anything else that is no page. */
function headersOfPage(record: WARCRecord): HeaderMap | null {
  const { warcType, httpHeaders } = record;
  const isResponse = warcType === 'response' && httpHeaders && isSuccess(Number(httpHeaders.statusCode));
  if (!isResponse && warcType !== 'resource') return null;
  const headers = isResponse
    ? Object.fromEntries([...httpHeaders.headers].map(([name, value]) => [name.toLowerCase(), value]))
    : { 'content-type': record.warcContentType ?? '' };
  return mayBeHtml(headers) ? headers : null;
}
