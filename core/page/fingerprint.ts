import { hash32, hashOn } from '../hash.ts';
import { distinct } from '../lists.ts';

const SIZE = 16;
const LINES_READ = 150;
const SHORTEST_SENTENCE = 10;
/** A short line with a number is an address or a phone, which every page about the place repeats. */
const LONGEST_DETAIL = 70;

/** The look behind comes last: tried at every letter, it would take most of the time. */
const SENTENCE_END = /[。！!?]|\. (?<=\p{L}{4}\. )/u;
const DIGIT = /[\d０-９]/;
const LEFT_OUT = /[\d０-９\s\p{P}]/u;

/** By code unit: 1 if it is left out, 2 if it counts, 0 until it is met. Asking a Unicode class is slow. */
const roles = new Uint8Array(0x10000);

/** Null for a sentence with too few letters. */
function hashOfLetters(sentence: string): number | null {
  let hash = hash32('') | 0;
  let letters = 0;
  for (let at = 0; at < sentence.length; at++) {
    const code = sentence.charCodeAt(at);
    if ((roles[code] ||= LEFT_OUT.test(sentence.charAt(at)) ? 1 : 2) === 1) continue;
    hash = hashOn(hash, code);
    letters++;
  }
  return letters >= SHORTEST_SENTENCE ? hash >>> 8 : null;
}

/** The lowest hashes of a page's sentences. Digits are left out, since a copy may change numbers and prices. */
export function textFingerprint(lines: string[]): number[] {
  const hashes = new Set<number>();
  for (const line of lines.slice(0, LINES_READ)) {
    if (line.length < SHORTEST_SENTENCE) continue;
    for (const sentence of line.slice(0, 600).split(SENTENCE_END)) {
      if (sentence.length <= LONGEST_DETAIL && DIGIT.test(sentence)) continue;
      const hash = hashOfLetters(sentence);
      if (hash !== null) hashes.add(hash);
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
