import { compareText, overlaps, present } from '../../lists.ts';
import { foldToAscii } from '../../page/fold.ts';
import type { Establishment } from '../../protocol/establishment.ts';
import type { DirectoryFilter } from '../../protocol/routes/directory.ts';

export type DirectoryStatus = NonNullable<DirectoryFilter['status']>;

/** The little of an entry that a search reads. Both stores keep one beside each entry. */
export interface SearchRow {
  id: string;
  profile: string;
  /** Folded, and starting with the name, so that it also sorts the directory. */
  text: string;
  statuses: DirectoryStatus[];
}

export function searchRowOf(entry: Establishment): SearchRow {
  const { id, profile, name, aliases, phones, address, officialUrl } = entry;
  const statuses: (DirectoryStatus | null)[] = [
    officialUrl === null ? 'no-site' : entry.confirmed ? 'confirmed' : 'likely',
    entry.changes.length > 0 ? 'changed' : null,
    entry.correction ? 'corrected' : null,
  ];
  // The last code unit sorts an entry with no name last.
  const text = present([name ?? '\uffff', ...aliases, address, officialUrl, id, ...phones]).join('\n');
  return {
    id,
    profile,
    text: foldToAscii(text),
    statuses: entry.correction?.hidden ? ['hidden'] : present(statuses),
  };
}

export const isCorrected = ({ statuses }: SearchRow): boolean => overlaps(statuses, ['corrected', 'hidden']);

export const byName = (a: SearchRow, b: SearchRow): number =>
  compareText(a.text, b.text) || compareText(a.id, b.id);

export interface SearchResult<Row> {
  rows: Row[];
  /** How many rows each status would give. */
  counts: Partial<Record<DirectoryStatus, number>>;
}

/** Applies all of a filter but its region, keeping the rows' order. Hidden entries come only when asked for. */
export function searchRows<Row extends SearchRow>(all: Row[], filter: DirectoryFilter): SearchResult<Row> {
  const { profile, query = '', status } = filter;
  const folded = foldToAscii(query).trim();
  const words = folded.split(/\s+/);
  // Phones are stored in E.164, which has no separators and no trunk zero.
  const digits = /^[\d\s()+.ー-]{4,}$/.test(folded) ? folded.replace(/\D/g, '').replace(/^0+/, '') : '';
  const isMatch = (text: string): boolean =>
    digits.length >= 6
      ? text.includes(digits) || text.includes(folded)
      : words.every((word) => text.includes(word)) || (digits !== '' && text.includes(digits));
  const found = all.filter((row) => (!profile || row.profile === profile) && isMatch(row.text));

  const counts: SearchResult<Row>['counts'] = {};
  for (const { statuses } of found) for (const each of statuses) counts[each] = (counts[each] ?? 0) + 1;
  const rows = found.filter(({ statuses }) =>
    status ? statuses.includes(status) : !statuses.includes('hidden'),
  );
  return { rows, counts };
}
