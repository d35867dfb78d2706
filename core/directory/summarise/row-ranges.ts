import type { Page } from '../../protocol/page.ts';
import type { Phrase } from '../../profiles/vocabulary.ts';
import { ranked } from '../../lists.ts';
import { isDescription } from '../../verdict/analysis/written-names.ts';

/** The lines of one entry of a list; `to` is excluded. */
export interface RowRange {
  from: number;
  to: number;
  name: Phrase;
  /** No markup holds it together: its details merely follow its name. */
  loose?: boolean;
}

/** What each line holds. */
export interface LineFacts {
  nameAt(line: number): Phrase | null;
  phonesAt: Map<number, string[]>;
  addressAt: Map<number, string>;
  linksAt: Map<number, string[]>;
}

const LONGEST_ROW = 30;
const NAME_REACH = 5;

/** Finds entries however they are marked up: as rows, items or cards, under headings, or as bare runs of lines. */
export function rowRanges(page: Page, facts: LineFacts): RowRange[] {
  const taken = new Set<number>();
  const rows: RowRange[] = [];
  const isFree = (block: { from: number; to: number }): boolean => countIn(block, taken) === 0;
  const take = (row: RowRange | null): void => {
    if (!row || !isFree(row)) return;
    for (const line of linesOf(row)) taken.add(line);
    rows.push(row);
  };
  const blocks = [...page.items, ...headingSections(page)]
    .filter(({ from, to }) => to - from <= LONGEST_ROW)
    .sort((a, b) => b.to - b.from - (a.to - a.from) || a.from - b.from);
  const contactLines = [...new Set([...facts.phonesAt.keys(), ...facts.addressAt.keys()])].sort(
    (a, b) => a - b,
  );

  for (const block of blocks)
    if (isFree(block) && holdsOneContact(block, facts) && !holdsLinkList(block, facts))
      take(named(block, page, facts));
  const loose = contactLines.filter((line) => !taken.has(line));
  const distance = usualDistance(loose, facts, taken);
  for (const line of loose) if (!taken.has(line)) take(runAround(line, distance, page, facts, taken));
  for (const block of blocks)
    if (isFree(block) && countIn(block, facts.linksAt) === 1) take(named(block, page, facts));
  return rows.sort((a, b) => a.from - b.from);
}

export function linesOf({ from, to }: { from: number; to: number }): number[] {
  const lines: number[] = [];
  for (let line = from; line < to; line++) lines.push(line);
  return lines;
}

function countIn(
  { from, to }: { from: number; to: number },
  byLine: Map<number, unknown> | Set<number>,
): number {
  let count = 0;
  for (let line = from; line < to; line++) if (byLine.has(line)) count++;
  return count;
}

function headingSections({ headings, lines, footerLines }: Page): { from: number; to: number }[] {
  return headings.map(({ line }, at) => {
    const end = footerLines.find((footer) => footer > line) ?? lines.length;
    return { from: line, to: Math.min(headings[at + 1]?.line ?? end, end) };
  });
}

function holdsOneContact(block: { from: number; to: number }, facts: LineFacts): boolean {
  const [phoneLines, addresses] = [countIn(block, facts.phonesAt), countIn(block, facts.addressAt)];
  if (phoneLines + addresses === 0 || addresses > 1 || phoneLines > 3) return false;
  // A further number belongs to this entry only if no other name comes with it.
  const withPhone = linesOf(block).filter((line) => facts.phonesAt.has(line));
  const later = linesOf({ from: (withPhone[0] ?? block.to - 1) + 1, to: (withPhone.at(-1) ?? 0) + 1 });
  return !later.some((line) => facts.nameAt(line));
}

/** A heading over links to several places names none of them. */
function holdsLinkList(block: { from: number; to: number }, facts: LineFacts): boolean {
  return (
    linesOf(block).filter((line) => facts.linksAt.has(line) && facts.nameAt(line)?.namesBusiness).length >= 3
  );
}

