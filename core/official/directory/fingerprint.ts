import { hash32 } from '../../hash.ts';
import { distinct } from './lists.ts';

const SIZE = 16;
const LINES_READ = 150;
const SHORTEST_SENTENCE = 10;

/** The lowest hashes of a page's sentences. Digits are left out, since a copy may change numbers and prices. */
export function textFingerprint(lines: string[]): number[] {
  const hashes = lines
    .slice(0, LINES_READ)
    .flatMap((line) => line.slice(0, 600).split(/[。！!?]|\. /))
    .map((sentence) => sentence.replace(/[\d０-９\s\p{P}]+/gu, ''))
    .filter((sentence) => sentence.length >= SHORTEST_SENTENCE)
    .map((sentence) => hash32(sentence) >>> 8);
  return distinct(hashes)
    .sort((a, b) => a - b)
    .slice(0, SIZE);
}

/** Whether most of the smaller text is in the larger, so that a copy of the home page alone counts too. */
export function isSameText(a: number[], b: number[]): boolean {
  const shared = a.filter((hash) => b.includes(hash)).length;
  return shared >= 2 && shared >= 0.65 * Math.min(a.length, b.length);
}
