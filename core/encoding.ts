/** jschardet's `chardet`. It is large, so each side loads it only for text that is not UTF-8. */
interface Detector<Era> {
  detect(bytes: Uint8Array, options: { maxBytes: number; encodingEra: Era }): { encoding: string | null };
  EncodingEra: { MODERN_WEB: Era };
}

/** jschardet's names that are no labels on the web. */
const LABELS: Record<string, string> = {
  CP932: 'shift_jis',
  CP949: 'euc-kr',
  CP874: 'windows-874',
  'UTF-8-SIG': 'utf-8',
};

/** The sample starts near the first byte that is not plain ASCII, which may follow a long script. */
export function guessEncoding<Era>(bytes: Uint8Array, { detect, EncodingEra }: Detector<Era>): string {
  const first = bytes.findIndex((byte) => byte > 0x7f || byte === 0x1b);
  const sample = bytes.subarray(Math.max(0, first - (first % 2) - 200));
  const name =
    detect(sample, { maxBytes: 8192, encodingEra: EncodingEra.MODERN_WEB }).encoding ?? 'windows-1252';
  return LABELS[name.toUpperCase()] ?? name.replace(/-(?=[bl]e$)/i, '');
}
