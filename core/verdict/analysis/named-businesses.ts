import { cleanName } from '../../identity/name-cleaning.ts';
import { nameKey } from '../../identity/names.ts';
import type { PageScan } from './scan.ts';
import type { Phrase } from '../../profiles/vocabulary.ts';

export const WIDE = /[\u3040-\u9fff\uac00-\ud7af]/;
export const SLOGAN =
  /(?:.{5}|[市町村])の(?:お?宿|ホテル|旅館|ペンション)$|[をがは]\p{sc=Han}|です|ます|まで|にある/u;
export const GROUP = /(?:グループ| group| grubu| collection)$/;

/** Whole words only: Lale, Leyla and Lola are names. */
const FILLER =
  /^(?:(?:and|our|your|the|us|ve|und|das|die|der|unsere?|ihre?|et|y|e|l[aeo]?s?|il|el|nos|notre)(?![a-z])|[おごのと他\d]|[^\p{L}\p{N}])*$/u;
const ENOUGH_NAMES = 16;
const LONGEST_NAME = 60;
/** A longer page marks its names up, and its running text would only add noise. */
const MOST_PLAIN_LINES = 120;

/** "Town Hotel Guide", "GeoConf 2026" and `stays.example` are publishers. "Tourist Hotel" ends in what it is. */
export function isPublisherName(phrase: Phrase): boolean {
  const { matches, folded } = phrase;
  const endsAsBusiness = matches.some(
    ({ role, start, end }) => role === 'title' && end === folded.length && end - start > 2,
  );
  const isEdition = /\b20[1-4]\d$/.test(folded) && !phrase.namesBusiness;
  return (phrase.has('publisher') && !endsAsBusiness) || isEdition || /^[\w-]{3,}\.[a-z]{2,7}$/.test(folded);
}

/** "Home", "Rooms & Rates" and "Luxury Hotel" name no one. */
export function isCommonplace(phrase: Phrase): boolean {
  if (phrase.has('business') && phrase.has('title')) return false;

  const rest = phrase.apartFrom(
    'pageName',
    'sections',
    'title',
    'plural',
    'pitch',
    'visit',
    'voice',
    'official',
    'praise',
    'business',
  );
  return (
    FILLER.test(rest) || (/ (?:&|and) /.test(phrase.folded) && phrase.without('title', 'publisher') === '')
  );
}

/** In running text only a few capitalised words, or a short run of Japanese, pass for a name. */
function looksLikeName(text: string): boolean {
  if (WIDE.test(text)) return text.length <= 18 && !SLOGAN.test(text) && !/[\dへに]/.test(text);
  return /^\p{Lu}\S*(?: (?:\p{Lu}\S*|&|de|la|am)){1,4}$/u.test(text);
}

/** The different businesses of the profile's kind that the content's links, headings, rows and short lines name, by key. */
export function namedBusinesses({ page, links, parts, read }: PageScan): Map<string, Phrase> {
  const isContent = (line: number): boolean => parts[line] === 'content';
  const rows = page.items
    .filter(({ from }) => isContent(from))
    .slice(0, 150)
    .map(({ from }) => page.lines[from]?.split('\t')[0] ?? '');
  const plain =
    page.lines.length > MOST_PLAIN_LINES
      ? []
      : page.lines
          .filter((_, line) => isContent(line))
          .map((line) => line.split(/[,、(（:：\t〒]|へようこそ|\s[-–\d]/, 1)[0]?.trim() ?? '');
  const texts = new Set([
    ...page.headings
      .filter(({ line }) => isContent(line))
      .slice(0, 80)
      .map(({ text }) => text),
    ...rows,
    ...plain.filter(looksLikeName),
  ]);
  const phrases = links.filter((link) => link.isContent).map(({ label }) => label);
  for (const text of texts) if (text.length <= LONGEST_NAME) phrases.push(read(text));

  const named = new Map<string, Phrase>();
  for (const phrase of phrases) {
    if (named.size >= ENOUGH_NAMES) break;
    if (!phrase.namesBusiness || phrase.text.length > LONGEST_NAME) continue;
    if (phrase.has('pageName', 'plural', 'voice', 'market', 'trade', 'website') || isCommonplace(phrase))
      continue;
    const key = nameKey(cleanName(phrase.text));
    if (!named.has(key)) named.set(key, phrase);
  }
  return named;
}
