import type { Collection, CollectRequest } from '../../core/protocol/collection.ts';
import type { CompanionContext } from '../context.ts';
import { deleteCrawl } from '../crawl/control.ts';
import { findCrawl } from '../crawl/records.ts';
import { closeRegion } from '../directory/regions.ts';
import type { Database } from '../store/database.ts';
import { readSettings } from '../store/meta.ts';
import { waitUntil } from '../wait.ts';
import { planCollection } from './common/plan.ts';
import {
  createCollection,
  isBeingRun,
  markStopped,
  markWaiting,
  readCollection,
  readWork,
} from './records.ts';
import { runInBackground } from './resume.ts';
import { removeUploads, saveUpload } from './uploads.ts';

export async function startCollection(
  context: CompanionContext,
  request: CollectRequest & { files: { name: string; base64: string }[] },
): Promise<Collection> {
  const { db, home } = context;
  const files = request.files.map((file) => saveUpload(home, file));
  try {
    return await resumeCollection(
      context,
      createCollection(db, planCollection(request, { files }, readSettings(db))),
    );
  } catch (error) {
    removeUploads(home, files);
    throw error;
  }
}

export async function resumeCollection(context: CompanionContext, id: number): Promise<Collection> {
  const { db } = context;
  // A run that was just stopped lets go of the collection a moment before its task ends.
  await waitUntil(() => isBeingRun(db, id) || !context.hasTask(`collection ${id}`));
  if (isBeingRun(db, id)) return readCollection(db, id);
  markWaiting(db, id);
  runInBackground(context, id);
  await waitUntil(() => readCollection(db, id).state !== 'interrupted');
  return readCollection(db, id);
}

/** Returns once the process that runs the collection has let go of it. */
export async function stopCollection(db: Database, id: number): Promise<Collection> {
  markStopped(db, id);
  await waitUntil(() => !isBeingRun(db, id));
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
