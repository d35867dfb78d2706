import { planImport, type ImportedEntry } from '../../../core/directory/exchange/browser-import.ts';
import type { ImportCounts } from '../../../core/protocol/routes/exports.ts';
import type { RecordRow } from '../../../core/records/kinds/record-file.ts';
import { background } from '../../client/background.ts';
import type { StoredEntry } from '../../store/schema.ts';
import { pauseSearchesFor } from './find-entries.ts';

export type Progress = { done: number; total: number } | null;
export type Outcome = ImportCounts & { missing?: string[] };

/** Few enough for one message to the background, and for the badge to be answered between two. */
const BATCH = 2000;

export async function importIntoBrowser(
  rows: RecordRow[],
  removeMissing: boolean,
  report: (progress: Progress) => void,
): Promise<Outcome> {
  const held = [...(await importedEntries()), ...(await importedEntries('hidden'))];
  const { put, remove, counts, missing } = planImport(held, rows, removeMissing);
  const store = async (): Promise<void> => {
    for (let done = 0; done < put.length; done += BATCH) {
      if (done > 0) report({ done, total: put.length });
      const batch = put.slice(done, done + BATCH);
      await background.importEntries(
        batch.map(({ establishment }) => establishment),
        batch.map(({ records }) => records),
      );
    }
    if (remove.length > 0) await background.removeImportedEntries(remove);
  };
  await pauseSearchesFor(store()).finally(() => report(null));
  return { ...counts, missing };
}

async function importedEntries(status?: 'hidden'): Promise<ImportedEntry[]> {
  const all: StoredEntry[] = [];
  for (let offset = 0, total = 1; offset < total; offset += BATCH) {
    const page = await background.searchDirectory({ origin: 'import', status, offset, limit: BATCH });
    all.push(...page.entries);
    total = page.total;
  }
  return all.map(({ establishment, uncorrected = establishment, joined, records = [] }) => ({
    establishment: joined?.alone ?? uncorrected,
    records,
    isHidden: status === 'hidden',
  }));
}
