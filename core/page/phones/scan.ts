import { hasPhoneWord, namesOtherNumber, namesSerial, startsWithUnit } from './labels.ts';
import { readNumber, type ValidNumber } from './read-number.ts';

export interface NumberInText extends ValidNumber {
  start: number;
  end: number;
}

interface Group {
  digits: string;
  start: number;
  end: number;
}

/** Digit groups joined by what people put inside a phone number. A run may hold several numbers. */
const RUN = /(?:\+ ?\(?)?\d+(?:(?: ?[-./] ?\(?| ?\( ?| ?\) ?[-./]? ?\(?| )\d+)*/g;
const DATE_OR_HOURS =
  /^(?:(?:19|20)\d\d([-./])\d\d?\1\d\d?(?![-./]?\d)|\d\d?([-./])\d\d?\2(?:19|20)\d\d(?!\d)|(?:19|20)\d\d ?[-/] ?(?:19|20)\d\d$|\d\d?\.\d\d ?- ?\d\d?\.\d\d)/;
const AMOUNT = /^[1-9]\d{0,2}(?:\.\d{3})+$|^\d+\.\d+$/;
const FEWEST_DIGITS = 7;
const MOST_DIGITS = 17;
const LONGEST_USUAL = 13;
const MOST_GROUPS = 60;

/**
 * The phone numbers in one folded line. `isAnnounced` says that something outside the line, such as the
 * heading above it, calls it a phone.
 */
export function scanLine(line: string, countries: (string | null)[], isAnnounced: boolean): NumberInText[] {
  const found: NumberInText[] = [];
  for (const run of line.matchAll(RUN)) {
    if (run[0].length < FEWEST_DIGITS) continue;
    const groups = [...run[0].matchAll(/(?:\+ ?\(?)?\d+/g)].slice(0, MOST_GROUPS).map((group) => ({
      digits: group[0].replace(/[ (]/g, ''),
      start: run.index + group.index,
      end: run.index + group.index + group[0].length,
    }));
    for (let first = 0; first < groups.length; first++) {
      const start = groups[first]?.start ?? 0;
      const followsNumber = start - (found.at(-1)?.end ?? -Infinity) <= 3;
      if (first > 0 && !followsNumber && !/[ (]/.test(line.charAt(start - 1))) continue;
      const isLabelled = first === 0 ? isAnnounced || hasPhoneWord(textBefore(line, start)) : followsNumber;
      const number = numberAt(
        line,
        groups.slice(first),
        isLabelled ? countries : countries.slice(0, 1),
        isLabelled,
      );
      if (!number) continue;
      found.push(number);
      first = groups.findIndex((group) => group.end === number.end);
    }
  }
  return found;
}

const textBefore = (line: string, start: number): string => line.slice(Math.max(0, start - 24), start);

/** Where numbers vary in length, as in Germany, a run may be valid at several cuts: this picks one. */
function numberAt(
  line: string,
  groups: Group[],
  countries: (string | null)[],
  isLabelled: boolean,
): NumberInText | null {
  const start = groups[0]?.start ?? 0;
  for (const country of countries) {
    let longest: NumberInText | null = null;
    let digits = '';
    for (const [at, group] of groups.entries()) {
      // "+81 (0)136": the bracketed trunk prefix is not dialled.
      if (!(at === 1 && group.digits === '0' && digits.startsWith('+'))) digits += group.digits;
      if (digits.length > MOST_DIGITS) break;
      if (digits.length < FEWEST_DIGITS || !mayBePhone(line, start, group.end, isLabelled)) continue;
      if (longest && digits.length > LONGEST_USUAL) break;
      const valid = readNumber(digits, country) ?? readAsInternational(digits);
      if (!valid || !isWrittenAsPhone(line, groups.slice(0, at + 1), valid, isLabelled)) continue;
      longest = { start, end: group.end, ...valid };
      if (/^(?: ?\/ ?| - | )\(?0\d/.test(line.slice(group.end, group.end + 6)) && digits.length >= 10) break;
    }
    if (longest) return longest;
  }
  return null;
}

/** `00` is how most of the world dials abroad, also on a page from a country that does not. */
const readAsInternational = (digits: string): ValidNumber | null =>
  /^00[1-9]\d{8}/.test(digits) ? readNumber(`+${digits.slice(2)}`, null) : null;

/** The checks that need no numbering plan, and so spare most look-ups. */
function mayBePhone(line: string, start: number, end: number, isLabelled: boolean): boolean {
  const written = line.slice(start, end);
  if (written.startsWith('+')) return true;
  const before = textBefore(line, start);
  const after = line.slice(end, end + 6);
  if (
    DATE_OR_HOURS.test(written) ||
    /^:\d\d/.test(after) ||
    startsWithUnit(after) ||
    namesOtherNumber(before)
  )
    return false;
  if (isLabelled) return true;
  if (AMOUNT.test(written) || /(?:[A-Za-z_=]|\w[-/]|\d[:,])$/.test(before) || /^[A-Za-z_]/.test(after))
    return false;
  return !/^\d+$/.test(written) || (written.startsWith('0') && !namesSerial(before));
}

/** With no label, a national number has to look the way its country writes it. */
function isWrittenAsPhone(
  line: string,
  groups: Group[],
  { nationalGroups }: ValidNumber,
  isLabelled: boolean,
): boolean {
  const written = groups.map((group) => group.digits);
  const digits = written.join('');
  const national = nationalGroups.join('');
  if (isLabelled || digits.startsWith('+') || (digits.startsWith('00') && digits.length > 10)) return true;
  if (digits.startsWith('0')) return digits === national;
  const significant = nationalGroups.join(' ').replace(/^0 ?/, '').split(' ');
  const firstGroup = written.length > 2 && digits.length > national.length ? written[1] : written[0];
  if (!national.startsWith('0')) return firstGroup === significant[0] || written.length > 2;
  const isBracketed = line.charAt((groups[0]?.start ?? 0) - 1) === '(';
  return firstGroup === significant[0] && (isBracketed || written.length > 3);
}
