import type { WordAnalysis, Language, WordType } from '../common/language.ts';
import { remember } from '../../remember.ts';
import { segment } from '../common/segment.ts';
import { tidy } from '../common/spelling.ts';

const KANJI = '\\u3400-\\u9fff\\uf900-\\ufaff\\ud840-\\ud8bf\\udc00-\\udfff々〆';
const PARTICLE = '[はがをにのとでもへやなだおご]|から|まで|より|ほど|ばかり|さん|たち';
/** One kanji and its inflection in hiragana: 食べました, 美しい. */
const INFLECTED = `[${KANJI}](?!${PARTICLE})(?:(?![おごを])[ぁ-ん])+`;

/** A change of script is nearly always a word's edge, and finding it costs a tenth of a dictionary look-up. */
const RUN = new RegExp(
  `${INFLECTED}|[${KANJI}]+(?:[ヶヵ][${KANJI}]+)?|[ァ-ヺ][ァ-ヺー]*|[ぁ-ゖ][ぁ-ゖー]*|[\\dA-Za-zÀ-ÖØ-öø-ɏ\\u0370-\\u052f\\uac00-\\ud7a3]+`,
  'g',
);
const WHOLE_INFLECTED = new RegExp(`^([${KANJI}]+)([ぁ-ゖ]+)$`);

const CLOSED_WORDS: [WordType, string][] = [
  [
    'pronoun',
    '私 僕 彼 彼女 彼ら 我々 誰 何 あなた わたし これ それ あれ どれ ここ そこ あそこ どこ こちら そちら これら それら',
  ],
  [
    'verb',
    'する した して します しました いる います ある あり あります なる なり なります できる できます ください ございます',
  ],
  ['exclamation', 'ああ おお はい いいえ ようこそ こんにちは ありがとう'],
  ['noun', 'やど すし そば かに えび うに さけ いぬ ねこ'],
  [
    'other',
    'として について により による によって という といった しかし そして ながら ませんでした ません ました でした でしょう ている ています られる られて される これらの ような ように こと ことが ことに ための ために',
  ],
];
const closedTypes = new Map(
  CLOSED_WORDS.flatMap(([type, words]) => words.split(' ').map((word) => [word, type])),
);

/** Only a run long enough to hold two words is worth the dictionary. */
function mayBeCompound(run: string): boolean {
  const first = run.charCodeAt(0);
  if (run.length < 3 || first < 0x3000) return false;
  if (first >= 0x30a1 && first <= 0x30fa) return run.length > 4;
  return first < 0x30a1 || !/[ぁ-ゖ]$/.test(run);
}

const splitCompound = remember(segment);

function words(text: string): string[] {
  const found: string[] = [];
  for (const run of tidy(text).match(RUN) ?? []) {
    if (mayBeCompound(run)) for (const word of splitCompound(run)) found.push(word);
    else found.push(run);
  }
  return found;
}

function analyze(written: string): WordAnalysis {
  const tidied = tidy(written);
  const word = tidied.toLowerCase();
  const closedType = closedTypes.get(word);
  if (closedType) return { root: word, type: closedType };
  const [, stem, inflection = ''] = WHOLE_INFLECTED.exec(word) ?? [];
  if (stem)
    return {
      root: stem,
      type: /^(?:[しきさかる]?(?:い|く|かった)|[しき]?さ)$/.test(inflection) ? 'adjective' : 'verb',
    };
  if (/^[ぁ-ゖ]{1,2}$|^\P{L}*$/u.test(word)) return { root: word, type: 'other' };
  return { root: word, type: /^[A-Z]{2,4}$/.test(tidied) ? 'abbreviation' : 'noun' };
}

export const japanese: Language = { code: 'ja', words, analyze: remember(analyze) };
