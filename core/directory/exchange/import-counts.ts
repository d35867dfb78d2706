import { distinct, overlaps } from '../../lists.ts';
import type { Establishment, SourceRecord } from '../../protocol/establishment.ts';
import type { ImportCounts } from '../../protocol/routes/exports.ts';
import { holdsSite } from './reconcile.ts';

/** The entry that an imported record is part of. */
export interface Placement extends Pick<Establishment, 'id' | 'phones' | 'officialUrl' | 'otherUrls'> {
  isHidden: boolean;
  isNew: boolean;
}

export function countImport(
  records: SourceRecord[],
  placementOf: (record: SourceRecord) => Placement | undefined,
): ImportCounts {
  const placed = records.flatMap((record) => {
    const entry = placementOf(record);
    return entry ? [{ ...record, entry }] : [];
  });
  const shown = placed.filter(({ entry }) => !entry.isHidden);
  const entryCount = (rows: typeof shown): number => distinct(rows.map(({ entry }) => entry.id)).length;
  const imported = entryCount(shown);
  return {
    imported,
    joined: entryCount(shown.filter(({ entry }) => !entry.isNew)),
    merged: shown.length - imported,
    hidden: placed.length - shown.length,
    unplaced: records.length - placed.length,
    phonesLeft: shown.filter(({ phones, entry }) => phones.length > 0 && !overlaps(phones, entry.phones))
      .length,
    sitesLeft: shown.filter(({ website, entry }) => website && !holdsSite(entry, website)).length,
  };
}
