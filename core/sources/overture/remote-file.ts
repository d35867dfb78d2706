import type { AsyncBuffer } from 'hyparquet';
import { UserError } from '../../errors.ts';
import { sourceProblem } from '../../messages/english.ts';
import { MOST_ANSWER_MB, type ServiceClient } from '../client/client.ts';
import type { Answer } from '../client/exchange.ts';
import { errorOfStatus, SourceDown } from '../common/reply.ts';
import { fileInMemory } from './parquet.ts';

/** A release's files are deleted after 60 days. */
export class FileGone extends SourceDown {}

export const download = (client: ServiceClient, url: string, headers = {}): Promise<Answer> =>
  client.send({ url, headers, maxBytes: MOST_ANSWER_MB * 2 ** 20 });

/** A file that is fetched by byte range, as its parts are asked for. */
export async function openRemoteFile(client: ServiceClient, url: string): Promise<AsyncBuffer> {
  async function fetchRange(start: number, end: number): Promise<Answer & { bytes: Uint8Array }> {
    const answer = await download(client, url, { range: `bytes=${start}-${end - 1}` });
    const { status, bytes } = answer;
    // S3 answers 403 for a file that is not there.
    if ([403, 404, 410].includes(status)) throw new FileGone(sourceProblem('fileGone', { status }));
    if (status !== 200 && status !== 206) throw errorOfStatus(status);
    if (bytes) return { ...answer, bytes };
    throw new SourceDown(sourceProblem('ignoresRange', { size: MOST_ANSWER_MB }));
  }

  const first = await fetchRange(0, 4);
  if (first.status === 200) return fileInMemory(first.bytes);
  const byteLength = Number(/\/(\d+)$/.exec(first.headers['content-range'] ?? '')?.[1]);
  if (!byteLength) throw new SourceDown(sourceProblem('noLength'));
  return {
    byteLength,
    async slice(start, end = byteLength) {
      const { status, headers, bytes } = await fetchRange(start, end);
      if (status === 200 && bytes.length === byteLength) return fileInMemory(bytes).slice(start, end);
      if (bytes.length !== end - start || !headers['content-range']?.startsWith(`bytes ${start}-`)) {
        throw new UserError(sourceProblem('otherBytes'));
      }
      return bytes.buffer as ArrayBuffer;
    },
  };
}
