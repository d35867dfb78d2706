import { hash32 } from '../hash.ts';
import { distinct } from '../lists.ts';

const SIZE = 16;
const LINES_READ = 150;
const SHORTEST_SENTENCE = 10;
/** A short line with a number is an address or a phone, which every page about the place repeats. */
const LONGEST_DETAIL = 70;

/** The look behind comes last: tried at every letter, it would take most of the time. */
const SENTENCE_END = /[。！!?]|\. (?<=\p{L}{4}\. )/u;
const DIGIT = /[\d０-９]/;
const LEFT_OUT = /[\d０-９\s\p{P}]+/gu;

/** The lowest hashes of a page's sentences. Digits are left out, since a copy may change numbers and prices. */
export function textFingerprint(lines: string[]): number[] {
  const hashes = new Set<number>();
  for (const line of lines.slice(0, LINES_READ)) {
    if (line.length < SHORTEST_SENTENCE) continue;
    for (const sentence of line.slice(0, 600).split(SENTENCE_END)) {
      if (sentence.length <= LONGEST_DETAIL && DIGIT.test(sentence)) continue;
      const letters = sentence.replace(LEFT_OUT, '');
      if (letters.length >= SHORTEST_SENTENCE) hashes.add(hash32(letters) >>> 8);
    }
  }
  return [...Uint32Array.from(hashes).sort().subarray(0, SIZE)];
}

export const mergeFingerprints = (fingerprints: number[][]): number[] =>
  distinct(fingerprints.flat()).sort((a, b) => a - b);

export const LEAST_SHARED = 2;

/** Whether most of the smaller text is in the larger, so that a copy of the home page alone counts too. */
export function isSameText(a: number[], b: number[]): boolean {
  let shared = 0;
  for (let [inA, inB] = [0, 0]; inA < a.length && inB < b.length;) {
    const order = (a[inA] ?? 0) - (b[inB] ?? 0);
    if (order === 0) shared++;
    if (order <= 0) inA++;
    if (order >= 0) inB++;
  }
  return shared >= LEAST_SHARED && shared >= 0.65 * Math.min(a.length, b.length);
}
