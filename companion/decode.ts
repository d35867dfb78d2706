import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { getEncoding } from 'encoding-sniffer';

/** jschardet's names that are no labels on the web. */
const LABELS: Record<string, string> = { CP932: 'shift_jis', CP949: 'euc-kr', CP874: 'windows-874' };

/** The text of a page or a file. Valid UTF-8 is taken as such; the rest is read as a browser reads it. */
export const decodeText = (data: Uint8Array, contentType = ''): string => decode(data, contentType).text;

export function decode(data: Uint8Array, contentType = ''): { text: string; encoding: string } {
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.byteLength);
  // UTF-16 (with its zeros) and ISO-2022-JP (with its escapes) can be valid UTF-8 too.
  if (isUtf8(bytes) && !bytes.includes(0) && !bytes.includes('\x1b$'))
    return { text: new TextDecoder().decode(bytes), encoding: 'UTF-8' };
  const encoding = getEncoding(bytes, {
    maxBytes: 65_536,
    transportLayerEncodingLabel: /charset\s*=\s*["']?([\w.:-]+)/i.exec(contentType)?.[1],
    defaultEncoding: guess(bytes),
  });
  return { text: legacyHookDecode(bytes, encoding), encoding };
}

/** The sample starts near the first byte that is not plain ASCII, which may follow a long script. */
function guess(bytes: Buffer): string {
  // Loaded at first use: it takes 100 ms to start, and UTF-8 does not need it.
  const { detect, EncodingEra } = (createRequire(import.meta.url)('jschardet') as typeof import('jschardet'))
    .chardet;
  const first = bytes.findIndex((byte) => byte > 0x7f || byte === 0x1b);
  const sample = bytes.subarray(Math.max(0, first - (first % 2) - 200));
  const name =
    detect(sample, { maxBytes: 8192, encodingEra: EncodingEra.MODERN_WEB }).encoding ?? 'windows-1252';
  return LABELS[name.toUpperCase()] ?? name.replace(/-(?=[bl]e$)/i, '');
}
