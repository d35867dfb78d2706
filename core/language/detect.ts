import { primaryCode } from './languages.ts';
import { remember } from '../remember.ts';
import { LATIN_LANGUAGES, SCRIPTS } from './signs.ts';

const SLICES = 4;
const SLICE_LENGTH = 400;
/** A character of Chinese, Japanese or Korean says about as much as this many letters. */
const WIDE_SIGN_WEIGHT = 4;
/** How many telling words it takes to overrule what the page declares. */
const DECLARED_WEIGHT = 1.5;

/** The code of the language that `text` is in, or `und`. What the page declares only settles doubt. */
export function detectLanguage(text: string, declared = ''): string {
  const sample = sampleOf(text);
  const claimed = primaryCode(declared);
  return byScript(sample, claimed) ?? byWords(sample, claimed);
}

/** Slices from all over the text, since a page may open with a menu in another language. */
function sampleOf(text: string): string {
  if (text.length <= SLICES * SLICE_LENGTH) return text;
  const starts = Array.from({ length: SLICES }, (_, slice) => Math.floor((slice * text.length) / SLICES));
  return starts.map((start) => text.slice(start, start + SLICE_LENGTH)).join(' ');
}

const scriptOf = (unit: number): (typeof SCRIPTS)[number] | undefined =>
  SCRIPTS.find((script) => unit >= script[1] && unit <= script[2]);

/** Null when most of the text is in Latin letters. */
function byScript(sample: string, claimed: string): string | null {
  const counts = new Map<string, number>();
  let latin = 0;
  let script: (typeof SCRIPTS)[number] | undefined;
  for (let at = 0; at < sample.length; at++) {
    const unit = sample.charCodeAt(at);
    if (unit > 0x40 && unit < 0x250) latin++;
    if (unit < 0x370) continue;
    // A letter is mostly of the script of the one before.
    if (!script || unit < script[1] || unit > script[2]) script = scriptOf(unit);
    if (script) counts.set(script[0], (counts.get(script[0]) ?? 0) + (unit > 0x3000 ? WIDE_SIGN_WEIGHT : 1));
  }
  const [kana, han] = [counts.get('ja') ?? 0, counts.get('zh') ?? 0];
  // Japanese prose always has kana, but a name or an address may have none.
  if (
    kana > han / 20 ||
    (han < 40 * WIDE_SIGN_WEIGHT && claimed !== 'zh' && (claimed === 'ja' || han < 10 * WIDE_SIGN_WEIGHT))
  ) {
    counts.set('ja', kana + han).delete('zh');
  }
  const [code, count] = highest(counts);
  if (count <= latin) return null;
  return SCRIPTS.find(([name]) => name === code)?.[3]
    ?.split(' ')
    .includes(claimed)
    ? claimed
    : code;
}

const commonWords = LATIN_LANGUAGES.map(([, words]) => new Set(words.split(' ')));

/** A word's one vote is shared among the languages that it could be from. */
const votersOf = remember((word): string[] => {
  const listing = LATIN_LANGUAGES.filter((_, at) => commonWords[at]!.has(word));
  const voters = listing.length > 0 ? listing : LATIN_LANGUAGES.filter(([, , marks]) => marks?.test(word));
  return voters.map(([code]) => code);
});

function byWords(sample: string, claimed: string): string {
  const words =
    sample
      .replaceAll('İ', 'ı')
      .toLowerCase()
      .match(/[a-zß-ə\u1ea0-\u1ef9]+/g) ?? [];
  const votes = new Map<string, number>();
  for (const word of words) {
    const voters = votersOf(word);
    for (const code of voters) votes.set(code, (votes.get(code) ?? 0) + 1 / voters.length);
  }
  if (!claimed) return highest(votes)[0];
  const hasOtherScript = SCRIPTS.some(([code]) => code === claimed) && words.length > 5;
  // A declared language that signs.ts does not list gets no votes, so only a strong rival overrules it.
  const isKnown = LATIN_LANGUAGES.some(([code]) => code === claimed);
  const trust = hasOtherScript ? 0 : DECLARED_WEIGHT + (isKnown ? 0 : words.length / 8);
  return highest(votes.set(claimed, (votes.get(claimed) ?? 0) + trust))[0];
}

function highest(counts: Map<string, number>): [code: string, count: number] {
  let best: [string, number] = ['und', 0];
  for (const entry of counts) if (entry[1] > best[1]) best = entry;
  return best;
}