function named(block: { from: number; to: number }, page: Page, facts: LineFacts): RowRange | null {
  const lines = linesOf(block);
  const firstDetail = lines.findIndex(
    (line) => facts.phonesAt.has(line) || facts.addressAt.has(line) || facts.linksAt.has(line),
  );
  const opening = lines.slice(0, Math.min(firstDetail + 1, 4));
  const heading = page.headings.find(({ line }) => opening.includes(line))?.line;
  const detail = lines[firstDetail] ?? block.from;
  // A line that has both a name and its number is an entry by itself, whatever stands over it.
  const isWhole =
    facts.phonesAt.has(detail) &&
    facts.nameAt(detail) &&
    (page.lines[detail]?.includes('\t') || facts.nameAt(detail)?.namesBusiness);
  if (isWhole && detail !== block.from) return null;
  const names = [...(heading === undefined ? [] : [heading]), ...opening].flatMap(
    (line) => facts.nameAt(line) ?? [],
  );
  const isHeaded = heading !== undefined && facts.nameAt(heading) !== null;
  const name =
    (isHeaded ? null : names.find((each) => each.namesBusiness && !isDescription(each))) ?? names[0];
  return name ? { from: block.from, to: block.to, name } : null;
}

/** The lines above a phone or address that could start its entry, nearest first. */
function startsAbove(contact: number, facts: LineFacts, taken: Set<number>): number[] {
  const starts = facts.nameAt(contact) ? [contact] : [];
  for (let line = contact - 1; line >= Math.max(0, contact - NAME_REACH); line--) {
    if (taken.has(line) || facts.phonesAt.has(line) || facts.addressAt.has(line)) break;
    if (facts.nameAt(line)) starts.push(line);
  }
  return starts;
}

/** A name that says what it is, or is itself a link. Other short lines may be mere descriptions. */
function isTelling(line: number, facts: LineFacts): boolean {
  const name = facts.nameAt(line);
  return (
    name !== null &&
    !isDescription(name) &&
    (name.namesBusiness || name.has('business') || facts.linksAt.has(line))
  );
}

/** How far above its first detail this list puts a name. */
function usualDistance(contacts: number[], facts: LineFacts, taken: Set<number>): number {
  const distances = contacts.flatMap((contact) =>
    startsAbove(contact, facts, taken)
      .filter((line) => isTelling(line, facts))
      .map((line): [string, number] => [String(contact - line), 1]),
  );
  return Number(ranked(distances)[0]?.[0] ?? 0);
}

/** The number under a list is its publisher's, not its last item's. */
function endsList(start: number, contact: number, { items }: Page): boolean {
  const endingAt = (line: number): boolean => items.some(({ from, to }) => to === line && to - from === 1);
  return endingAt(start) && endingAt(start + 1) && items.every(({ from }) => from <= start || from > contact);
}

/** An entry with no markup of its own: a name, then details up to the next name. */
function runAround(
  contact: number,
  distance: number,
  page: Page,
  facts: LineFacts,
  taken: Set<number>,
): RowRange | null {
  const starts = startsAbove(contact, facts, taken);
  const usual = starts.find((line) => line === contact - distance);
  const telling = starts.find((line) => isTelling(line, facts));
  const isAmongDetails = (line: number): boolean => line === contact && !facts.phonesAt.has(line);
  const from =
    (distance > 0 ? (usual ?? telling) : (telling ?? usual)) ?? starts.find((line) => !isAmongDetails(line));
  const name = from === undefined ? null : facts.nameAt(from);
  if (from === undefined || !name || endsList(from, contact, page)) return null;
  let to = contact + 1;
  const continues = (line: number): boolean =>
    line < page.lines.length && !taken.has(line) && !facts.nameAt(line) && !page.footerLines.includes(line);
  while (to < contact + NAME_REACH && continues(to)) to++;
  const row = { from, to, name, loose: true };
  return holdsOneContact(row, facts) ? row : { ...row, to: contact + 1 };
}
