import { foldToAscii } from '../../page/fold.ts';
import type { Establishment } from '../../protocol/establishment.ts';
import type { DirectoryFilter } from '../../protocol/routes/directory.ts';
import { present } from '../../lists.ts';
import { fixedLinesOf, localityOf, type Placed } from './region.ts';

type Status = NonNullable<DirectoryFilter['status']>;

/** As much of an entry as searching and filtering need. */
export interface SearchRow extends Placed {
  id: string;
  profile: string;
  /** Folded, and starting with the name, so that it also sorts the directory. */
  text: string;
  statuses: Status[];
}

export function searchRowOf(entry: Establishment): SearchRow {
  const { id, profile, name, aliases, phones, address, country, position, officialUrl } = entry;
  const statuses: (Status | null)[] = [
    officialUrl === null ? 'no-site' : entry.confirmed ? 'confirmed' : 'likely',
    entry.changes.length > 0 ? 'changed' : null,
    entry.correction ? 'corrected' : null,
  ];
  return {
    id,
    profile,
    text: foldToAscii(present([name, ...aliases, address, officialUrl, id]).join('\n')),
    statuses: entry.correction?.hidden ? ['hidden'] : present(statuses),
    phones,
    fixedLines: fixedLinesOf(phones),
    address: address && foldToAscii(address),
    locality: localityOf(address ?? ''),
    country,
    position,
  };
}

/** The test for everything in a filter but its region. Hidden entries pass only when asked for. */
export function searchFilter({
  profile,
  query = '',
  status,
}: DirectoryFilter): (entry: SearchRow) => boolean {
  const folded = foldToAscii(query).trim();
  const words = folded.split(/\s+/);
  const digits = /^[\d\s()+.-]{4,}$/.test(folded) ? folded.replace(/\D/g, '').replace(/^0+/, '') : '';
  return (entry) =>
    (profile === undefined || entry.profile === profile) &&
    (status === undefined ? !entry.statuses.includes('hidden') : entry.statuses.includes(status)) &&
    (words.every((word) => entry.text.includes(word)) ||
      (digits !== '' && entry.phones.some((phone) => phone.includes(digits))));
}
