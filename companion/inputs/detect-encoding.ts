import { labelToName, TextDecoder } from '@exodus/bytes/encoding.js';
import { analyse } from 'chardet';

const SAMPLE_BYTES = 16_384;
const JAPANESE = ['EUC-JP', 'Shift_JIS'];

const countOf = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** The stretches of the file that are not plain ASCII, since markup only blurs the statistics. */
function sampleOf(bytes: Buffer): string {
  const stretches = bytes.toString('latin1', 0, 1 << 20).split(/[<>\n]/);
  return stretches
    .filter((stretch) => /[\x80-\xff]/.test(stretch))
    .join('\n')
    .slice(0, SAMPLE_BYTES);
}

const decodeSample = (sample: string, encoding: string): string =>
  new TextDecoder(encoding).decode(Buffer.from(sample, 'latin1'));

/** Real pages carry a few broken characters, so some are allowed. */
function isClean(text: string, brokenShare = 1 / 20): boolean {
  return countOf(text, /\ufffd/g) <= countOf(text, /[\u0080-\ufffc]/g) * brokenShare;
}

export const decodesCleanly = (bytes: Buffer, encoding: string): boolean =>
  isClean(decodeSample(sampleOf(bytes), encoding));

/** ı, ş and ğ share their bytes with ý, þ and ð, which come only with Icelandic's or Czech's acute accents. */
export function looksTurkish(bytes: Buffer): boolean {
  const sample = sampleOf(bytes);
  return countOf(sample, /[ýþðÝÞÐ]/g) > countOf(sample, /[áéíóúæ]/g) * 2;
}

/** `declared` is a Japanese encoding that the page names and that fits, though the other may fit better. */
export function detectEncoding(bytes: Buffer, declared?: string): string {
  const sample = sampleOf(bytes);
  // Legacy bytes form valid UTF-8 by chance far less often than this.
  if (isClean(decodeSample(sample, 'UTF-8'), 1 / 3)) return 'UTF-8';
  const japanese = JAPANESE.map((name) => ({ name, text: decodeSample(sample, name) })).filter(({ text }) =>
    isClean(text),
  );
  const withKana = japanese.find(
    ({ text }) => countOf(text, /[ぁ-ヶ]/g) > countOf(text, /[\u0080-\ufffc]/g) / 10,
  );
  if (withKana ?? declared) return withKana?.name ?? (declared as string);

  const isLatin = countOf(sample, /[\x80-\xff]{4}/g) * 4 < countOf(sample, /[\x80-\xff]/g) / 4;
  if (isLatin && looksTurkish(bytes)) return 'windows-1254';
  const guesses = analyse(Buffer.from(sample, 'latin1'))
    .map(({ name, confidence }) => ({ name: labelToName(name) ?? '', confidence }))
    .filter(({ name }) => name !== '' && !name.startsWith('UTF') && isClean(decodeSample(sample, name)));
  if (isLatin)
    return guesses.find(({ name }) => /^(?:windows-125[024]|ISO-8859-2)$/.test(name))?.name ?? 'windows-1252';
  // A few kanji are too little for statistics.
  const [best] = guesses;
  return (best && best.confidence > 20 ? best.name : japanese[0]?.name) ?? best?.name ?? 'windows-1252';
}
