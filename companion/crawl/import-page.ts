import { lodgingProfile, type Profile } from '../../core/profiles/profiles.ts';
import { readLodgingModel } from '../models/models.ts';
import type { Database } from '../store/database.ts';
import { createAnalyser, type Analysis, type ReceivedPage } from './visits/analysis.ts';
import { packBody } from '../pages/packing.ts';
import { storedPage } from '../pages/read.ts';
import { writePage } from '../pages/write.ts';

/** Reads and stores a page that was fetched elsewhere, as in a WARC file. A newer stored copy stays. */
export async function storeFetchedPage(
  db: Database,
  page: ReceivedPage & { status?: number; fetchedAt: number },
  { profile = lodgingProfile, country = null }: { profile?: Profile; country?: string | null } = {},
): Promise<Analysis> {
  const { url, status = 200, headers, body, fetchedAt } = page;
  const lodgingModel = readLodgingModel(db);
  const analyse = await createAnalyser({ profile, country, lodgingModel, topic: null, linkDetail: 'whole' });
  const analysis = await analyse(page);
  db.transaction(() => {
    if ((storedPage(db, url)?.fetchedAt ?? 0) > fetchedAt) return;
    writePage(db, { status, headers, bytes: body.length, packed: packBody(body), analysis }, fetchedAt);
  });
  return analysis;
}
