import type { Delta } from '../../../core/protocol/routes/sync.ts';
import { directoryChanges, directoryListing } from '../../directory/queries.ts';
import { labelChanges } from '../../models/labels.ts';
import { modelChanges } from '../../models/models.ts';
import type { Database } from '../../store/database.ts';
import { currentRevision, storeIdOf } from '../../store/meta.ts';

/** Each keeps a delta to a few megabytes, which one IndexedDB transaction stores easily. */
const LIMITS = { labels: 5000, models: 2, establishments: 2000 };

/** What has changed since a browser's cursor. All three kinds of row share one revision counter. */
export function deltaSince(
  db: Database,
  cursor: { storeId: string | null; since: number; listedAt?: number | null },
  limits = LIMITS,
): Delta {
  const storeId = storeIdOf(db);
  // Read first: what another process writes from here on gets a later revision, and comes next time.
  const head = currentRevision(db);
  // A cursor from the future means that an older copy of the database was put in place by hand.
  const reset = cursor.storeId !== storeId || cursor.since > head;
  const since = reset ? 0 : cursor.since;

  const labels = labelChanges(db, since, limits.labels);
  const models = modelChanges(db, since, limits.models);
  const establishments = directoryChanges(db, since, limits.establishments);
  const completeUpTo = (rows: { revision: number }[], limit: number): number =>
    rows[limit - 1]?.revision ?? head;
  const revision = Math.min(
    head,
    completeUpTo(labels, limits.labels),
    completeUpTo(models, limits.models),
    completeUpTo(establishments, limits.establishments),
  );
  const isIncluded = (row: { revision: number }): boolean => row.revision <= revision;
  const lacksListing = cursor.listedAt !== undefined && (reset || cursor.listedAt !== head);
  return {
    storeId,
    reset,
    revision,
    more: revision < head,
    labels: labels.filter(isIncluded).map(({ label }) => label),
    models: models.filter(isIncluded).map(({ name, snapshot }) => ({ name, snapshot })),
    establishments: establishments.filter(isIncluded).map(({ id, establishment }) => ({ id, establishment })),
    ...(revision === head && lacksListing && { listing: directoryListing(db) }),
  };
}
