import type { Collection, CollectRequest } from '../../core/protocol/collection.ts';
import type { FileChoices } from '../../core/protocol/columns.ts';
import type { CompanionContext } from '../runs/context.ts';
import { deleteCrawl } from '../crawl/control.ts';
import { findCrawl } from '../crawl/records.ts';
import { closeRegion } from '../directory/regions.ts';
import { untilReleased } from '../runs/lease.ts';
import type { Database } from '../store/database.ts';
import { readSettings } from '../store/meta.ts';
import { planCollection } from './common/plan.ts';
import { createCollection, markStopped, reopenCollection, readCollection, readWork } from './records.ts';
import { removeUploads, saveUpload } from './uploads.ts';
import { type Upload } from '../../core/protocol/routes/models.ts';

export async function startCollection(
  context: CompanionContext,
  request: CollectRequest & { files: Upload[]; fileChoices?: FileChoices },
): Promise<Collection> {
  const { db, home } = context;
  const files = request.files.map((file) => saveUpload(home, file));
  try {
    return await resumeCollection(
      context,
      createCollection(
        db,
        planCollection(request, { files, fileChoices: request.fileChoices }, readSettings(db)),
      ),
    );
  } catch (error) {
    removeUploads(home, files);
    throw error;
  }
}

export async function resumeCollection({ db, runner }: CompanionContext, id: number): Promise<Collection> {
  await runner.ensureRunning('collection', id, () => reopenCollection(db, id));
  return readCollection(db, id);
}

/** Returns once the process that runs the collection has let go of it. */
export async function stopCollection(db: Database, id: number): Promise<Collection> {
  markStopped(db, id);
  await untilReleased(db, 'collection', id);
  return readCollection(db, id);
}

/** The pages and directory entries that it found stay. */
export async function deleteCollection(db: Database, home: string, id: number): Promise<void> {
  await stopCollection(db, id);
  const { plan, crawlId } = readWork(db, id);
  closeRegion(db, plan.region);
  if (crawlId && findCrawl(db, crawlId)) await deleteCrawl(db, crawlId);
  db.run('DELETE FROM collections WHERE id = ?', id);
  removeUploads(home, plan.sources.files);
}
