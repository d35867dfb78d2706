import { isAscii, isUtf8 } from 'node:buffer';
import { getBOMEncoding, labelToName, TextDecoder } from '@exodus/bytes/encoding.js';
import sniffHtmlEncoding from 'html-encoding-sniffer';
import { decodesCleanly, detectEncoding, looksTurkish } from './detect-encoding.ts';

export interface Decoded {
  text: string;
  /** The WHATWG name. */
  encoding: string;
}

/** Labels in common use that the Encoding Standard does not know. */
const EXTRA_LABELS: Record<string, string> = {
  cp932: 'Shift_JIS',
  'shift-jis': 'Shift_JIS',
  eucjp: 'EUC-JP',
  euc_jp: 'EUC-JP',
  cp936: 'GBK',
  cp949: 'EUC-KR',
  cp950: 'Big5',
};
const WESTERN = 'windows-1252';
const PRESCAN_BYTES = 1024;
const LATE_DECLARATION_BYTES = 32_768;

/** Decodes a page or text file. Declarations are often wrong, so each is checked against the bytes. */
export function decodeBytes(bytes: Uint8Array, contentType?: string | null): Decoded {
  const encoding = encodingOf(
    Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength),
    contentType ?? '',
  );
  return { text: new TextDecoder(encoding).decode(bytes), encoding };
}

function encodingOf(bytes: Buffer, contentType: string): string {
  const marked = nameOf(getBOMEncoding(bytes) ?? undefined) ?? unmarkedUtf16(bytes);
  if (marked) return marked;
  const isPlain = isAscii(bytes);
  // Text in another encoding is almost never valid UTF-8 by chance.
  if (!isPlain && isUtf8(bytes)) return 'UTF-8';
  if (isPlain && (bytes.includes('\x1b$B') || bytes.includes('\x1b$@'))) return 'ISO-2022-JP';

  const declared = [
    nameOf(/charset\s*=\s*["']?([\w.:-]+)/i.exec(contentType)?.[1]),
    declaredInside(bytes),
  ].filter((name): name is string => name !== null && !name.startsWith('UTF-16'));
  if (isPlain) return declared[0] ?? WESTERN;
  // Servers send a Western label by default, so it counts for little.
  const trusted = declared.find((name) => name !== WESTERN && decodesCleanly(bytes, name));
  if (trusted && !/^(?:Shift_JIS|EUC-JP)$/.test(trusted)) return trusted;
  const detected = detectEncoding(bytes, trusted);
  const isLatin = /^(?:windows-125[0247]|ISO-8859-[12]\d?)$/.test(detected);
  return isLatin && declared.includes(WESTERN) && !looksTurkish(bytes) ? WESTERN : detected;
}

function nameOf(label: string | undefined): string | null {
  if (!label) return null;
  const name =
    labelToName(label) ??
    (Object.hasOwn(EXTRA_LABELS, label.toLowerCase()) ? EXTRA_LABELS[label.toLowerCase()] : null);
  return name && name !== 'replacement' ? name : null;
}

/** Spreadsheets can save UTF-16 with no byte order mark; every other byte is then mostly zero. */
function unmarkedUtf16(bytes: Buffer): string | null {
  const head = bytes.subarray(0, 400);
  if (head.length < 8 || !head.includes(0)) return null;
  const zerosAt = (parity: number): number =>
    head.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.max(even, odd) < head.length / 8 || Math.min(even, odd) > head.length / 40) return null;
  return odd > even ? 'UTF-16LE' : 'UTF-16BE';
}

function declaredInside(bytes: Buffer): string | null {
  const sniff = (html: Buffer): string | null => nameOf(sniffHtmlEncoding(html, { defaultEncoding: 'none' }));
  const early = sniff(bytes);
  if (early) return early;
  // The standard's prescan stops early and knows fewer labels than pages use, so look again at each tag.
  const head = bytes
    .toString('latin1', 0, LATE_DECLARATION_BYTES)
    .replace(/<!--[^]*?(?:-->|$)/g, (comment) => ' '.repeat(comment.length));
  for (const { 0: tag, index } of head.matchAll(/<meta\s[^<>]{0,200}charset[^<>]{0,200}>/gi)) {
    const standard = tag.replace(/(?<=charset\s*=\s*["']?)[\w-]+/i, (label) =>
      labelToName(label) ? label : (nameOf(label) ?? label),
    );
    const wasSeen = standard === tag && index + tag.length <= PRESCAN_BYTES;
    const late = wasSeen ? null : sniff(Buffer.from(standard, 'latin1'));
    if (late) return late;
  }
  return nameOf(/^<\?xml[^>]+encoding=["']([\w.:-]+)/.exec(head)?.[1]);
}
