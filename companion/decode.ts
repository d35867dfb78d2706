import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import { Parser } from 'htmlparser2';

// Both are loaded at first use: they take over 100 ms to start, and UTF-8 needs neither.
const load = createRequire(import.meta.url);
const iconv = (): typeof import('iconv-lite') => load('iconv-lite');
const jschardet = (): typeof import('jschardet') => load('jschardet');

const HEAD_BYTES = 65_536;
const SAMPLE_BYTES = 16_384;

/** The text of a page or a file. Valid UTF-8 is taken as such, whatever it declares. */
export function decodeText(data: Uint8Array, contentType = ''): string {
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.byteLength);
  // UTF-16 (with its zeros) and ISO-2022-JP (with its escapes) can be valid UTF-8 too.
  if (isUtf8(bytes) && !bytes.includes(0) && !bytes.includes('\x1b$')) return new TextDecoder().decode(bytes);
  const encoding = encodingOf(bytes, contentType);
  // Node 20 misreads windows-1252, and iconv-lite lacks ISO-2022-JP.
  return iconv().encodingExists(encoding)
    ? iconv().decode(bytes, encoding)
    : new TextDecoder(encoding).decode(bytes);
}

/** In a browser's order: the byte order mark, the HTTP header, the page's declaration, a guess. */
function encodingOf(bytes: Buffer, contentType: string): string {
  const head = bytes.toString('latin1', 0, HEAD_BYTES);
  if (head.startsWith('\xef\xbb\xbf')) return 'utf-8';
  if (/^(\xff\xfe|\xfe\xff)/.test(head)) return 'utf-16';
  return standardName(charsetIn(contentType)) ?? declared(head) ?? guessed(bytes);
}

const charsetIn = (contentType = ''): string | undefined =>
  /charset\s*=\s*(["']?)([\w.:-]+)\1/i.exec(contentType)?.[2];

/** Not left to jschardet, which disbelieves a declaration as soon as one character is broken. */
function declared(head: string): string | undefined {
  let encoding: string | undefined;
  new Parser({
    onopentag(tag, { charset, content, 'http-equiv': header = '' }) {
      if (tag === 'meta')
        encoding ??= standardName(charset ?? (/^content-type$/i.test(header) ? charsetIn(content) : ''));
    },
  }).end(head);
  encoding ??= standardName(/^<\?xml[^>]+encoding=["']([\w.:-]+)/.exec(head)?.[1]);
  // A declaration that could be read as ASCII is not in UTF-16.
  return encoding?.startsWith('utf-16') ? 'utf-8' : encoding;
}

/** The sample starts near the first byte that is not plain ASCII, which may follow a long script. */
function guessed(bytes: Buffer): string {
  const first = bytes.findIndex((byte) => byte > 0x7f || byte === 0x1b);
  const sample = bytes.subarray(Math.max(0, first - (first % 2) - 200));
  const { detect, EncodingEra } = jschardet().chardet;
  const { encoding } = detect(sample, { maxBytes: SAMPLE_BYTES, encodingEra: EncodingEra.MODERN_WEB });
  return standardName(encoding) ?? 'windows-1252';
}

/** jschardet's names that are no labels on the web. */
const LABELS: Record<string, string> = {
  cp932: 'shift_jis',
  cp949: 'euc-kr',
  cp874: 'windows-874',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
};

/** What a label means on the web, where `iso-8859-1` is windows-1252. */
function standardName(label?: string | null): string | undefined {
  try {
    return label ? new TextDecoder(LABELS[label.toLowerCase()] ?? label).encoding : undefined;
  } catch {
    return undefined;
  }
}
