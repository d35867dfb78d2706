// Learns how common each root is from unlabelled text, by expectation-maximisation: share each word out among
// its readings, count the roots, and repeat with the new counts. Run it with `npx tsx` and NOREN_DATA set.
import { readDataLines } from '../../bench/data.ts';
import { spacedWords } from '../../core/language/common/spelling.ts';
import { parsesAsWritten } from '../../core/language/tr/analyzer.ts';
import { openLexicon, packLexicon, type Lexicon } from '../../core/language/tr/lexicon.ts';
import type { Parse } from '../../core/language/tr/parses.ts';
import { dictionaryLines, readEntries } from './dictionary.ts';
import { priorKey, weighRoots, writePriors, type Priors } from './priors.ts';

const ROUNDS = 3;

/** News, and for everyday words the corrected side of the dictionary's list of misspellings. */
function countWords(): Map<string, number> {
  const articles = readDataLines<{ text: string; split: string }>('topics', 'ttc3600.jsonl');
  const news = articles.filter(({ split }) => split === 'train').flatMap(({ text }) => spacedWords(text));
  const everyday = dictionaryLines('turkish_misspellings.txt').flatMap((line) => line.slice(1));
  const counts = new Map<string, number>();
  for (const word of [...news, ...everyday]) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

/** An apostrophe shows where a name ends: Kayseri'de is no form of kayser. */
function readingsToCount(word: string, lexicon: Lexicon): Parse[] {
  const [start = ''] = word.split("'");
  const readings = parsesAsWritten(start, lexicon);
  // A suffix in n may follow a possessive instead: Bakanlığı'na.
  return start === word || /[ıiuü]'n/.test(word)
    ? readings
    : readings.filter(({ stem }) => stem.text.length === start.length);
}

function estimate(words: Map<string, number>, lexicon: Lexicon): Priors {
  const uses = new Map<string, { all: number; bare: number }>();
  let total = 0;
  for (const [word, count] of words) {
    total += count;
    const readings = readingsToCount(word, lexicon);
    const likelihood = readings.reduce((sum, { cost }) => sum + Math.exp(-cost), 0);
    for (const { stem, cost } of readings) {
      if (!stem.rootClass) continue;
      const key = priorKey(stem.root, stem.rootClass);
      const share = (count * Math.exp(-cost)) / likelihood;
      const { all, bare } = uses.get(key) ?? { all: 0, bare: 0 };
      uses.set(key, { all: all + share, bare: bare + (stem.text.length === word.length ? share : 0) });
    }
  }
  return new Map(
    [...uses].map(([key, { all, bare }]) => [key, { cost: Math.log(total / all), bareShare: bare / all }]),
  );
}

const entries = readEntries();
const words = countWords();
let priors: Priors = new Map();
for (let round = 0; round < ROUNDS; round++) {
  priors = estimate(words, openLexicon(packLexicon(weighRoots(entries, priors))));
}
writePriors(priors);
