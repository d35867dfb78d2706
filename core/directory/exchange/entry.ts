import { describeReason } from '../../messages/describe-reason.ts';
import { parseWebUrl } from '../../page/url.ts';
import type { Establishment, Evidence } from '../../protocol/establishment.ts';
import { RECORD_SOURCES, type Credit } from '../../protocol/services.ts';

export const creditOf = ({ source, dataset }: Pick<Evidence, 'source' | 'dataset'>): Credit | undefined =>
  RECORD_SOURCES.find((each) => each.source === (dataset ?? source))?.credit;

export type ExportedEntry = Pick<
  Establishment,
  'name' | 'phones' | 'address' | 'position' | 'officialUrl' | 'confirmed' | 'checkedAt'
> & { evidence: (Evidence & { text: string; credit?: Credit })[] };

export function exportedEntry(entry: Establishment): ExportedEntry {
  const { name, phones, address, position, confirmed, checkedAt } = entry;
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
  return { name, phones, address, position, officialUrl, confirmed, checkedAt, evidence };
}

export function creditsOf(entries: ExportedEntry[]): Credit[] {
  return [...new Set(entries.flatMap(({ evidence }) => evidence.flatMap(({ credit }) => credit ?? [])))];
}

export const creditLine = ({ notice, licence, url }: Credit): string =>
  `${notice} (${url}), under ${licence}`;

export function statusOf({
  officialUrl,
  confirmed,
}: Pick<ExportedEntry, 'officialUrl' | 'confirmed'>): string {
  if (!officialUrl) return 'no site known';
  return confirmed ? 'confirmed' : 'likely';
}
