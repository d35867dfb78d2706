import type { Page } from '../../protocol/page.ts';
import { countriesNamedIn, likelyCountries } from '../country.ts';
import { faxMarkAfter, hasPhoneWord, meansFaxOnly, namesOtherNumber } from './labels.ts';
import { foldPhoneText, readNumber } from './read-number.ts';
import { scanLine } from './scan.ts';

export interface FoundPhone {
  /** E.164. */
  number: string;
  /** For faxes only: a "TEL/FAX" number is a voice number. */
  fax: boolean;
  /** A toll-free or national number: it has no area, and may serve a whole chain. */
  placeless: boolean;
  /** Index into `Page.lines` of its first occurrence; -1 when only markup or an image's text holds it. */
  line: number;
  /** Every line that shows it. */
  lines: number[];
  /** The words just before its first occurrence. */
  label: string;
}

type Occurrence = Omit<FoundPhone, 'lines'>;

const LONGEST_LABEL = 40;
const MANY_DIGITS = /(?:[\d０-９\u0660-\u0669\u06f0-\u06f9][^\d０-９]{0,3}){7}/;

/** Each number on the page once, in reading order. */
export function findPhones(page: Page, country: string | null): FoundPhone[] {
  const occurrences = occurrencesOn(page, [country]);
  // A number that is called a phone but is none in this country may show that the guess was wrong.
  if (occurrences.length === 0 && page.lines.some((line) => MANY_DIGITS.test(line) && hasPhoneWord(line))) {
    occurrences.push(
      ...occurrencesOn(page, [
        country,
        ...likelyCountries(page).slice(0, 3),
        ...countriesNamedIn(page).slice(0, 2),
      ]),
    );
  }
  const phones = new Map<string, FoundPhone>();
  for (const occurrence of occurrences) {
    const phone = phones.get(occurrence.number) ?? { ...occurrence, lines: [] };
    phones.set(occurrence.number, phone);
    if (occurrence.line >= 0 && !phone.lines.includes(occurrence.line)) phone.lines.push(occurrence.line);
    // A number printed as both is both; an unlabelled repeat or a link does not make a fax a phone.
    if (!occurrence.fax && hasPhoneWord(occurrence.label)) phone.fax = false;
  }
  return [...phones.values()];
}

/** One number from a field that is known to hold a phone, in E.164. */
export function parsePhone(text: string, country: string | null): string | null {
  return parsePhones(text, country)[0] ?? null;
}

export function parsePhones(text: string, country: string | null): string[] {
  return scanLine(foldPhoneText(text), [country], true).map(({ number }) => number);
}

export function isPlaceless(number: string): boolean {
  return readNumber(number, null)?.placeless ?? false;
}

function occurrencesOn(page: Page, countries: (string | null)[]): Occurrence[] {
  const inField = (text: string | undefined, line: number, fax: boolean): Occurrence[] =>
    scanLine(foldPhoneText(text ?? ''), countries, true).map(({ number, placeless }) => ({
      number,
      placeless,
      fax,
      line,
      label: '',
    }));
  const asides = [page.title, page.meta.description ?? '', ...page.imageAlts];
  return [
    ...page.lines.flatMap((_, at) => occurrencesInLine(page.lines, at, countries)),
    ...page.telLinks.flatMap(({ number, text, line }) => inField(number, line, meansFaxOnly(text))),
    ...page.structured.flatMap(({ values }) => [
      ...inField(values.telephone, -1, false),
      ...inField(values.faxNumber, -1, true),
    ]),
    ...asides
      .flatMap((text) => occurrencesInLine([text], 0, countries))
      .map((occurrence) => ({ ...occurrence, line: -1 })),
  ];
}

function occurrencesInLine(lines: string[], at: number, countries: (string | null)[]): Occurrence[] {
  if (!MANY_DIGITS.test(lines[at] ?? '')) return [];
  const line = foldPhoneText(lines[at] ?? '');
  const above = foldPhoneText(lines[at - 1] ?? '');
  const heading = /^[\d(+]/.test(line) && above.length <= LONGEST_LABEL && !/\d{3}/.test(above) ? above : '';
  if (namesOtherNumber(heading) && !hasPhoneWord(line)) return [];
  const occurrences: Occurrence[] = [];
  let readTo = 0;
  for (const { number, placeless, start, end } of scanLine(line, countries, hasPhoneWord(heading))) {
    const earlier = occurrences.at(-1);
    const gap = line.slice(Math.max(readTo, start - LONGEST_LABEL), start).replace(/[(\s]+$/, '');
    const ownLabel = hasPhoneWord(gap) ? gap : columnHeading(lines, at, line.slice(0, start)) || gap;
    // "FAX 1, 2" labels both numbers; "TEL/FAX 1 / 2" is left as two voice numbers.
    const inherited = earlier ? (line.slice(readTo, start).includes('\t') ? '' : earlier.label) : heading;
    const label = (/\p{L}|\p{So}/u.test(ownLabel) ? ownLabel : inherited).trim();
    const mark = faxMarkAfter(line.slice(end));
    occurrences.push({
      number,
      placeless,
      line: at,
      label,
      fax: mark !== '' || meansFaxOnly(label.slice(-20)),
    });
    readTo = end + mark.length;
  }
  return occurrences;
}

/** In a table, the heading of the cell's column, if that names a phone or a fax. */
function columnHeading(lines: string[], at: number, before: string): string {
  if (!lines[at]?.includes('\t')) return '';
  const column = before.split('\t').length - 1;
  for (let row = at - 1; row >= Math.max(0, at - 300) && lines[row]?.includes('\t'); row--) {
    if (MANY_DIGITS.test(lines[row] ?? '')) continue;
    const cell = foldPhoneText(lines[row]?.split('\t')[column] ?? '');
    if (cell.length <= 12 && hasPhoneWord(cell)) return cell;
  }
  return '';
}
