/** Intl.Segmenter's time grows faster than its input, so it gets a long run piece by piece. */
const LONGEST_PIECE = 200;

let segmenter: Intl.Segmenter | undefined;

/** Splits a run of letters that has no spaces, by the platform's dictionaries. */
export function segment(run: string): string[] {
  segmenter ??= new Intl.Segmenter('ja', { granularity: 'word' });
  const words: string[] = [];
  for (let at = 0; at < run.length;) {
    const piece = run.slice(at, at + LONGEST_PIECE);
    const parts = Array.from(segmenter.segment(piece), (part) => part.segment);
    // The cut may have fallen inside the last word, so the next piece starts with it.
    const carried = at + piece.length < run.length && parts.length > 1 ? parts.pop()! : '';
    words.push(...parts);
    at += piece.length - carried.length;
  }
  return words;
}
