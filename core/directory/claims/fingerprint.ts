import { hash32 } from '../../hash.ts';
import { domainOf } from '../../sites/site.ts';
import type { CandidateClaim } from './claim.ts';
import { distinct } from '../../lists.ts';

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

const LEAST_SHARED = 2;

/** Whether one may be a copy of the other. Two sites of one name with too little text to compare may be. */
export function mayBeCopied(a: CandidateClaim, b: CandidateClaim): boolean {
  if (a.kind !== 'site' && b.kind !== 'site') return false;
  const [one, other] = [a.facts.fingerprint, b.facts.fingerprint];
  if (Math.min(one.length, other.length) >= LEAST_SHARED) return isSameText(one, other);
  const booksAt = (site: CandidateClaim, engine: CandidateClaim): boolean =>
    site.facts.bookingLinks.some((link) => domainOf(link) === engine.domain);
  return (
    a.name === b.name &&
    !booksAt(a, b) &&
    !booksAt(b, a) &&
    [a, b].every(
      ({ kind, facts }) => kind === 'site' && facts.ownness >= 0.7 && !facts.market && !facts.affiliate,
    )
  );
}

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
