import { parsePhones, type FoundPhone } from '../../page/phones/phones.ts';
import { cleanUrl } from '../../page/url.ts';
import type { Page, PageLink } from '../../protocol/page.ts';
import type { FoundAddress } from '../../identity/addresses.ts';
import { titleParts } from '../../identity/name-cleaning.ts';
import { namesOverlap, annexDiffers } from '../../identity/names.ts';
import type { Phrase, PhraseReader } from '../../profiles/vocabulary.ts';
import { siteOf } from '../../sites/site.ts';
import { distinct, groupBy, overlaps } from '../../lists.ts';
import { nameReader } from './row-names.ts';
import { linesOf, rowRanges, type LineFacts, type RowRange } from './row-ranges.ts';
import {
  namesOtherTrades,
  tradeOfDetails,
  tradeOfHeading,
  tradeOfName,
} from '../../verdict/analysis/trade.ts';

/** One entry of a list. */
export interface Row {
  name: string;
  phones: string[];
  address: string | null;
  links: string[];
  trade: number;
}

export interface RowSource {
  page: Page;
  read: PhraseReader;
  phones: FoundPhone[];
  addresses: FoundAddress[];
  outLinks: PageLink[];
  country: string | null;
  /** Whom the page as a whole is about. */
  subject: string | null;
  /** The subject's name in another script. */
  translation?: string | null;
  /** The title of a page that was judged to be of no such business. A row of that name has no more to show. */
  turnedDown?: string;
  schemaTypes: string[];
}

const MOST_ROWS = 1000;
/** A number on this many rows is the publisher's. */
const SHARED_BY = 5;

export function rowsOf(source: RowSource): { rows: Row[]; lines: Set<number> } {
  const { page, read, subject } = source;
  const footer = new Set(page.footerLines);
  const byLine = (pairs: [number, string][]): Map<number, string[]> =>
    new Map(
      [...groupBy(pairs, ([line]) => (footer.has(line) ? [] : [line]))].map(([line, found]) => [
        line,
        found.map(([, value]) => value),
      ]),
    );
  const addressAt = new Map(
    source.addresses.filter(({ line }) => !footer.has(line)).map(({ line, text }) => [line, text]),
  );
  const facts = {
    nameAt: nameReader(page, addressAt, read),
    phonesAt: byLine(
      source.phones.flatMap(({ number, lines }) => lines.map((line): [number, string] => [line, number])),
    ),
    linksAt: byLine(source.outLinks.map(({ line, url }) => [line, url])),
    addressAt,
  };
  const ranges = rowRanges(page, facts).filter(
    ({ name }) =>
      name.text !== source.translation &&
      (!subject || !namesOverlap(name.text, subject) || isSibling(name, subject)),
  );
  const found = ranges.slice(0, MOST_ROWS).map((range) => ({
    range,
    row: {
      name: range.name.text,
      phones: distinct(linesOf(range).flatMap((line) => facts.phonesAt.get(line) ?? [])),
      address:
        linesOf(range)
          .flatMap((line) => facts.addressAt.get(line) ?? [])[0]
          ?.replace(range.name.text, '')
          .trim() ?? null,
      links: distinct(linesOf(range).flatMap((line) => facts.linksAt.get(line) ?? [])).slice(0, 4),
      trade:
        tradeOfName(range.name) ||
        Math.min(
          tradeOfDetails(detailsOf(range, page, addressAt, read), read),
          range.name.text === source.turnedDown ? 0 : 1,
        ),
    },
  }));
  // On a page about one place, a heading over its phone is no entry.
  const isList = found.filter(({ row }) => row.phones.length > 0).length >= 3;
  const hasSubject =
    subject !== null ||
    (found.filter(({ row }) => row.links.length > 0).length === 1 && page.title === page.lines[0]);
  const kept = found.filter(
    ({ range, row }) =>
      isList ||
      (!(hasSubject && takesSubjectsContact(range, facts, source)) &&
        (tradeOfName(range.name) > 0.5 ||
          range.name.has('business') ||
          (!subject && (row.links.length > 0 || found.length >= 3)))),
  );
  tradeByCompany(kept, page, read);
  const rows = withoutSharedPhones(kept.map(({ row }) => row));
  return {
    rows: [...rows, ...structuredRows(source)],
    lines: new Set(kept.flatMap(({ range }) => linesOf(range))),
  };
}

