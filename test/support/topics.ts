import type { Example } from '../../core/learn/example.ts';
import { pageFromText } from '../../core/page/from-text.ts';
import { seededRandom, shuffled } from '../../core/random.ts';

const VOCABULARY = {
  en: {
    cooking: 'oven flour butter recipe garlic onion pepper sauce kitchen dough soup spoon',
    sailing: 'mast harbour anchor rudder keel tide voyage deck wind buoy crew compass',
    music: 'violin chord melody concert piano rhythm choir tempo guitar drum song orchestra',
  },
  tr: {
    cooking: 'fırında unu tereyağı tarifler sarımsak soğanı biberler sosu mutfakta hamuru çorbası kaşık',
    sailing:
      'direği limanda çapası dümeni tekneler dalgalar seferi güvertede rüzgârı şamandıra tayfası pusula',
    music: 'kemanı akorlar ezgisi konserde piyanosu ritmi korosu besteler gitarı davullar şarkısı orkestra',
  },
  ja: {
    cooking: '料理 小麦粉 バター レシピ 野菜 玉葱 胡椒 ソース 台所 生地 鍋 包丁',
    sailing: '帆 港 錨 舵 船 潮 航海 甲板 風 ヨット 船員 灯台',
    music: 'バイオリン 和音 旋律 演奏 ピアノ リズム 合唱 楽譜 ギター 太鼓 歌 楽団',
  },
};

const SENTENCES = {
  en: (words: string[]) => `This is about the ${words.join(' and the ')}.`,
  tr: (words: string[]) => `Bu yazı ${words.join(' ve ')} için yazılmıştır.`,
  ja: (words: string[]) => `これは${words.join('と')}についての話です。`,
};

/** Invented texts on three topics, sorted by class. */
export function topicRows(perClass: number, seed = 1, language: keyof typeof VOCABULARY = 'en') {
  const random = seededRandom(seed);
  return Object.entries(VOCABULARY[language]).flatMap(([label, words]) =>
    Array.from({ length: perClass }, () => ({
      label,
      text: SENTENCES[language](shuffled(words.split(' '), random).slice(0, 5)),
    })),
  );
}

export const examplesOf = (rows: { label: string; text: string }[]): Example[] =>
  rows.map(({ label, text }) => ({ className: label, page: pageFromText(text) }));

export const toJsonLines = (rows: unknown[]) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');
