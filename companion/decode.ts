import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { getEncoding } from 'encoding-sniffer';
import { guessEncoding } from '../core/encoding.ts';

const UNLIKELY = 'x-mac-cyrillic';

/** The text of a page or a file. Valid UTF-8 is taken as such; the rest is read as a browser reads it. */
export const decodeText = (data: Uint8Array, contentType = ''): string => decode(data, contentType).text;

export function decode(data: Uint8Array, contentType = ''): { text: string; encoding: string } {
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.byteLength);
  // UTF-16 (with its zeros) and ISO-2022-JP (with its escapes) can be valid UTF-8 too.
  if (isUtf8(bytes) && !bytes.includes(0) && !bytes.includes('\x1b$'))
    return { text: new TextDecoder().decode(bytes), encoding: 'UTF-8' };
  const label = /charset\s*=\s*["']?([\w.:-]+)/i.exec(contentType)?.[1];
  const sniff = (defaultEncoding: string): string =>
    getEncoding(bytes, { maxBytes: 65_536, transportLayerEncodingLabel: label, defaultEncoding });
  // Guessing is slow, so it waits until a default that hardly any page declares comes back.
  const declared = sniff(UNLIKELY);
  const encoding = declared === UNLIKELY ? sniff(guessEncoding(bytes, jschardet().chardet)) : declared;
  return { text: legacyHookDecode(bytes, encoding), encoding };
}

/** Loaded at first use: it takes 100 ms to start, and UTF-8 does not need it. */
const jschardet = (): typeof import('jschardet') => createRequire(import.meta.url)('jschardet');
