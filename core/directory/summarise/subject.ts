import type { FoundPhone } from '../../page/phones/phones.ts';
import type { Page } from '../../protocol/page.ts';
import { findAddresses } from '../../identity/addresses.ts';
import type { Judgement } from '../../verdict/page/judge.ts';
import { titleParts } from '../../identity/name-cleaning.ts';
import { isPublisherName } from '../../verdict/analysis/name-score.ts';
import type { Phrase } from '../../profiles/vocabulary.ts';
import { isLatin } from '../../identity/likeness.ts';
import { asName, isDescription } from './row-names.ts';
import { tradeOfName } from '../trade.ts';
import { hasWord } from '../../profiles/list-words.ts';

export const RELEVANT_FROM = 0.25;
const MOST_PHONES = 5;

/** A page that reads as a list or as nothing, yet is titled with one name and has one number, is about that one. */
export function overlookedName(
  page: Page,
  judgement: Judgement,
  read: (text: string) => Phrase,
): string | null {
  const voice = judgement.phones.filter(({ fax, line }) => !fax && line >= 0);
  if (judgement.gone || judgement.relevance < RELEVANT_FROM || voice.length !== 1) return null;
  const title = asName(titleParts(page.title)[0] ?? '', read);
  return title && tradeOfName(title) > 0.5 && !isDescription(title) && !isPublisherName(title)
    ? title.text
    : null;
}

/** An inn may be titled in Latin letters and headed in its own script. */
export function translatedName(
  { headings }: Page,
  { kind, name }: Judgement,
  read: (text: string) => Phrase,
): string | null {
  const [first] = headings;
  if (kind !== 'official' || !name || first?.level !== 1 || !isLatin(name) || isLatin(first.text))
    return null;
  const heading = asName(first.text, read);
  return heading && !isDescription(heading) && tradeOfName(heading) >= 0 ? heading.text : null;
}

export function isSwitchboard({ label, line, lines }: FoundPhone, page: Page): boolean {
  const text = page.lines[line] ?? '';
  return lines.length <= 1 && !text.includes('\t') && hasWord(label, 'switchboard');
}

/** The numbers and address that a page gives outside its rows. */
export function contactOf(
  page: Page,
  judgement: Judgement,
  phones: FoundPhone[],
  rowLines: Set<number>,
  tier: number,
): { phones: string[]; footerPhones: string[]; address: string | null } {
  const free = phones.filter(({ lines }) => lines.length === 0 || lines.some((line) => !rowLines.has(line)));
  const isInFooter = ({ lines }: FoundPhone): boolean =>
    lines.length > 0 && lines.every((line) => page.footerLines.includes(line));
  const numbers = (found: FoundPhone[]): string[] => found.slice(0, MOST_PHONES).map(({ number }) => number);
  const needsAddress = judgement.name === null && tier < 2 && rowLines.size === 0;
  const addresses = needsAddress ? findAddresses(page.lines.slice(0, 300), judgement.country) : [];
  const address = judgement.address ?? (addresses.length === 1 ? (addresses[0]?.text ?? null) : null);
  return {
    phones:
      free.length > 2 * MOST_PHONES
        ? numbers(free.filter(({ number }) => number === judgement.ownPhones[0]))
        : numbers(free),
    footerPhones: numbers(free.filter(isInFooter)),
    address:
      address && judgement.name && address.startsWith(`${judgement.name} `)
        ? address.slice(judgement.name.length + 1)
        : address,
  };
}
