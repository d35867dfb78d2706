import { STATUS_CODES } from 'node:http';
import { gzipSync } from 'node:zlib';
import type { WARCRecord } from 'warcio';
import { version } from '../paths.ts';
import type { StoredPage } from './read.ts';

const warcVersion = 'WARC/1.1';

async function serialise(record: WARCRecord, gzip: boolean): Promise<Uint8Array> {
  const { WARCSerializer } = await import('warcio');
  const bytes = await WARCSerializer.serialize(record, { gzip: false });
  return gzip ? gzipSync(bytes) : bytes;
}

export async function warcInfo(gzip: boolean): Promise<Uint8Array> {
  const { WARCRecord } = await import('warcio');
  const info = { software: `Noren/${version}`, format: 'WARC File Format 1.1', robots: 'obey' };
  return serialise(WARCRecord.createWARCInfo({ warcVersion }, info), gzip);
}

/** The body is the page's own bytes, without the compression that it travelled in. */
export async function warcResponse(
  { url, status, fetchedAt, answer }: StoredPage,
  gzip: boolean,
): Promise<Uint8Array> {
  const { WARCRecord } = await import('warcio');
  const { headers, body } = answer();
  const joined = Object.entries(headers).map(
    ([name, value]) => [name, value.replaceAll('\n', ', ')] as const,
  );
  const options = {
    url,
    warcVersion,
    type: 'response',
    date: new Date(fetchedAt).toISOString(),
    statusline: `HTTP/1.1 ${status} ${STATUS_CODES[status] ?? 'OK'}`,
    httpHeaders: { ...Object.fromEntries(joined), 'content-length': String(body.length) },
  } as const;
  return serialise(WARCRecord.create(options, [body]), gzip);
}
