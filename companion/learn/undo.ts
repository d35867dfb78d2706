import { UserError } from '../../core/errors.ts';
import { returning, withRemoved } from '../../core/learn/labelling.ts';
import { groupBy } from '../../core/lists.ts';
import { modelProblem } from '../../core/messages/english.ts';
import type { LabelSummary } from '../../core/protocol/label.ts';
import { readDefinition } from '../models/definitions.ts';
import { IN_FORCE, labelsNear, nextInstant, saveVersions, selectLabels } from '../models/labels.ts';
import type { Database } from '../store/database.ts';

/** Leaves their pages with no label. */
export function removeLabels(db: Database, ids: readonly string[]): void {
  setRemoved(db, readLabels(db, ids), true);
}

/** Puts removed labels in force again, in place of any that their pages have now. */
export function restoreLabels(db: Database, ids: readonly string[]): void {
  setRemoved(db, readLabels(db, ids), false);
}

/** Removes labels, and brings back those that they had replaced. */
export function undoLabels(db: Database, ids: readonly string[]): void {
  db.transaction(() => {
    const undone = readLabels(db, ids).filter(({ removed }) => !removed);
    setRemoved(db, undone, true);
    const comingBack = undone.flatMap(({ id }) => {
      const earlier = selectLabels(db, 'WHERE replaced_by = ?', id);
      return returning(
        earlier,
        earlier.flatMap((label) => labelsNear(db, label)),
      );
    });
    setRemoved(db, comingBack, false);
  });
}

export function setRemoved(db: Database, labels: readonly LabelSummary[], removed: boolean): void {
  db.transaction(() => {
    for (const [model, own] of groupBy(labels, (label) => [label.model])) {
      const now = nextInstant(db, model);
      saveVersions(
        db,
        own.map((label) => withRemoved(label, removed, now)),
      );
    }
  });
}

function readLabels(db: Database, ids: readonly string[]): LabelSummary[] {
  return ids.map((id) => {
    const [label] = selectLabels(db, 'WHERE id = ?', id);
    if (!label) throw new UserError(modelProblem('unknownLabel', { id }));
    readDefinition(db, label.model);
    return label;
  });
}

/** The labels that were made last: one from a browser, or all from one training run. */
export function latestLabelIds(db: Database, model: string): string[] {
  readDefinition(db, model);
  const active = `FROM labels WHERE ${IN_FORCE}`;
  const sql = `SELECT id ${active} AND labelled_at = (SELECT max(labelled_at) ${active})`;
  return db.all<{ id: string }>(sql, model).map(({ id }) => id);
}
