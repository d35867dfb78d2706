import { describeReason } from '../../messages/describe-reason.ts';
import { parseWebUrl } from '../../page/url.ts';
import { IMPORT_PREFIX, type Establishment, type Evidence } from '../../protocol/establishment.ts';
import { RECORD_SOURCES, type Credit } from '../../protocol/services.ts';
import { certaintyOf, type Certainty } from '../../verdict/own-sites.ts';

export const creditOf = ({ source, dataset }: Pick<Evidence, 'source' | 'dataset'>): Credit | undefined =>
  RECORD_SOURCES.find((each) => each.source === (dataset ?? source))?.credit;

export type ExportedEntry = Pick<
  Establishment,
  | 'id'
  | 'aliases'
  | 'profile'
  | 'name'
  | 'phones'
  | 'address'
  | 'position'
  | 'officialUrl'
  | 'confirmed'
  | 'checkedAt'
> & {
  otherUrls: string[];
  certainty: Certainty | null;
  evidence: (Evidence & { text: string; credit?: Credit })[];
};

export function exportedEntry(entry: Establishment): ExportedEntry {
  const { id, name, aliases, profile, phones, address, position, confirmed, checkedAt } = entry;
  // A recheck's findings belong with the evidence: they are why a site is no longer confirmed.
  const changes = entry.changes.map(({ reason }) => ({
    source: 'web' as const,
    reason,
    from: null,
    to: null,
  }));
  const evidence = [...entry.evidence, ...changes].map((piece) => ({
    text: describeReason(piece.reason),
    ...piece,
    credit: creditOf(piece),
  }));
  const officialUrl = entry.officialUrl && parseWebUrl(entry.officialUrl) ? entry.officialUrl : null;
  return {
    name,
    phones,
    address,
    position,
    officialUrl,
    confirmed,
    checkedAt,
    evidence,
    id: id.replace(IMPORT_PREFIX, ''),
    aliases,
    profile,
    otherUrls: (entry.otherUrls ?? []).filter((url) => parseWebUrl(url)),
    certainty: certaintyOf({ ...entry, officialUrl }),
  };
}

export function creditsOf(entries: ExportedEntry[]): Credit[] {
  return [...new Set(entries.flatMap(({ evidence }) => evidence.flatMap(({ credit }) => credit ?? [])))];
}

export const creditLine = ({ notice, licence, url }: Credit): string =>
  `${notice} (${url}), under ${licence}`;

export const statusOf = ({ certainty }: ExportedEntry): string => certainty ?? 'no site known';
