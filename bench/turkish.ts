import { readFileSync } from 'node:fs';
import { loadLanguage } from '../core/language/languages.ts';
import { lowerCase } from '../core/language/tr/letters.ts';
import { dataPath } from './data.ts';

/** Shares of running words, from 0 to 1. */
export interface TurkishMeasures {
  roots: number;
  nounOrNot: number;
}

/** Compares the Turkish add-on with a treebank's word list: word, root, part of speech and count. */
export async function measureTurkish(file = 'test.tsv'): Promise<TurkishMeasures> {
  const turkish = await loadLanguage('tr');
  const rows = readFileSync(dataPath('turkish-words', file), 'utf8').trim().split('\n').slice(1);
  let [words, roots, nouns] = [0, 0, 0];
  for (const row of rows) {
    const [word = '', root = '', partOfSpeech, count] = row.split('\t');
    const found = turkish.analyze(word);
    words += Number(count);
    if (found.root === lowerCase(root)) roots += Number(count);
    if ((found.type === 'noun') === (partOfSpeech === 'NOUN' || partOfSpeech === 'PROPN'))
      nouns += Number(count);
  }
  return { roots: roots / words, nounOrNot: nouns / words };
}