/** A link to a friend's inn, or to the town's restaurants, may stand just above a page's own address and number. */
function takesSubjectsContact(range: RowRange, facts: LineFacts, { phones, subject }: RowSource): boolean {
  if (facts.phonesAt.has(range.from) || isSibling(range.name, subject ?? '')) return false;
  const isInside = (line: number): boolean => line >= range.from && line < range.to;
  const hasOnlyAddress = facts.addressAt.size === 1 && [...facts.addressAt.keys()].every(isInside);
  const phoneAt = phones.findIndex(({ lines }) => lines.some(isInside));
  if (!range.name.namesBusiness && hasOnlyAddress && phoneAt === 0) return true;
  const isLink = range.loose === true && facts.linksAt.has(range.from);
  return isLink && (phoneAt === 0 || (hasOnlyAddress && phoneAt < 0));
}

/** "Hotel Yuki Annex" on the page of "Hotel Yuki" is another house. */
const isSibling = (name: Phrase, subject: string): boolean =>
  name.namesBusiness && annexDiffers(name.text, subject);

/** Less its address: a street may be named after a school or a station. */
function detailsOf(range: RowRange, page: Page, addressAt: Map<number, string>, read: PhraseReader): Phrase {
  const lines = linesOf(range).map((line) => page.lines[line]?.replace(addressAt.get(line) ?? '', ''));
  return read(lines.join('\n').replace(range.name.text, ' ').slice(0, 300));
}

/** A name that tells nothing takes the trade of its part of the list. */
function tradeByCompany(found: { range: RowRange; row: Row }[], page: Page, read: PhraseReader): void {
  const isInRow = (line: number): boolean => found.some(({ range }) => line >= range.from && line < range.to);
  const headings = page.headings.filter(({ line }) => !isInRow(line));
  const sections = groupBy(found, ({ range }) => [
    headings.findLast(({ line }) => line < range.from)?.text ?? '',
  ]);
  // A hotel association's list of restaurants has both in its title.
  const ofTitleLead = Math.min(0, tradeOfHeading(read(titleParts(page.title)[0] ?? '')));
  for (const [heading, members] of sections) {
    const stated = tradeOfHeading(read(heading)) || tradeOfHeading(read(page.title)) || ofTitleLead;
    // Among restaurants, a hotel in a row's blurb or link is a landmark.
    for (const { range, row } of stated < 0 ? members : [])
      row.trade = Math.min(row.trade, tradeOfName(range.name));
    const own = members.filter(({ row }) => row.trade > 0.5).length;
    const other = members.filter(({ row }) => row.trade < -0.5).length;
    const isMixed =
      (stated === 0 && [heading, page.title].some((text) => namesOtherTrades(read(text)))) ||
      (own > 0 && other > (stated > 0 ? 0.15 * (own + other) : 0));
    const trade = isMixed
      ? 0
      : other > own
        ? -0.6
        : stated || (own >= 2 && own >= members.length / 2 ? 0.6 : 0);
    for (const { row } of members) {
      // An address alone may stand under any heading, so such a row needs a second source.
      const share = row.phones.length > 0 || row.links.length > 0 ? 1 : 0.5;
      if (Math.abs(row.trade) < 0.5) row.trade = Math.round((row.trade + trade * share) * 10) / 10;
    }
  }
}

function withoutSharedPhones(rows: Row[]): Row[] {
  const holders = groupBy(rows, ({ phones }) => phones);
  const isShared = (phone: string): boolean => {
    const count = distinct((holders.get(phone) ?? []).map(({ name }) => name)).length;
    return count >= SHARED_BY || (count >= 3 && count === rows.length);
  };
  return rows.map((row) => ({ ...row, phones: row.phones.filter((phone) => !isShared(phone)) }));
}

function structuredRows({ page, schemaTypes, country }: RowSource): Row[] {
  const items = page.structured.filter(({ types, values }) => values.name && overlaps(types, schemaTypes));
  if (distinct(items.map(({ values }) => values.name)).length < 2) return [];
  return items.slice(0, MOST_ROWS).map(({ values }) => ({
    name: values.name ?? '',
    phones: parsePhones(values.telephone ?? '', country),
    address: values.address ?? null,
    links: [values.url, values.sameAs]
      .flatMap((href) => cleanUrl(href ?? '') ?? [])
      .filter((url) => siteOf(url) !== siteOf(page.url)),
    trade: 1,
  }));
}
