import { hash32 } from '../hash.ts';
import { distinct } from '../lists.ts';

const SIZE = 16;
const LINES_READ = 150;
const SHORTEST_SENTENCE = 10;
/** A short line with a number is an address or a phone, which every page about the place repeats. */
const LONGEST_DETAIL = 70;

/** The lowest hashes of a page's sentences. Digits are left out, since a copy may change numbers and prices. */
export function textFingerprint(lines: string[]): number[] {
  const hashes = lines
    .slice(0, LINES_READ)
    .flatMap((line) => line.slice(0, 600).split(/[。！!?]|(?<=\p{L}{4})\. /u))
    .filter((sentence) => sentence.length > LONGEST_DETAIL || !/[\d０-９]/.test(sentence))
    .map((sentence) => sentence.replace(/[\d０-９\s\p{P}]+/gu, ''))
    .filter((sentence) => sentence.length >= SHORTEST_SENTENCE)
    .map((sentence) => hash32(sentence) >>> 8);
  return mergeFingerprints([hashes]).slice(0, SIZE);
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
