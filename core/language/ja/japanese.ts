import { generic } from '../generic/generic.ts';
import type { Language } from '../language.ts';

const segmenter = new Intl.Segmenter('ja', { granularity: 'word' });

export const japanese: Language = {
  ...generic,
  code: 'ja',
  words: (text) =>
    generic.words(text).flatMap((run) => [...segmenter.segment(run)].map((part) => part.segment)),
};
