import { detectLanguage } from '../../language/detect.ts';
import type { Language, WordType } from '../../language/common/language.ts';
import { loadLanguage } from '../../language/languages.ts';
import type { ModelSettings } from '../../protocol/model.ts';
import type { Page } from '../../protocol/page.ts';
import { excerpt } from './excerpt.ts';
import { zonesOf, type Zone } from './zones.ts';

/** One spelling of a word, and how often a zone has it. */
export interface Term {
  word: string;
  root: string;
  type: WordType;
  count: number;
}

export interface TokenisedZone extends Zone {
  terms: Term[];
}

/** A page as the learners see it. */
export type PageTerms = TokenisedZone[];

/** Whether it is in a script in which one or two characters make a word. */
export const isDense = (word: string): boolean => /[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]/.test(word);

/** A topic shows well within the lower limit, which bounds a page's time. The published method reads it all. */
const MOST_CHARACTERS = { linear: 4000, bayes: 200_000 };
/** Text without spaces says more in a character, and is slower to split into words. */
const JAPANESE_SHARE = 0.5;

export async function tokenisePage(page: Page, settings: ModelSettings): Promise<PageTerms> {
  const most = MOST_CHARACTERS[settings.learner];
  const zones = zonesOf(page, settings, most);
  const sample = `${page.title}\n${zones[0]?.text ?? ''}`;
  const language = await loadLanguage(detectLanguage(sample, page.lang));
  const cut = (text: string): string =>
    language.code === 'ja' ? excerpt(text, most * JAPANESE_SHARE) : text;
  const counts = zones.map(({ text }) => countWords(language.words(cut(text))));
  if (zones[0]?.kind === 'body') {
    zones.forEach(({ inBody }, at) => inBody && subtract(counts[0]!, counts[at]!));
  }
  return zones.map((zone, at) => ({ ...zone, terms: termsOf(counts[at]!, language, settings) }));
}

function countWords(words: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

function subtract(counts: Map<string, number>, part: Map<string, number>): void {
  for (const [word, count] of part) counts.set(word, (counts.get(word) ?? 0) - count);
}

function termsOf(counts: Map<string, number>, language: Language, settings: ModelSettings): Term[] {
  const terms: Term[] = [];
  for (const [word, count] of counts) {
    if (count <= 0) continue;
    const { root, type } = language.analyze(word);
    if (!isTooShort(root, settings) && isWantedType(type, settings)) terms.push({ word, root, type, count });
  }
  return terms;
}

export const isTooShort = (root: string, { minLength }: ModelSettings): boolean =>
  root.length < minLength && !isDense(root);

export const isWantedType = (type: WordType, { wordTypes }: ModelSettings): boolean =>
  wordTypes.length === 0 || (wordTypes as readonly WordType[]).includes(type);

/** False for words such as "the" and "it", which belong to no topic. */
export const isContentWord = ({ type }: Term): boolean => type !== 'other' && type !== 'pronoun';
