import { isLatin } from '../../identity/likeness.ts';
import { cleanName, copyrightHolder, titleParts } from '../../identity/name-cleaning.ts';
import { distinct, present } from '../../lists.ts';
import { foldWidth } from '../../page/fold.ts';
import type { Phrase, PhraseReader } from '../../profiles/vocabulary.ts';
import { isCommonplace, isPublisherName } from './named-businesses.ts';
import type { PageScan } from './scan.ts';
import { isCollective, tradeOfName } from './trade.ts';

export const NUMBERING =
  /^\s*(?:(?:no\.?|第|#)?\s*\d{1,3}\s*(?:[.)、:]|位|-+(?!\d))|[①-⑳・●○■□◆◇▼▶►※*-])\s*/i;
const NOT_A_NAME =
  /[@¥₺€$。!?！？]|\d{4}|\d[-:/]\d|\d(?:円|室|名|件|分| ?(?:tl|km|m)\b)|https?|www\.|\.\w{2,}\/|です|ます|ください|\b(?:mah|cad|sok|sk|cd|mh)\b\.|(?:mahallesi|caddesi|sokak)\b|^[\d\s.★☆]*[a-z]?$/i;
const LONGEST_NAME = 80;

/** A piece of text as a business's name, if it can be one. */
export function asName(text: string, read: PhraseReader): Phrase | null {
  if (text.length > LONGEST_NAME) return null;
  const name = cleanName(
    text.replace(NUMBERING, '').replace(/[★☆]+|\s(?:web ?site|web sitesi)$/gi, ''),
  ).trim();
  const isShort = /[\u3040-\u9fff\uac00-\ud7af]/.test(name) ? name.length <= 26 : name.split(' ').length <= 7;
  const isSentence = (name.match(/ \p{Ll}/gu)?.length ?? 0) >= 4;
  if (name === '' || !isShort || isSentence || NOT_A_NAME.test(foldWidth(name)) || !/\p{L}/u.test(name))
    return null;
  const phrase = read(name);
  if (isCommonplace(phrase) || phrase.without('business', 'website', 'official') === '') return null;
  if (isCollective(phrase)) return null;
  return phrase.namesBusiness || !read(name).startsWith('field') ? phrase : null;
}

/** "駅前のホテル" and "a quiet hotel" describe; they do not name. */
export const isDescription = ({ text }: Phrase): boolean =>
  /[のな](?:お?宿|ホテル|旅館|ペンション|民宿)$|^\p{Ll}+ |(?: \p{Ll}+){2}/u.test(text);

/** The title's first part, if it plainly names one business of the profile's kind. */
export function titleName({ page, read }: PageScan): string | null {
  const title = asName(titleParts(page.title)[0] ?? '', read);
  return title && tradeOfName(title) > 0.5 && !isDescription(title) && !isPublisherName(title)
    ? title.text
    : null;
}

/** An inn may be titled in Latin letters and headed in its own script. */
export function translatedName({ page, read }: PageScan, name: string): string | null {
  const [first] = page.headings;
  if (first?.level !== 1 || !isLatin(name) || isLatin(first.text)) return null;
  const heading = asName(first.text, read);
  return heading && !isDescription(heading) && tradeOfName(heading) >= 0 ? heading.text : null;
}

export interface Signature {
  /** The names in the title, then the copyright holder's, each with the trade that it suggests. */
  titles: [name: string, trade: number][];
  holder: string | null;
}

export function signatureOf({ page: { title, lines }, read }: PageScan): Signature {
  const holder = present(lines.slice(-25).map(copyrightHolder)).at(-1) ?? null;
  const names = distinct(present([...titleParts(title).slice(0, 4), holder])).map(read);
  return {
    holder,
    titles: names.filter((name) => !isCommonplace(name)).map((name) => [name.text, tradeOfName(name)]),
  };
}
