import type { FoundPhone } from '../../page/phones/phones.ts';
import { parsePhones } from '../../page/phones/phones.ts';
import { findAddresses } from '../../identity/addresses.ts';

import type { PageAnalysis } from './analyse-page.ts';

/** Whether a line of someone else's page belongs to that publisher, and not to the business described. */
function isPublishersLine({ page, publisher, read }: PageAnalysis, line: number): boolean {
  const text = page.lines[line] ?? '';
  const lead = `${(page.lines[line - 1] ?? '').slice(-60)} ${text}`;
  const namesPublisher =
    publisher !== null && line > page.lines.length - 6 && lead.includes(publisher.phrase.text);
  return (
    page.footerLines.includes(line) ||
    namesPublisher ||
    read(/\p{L}{4}/u.test(text) ? text : lead).has('switchboard')
  );
}

/** A number labelled as a call centre's or an association's, outside any table of members. */
export function isSwitchboard({ label, line, lines }: FoundPhone, { page, read }: PageAnalysis): boolean {
  return lines.length <= 1 && !page.lines[line]?.includes('\t') && read(label).has('switchboard');
}

/** An inn's page also prints the numbers of the taxi firm and the tourist office. */
function isNeighbours({ label }: FoundPhone, { read, subject }: PageAnalysis): boolean {
  const phrase = read(label);
  const namesSubject = subject !== null && phrase.folded.includes(subject.phrase.folded);
  return !namesSubject && !phrase.namesBusiness && phrase.has('publisher', 'business');
}

/** The voice numbers of the business that the page is about, likeliest first. */
export function ownPhones(seen: PageAnalysis, isOwnPage: boolean): string[] {
  const { page, addresses } = seen;
  const declared = parsePhones(seen.declared.telephone ?? '', seen.country);
  const inMarkup = seen.described.flatMap(({ values }) => parsePhones(values.telephone ?? '', seen.country));
  const isProminent = (line: number): boolean =>
    page.footerLines.includes(line) ||
    page.telLinks.some((link) => link.line === line) ||
    addresses.some((address) => Math.abs(address.line - line) <= 2);
  const rank = ({ number, placeless, lines }: FoundPhone): number =>
    Number(declared.includes(number)) * 4 -
    Number(placeless) * 3 +
    Number(lines.some(isProminent)) +
    Math.min(lines.length, 3) / 2;
  const isTheirs = (phone: FoundPhone): boolean => {
    if (!isOwnPage && phone.placeless) return false;
    if (declared.includes(phone.number)) return true;
    return (
      !isNeighbours(phone, seen) && (isOwnPage || phone.lines.some((line) => !isPublishersLine(seen, line)))
    );
  };
  const isInDialog = ({ lines }: FoundPhone): boolean =>
    lines.length > 0 && lines.every((line) => seen.parts[line] === 'dialog');
  // A theme's sample markup has a number too.
  const isAnothers = ({ number, line }: FoundPhone): boolean =>
    line < 0 && inMarkup.includes(number) && !declared.includes(number);
  const phones = seen.phones.filter(
    (phone) => !phone.fax && !isInDialog(phone) && !isAnothers(phone) && isTheirs(phone),
  );
  return phones.sort((a, b) => rank(b) - rank(a)).map((phone) => phone.number);
}

export interface Whereabouts {
  address: string | null;
  postalCode: string | null;
}

export function ownAddress(seen: PageAnalysis, isOwnPage: boolean): Whereabouts {
  const declared = declaredAddress(seen.declared);
  const printed = seen.addresses.find(({ line }) => isOwnPage || !isPublishersLine(seen, line));
  const isDeclaredWhole = declared.address !== null && /\d/.test(declared.address);
  if (isDeclaredWhole || !printed) return declared;
  return { address: printed.text, postalCode: printed.postalCode };
}

function declaredAddress(values: Record<string, string>): Whereabouts {
  const part = (name: string): string => values[`address.${name}`] ?? values[name] ?? '';
  const [street, postalCode] = [part('streetAddress'), part('postalCode') || null];
  if (!street) {
    const [found] = findAddresses([values.address ?? '']);
    return { address: found?.text ?? values.address ?? null, postalCode: found?.postalCode ?? postalCode };
  }
  const areas = [part('addressLocality'), part('addressRegion')].filter(
    (area) => area && !street.includes(area),
  );
  const isLargestFirst = /\p{sc=Han}/u.test(street + areas.join(''));
  return {
    address: isLargestFirst ? [...areas.reverse(), street].join('') : [street, ...areas].join(', '),
    postalCode,
  };
}
