import { newClassifier } from '../../core/learn/classifier.ts';
import { lodgingModelOf } from '../../core/learn/lodging.ts';
import type { LodgingModel } from '../../core/verdict/page/lodging-model.ts';
import { LODGING_MODEL } from '../../core/protocol/label.ts';
import type { ModelSnapshot } from '../../core/protocol/model.ts';
import type { Database } from '../store/database.ts';
import { nextRevision } from '../store/meta.ts';
import { readDefinition } from './definitions.ts';

/** `base` is a model that was imported without its labels. */
type Role = 'fitted' | 'base';

export interface ModelChange {
  revision: number;
  name: string;
  /** Null when the model was deleted. */
  snapshot: ModelSnapshot | null;
}

export function findSnapshot(db: Database, name: string, role: Role): ModelSnapshot | null {
  const sql = 'SELECT snapshot FROM model_snapshots WHERE model = ? AND role = ?';
  const row = db.get<{ snapshot: string }>(sql, name, role);
  return row ? (JSON.parse(row.snapshot) as ModelSnapshot) : null;
}

export function saveSnapshot(db: Database, snapshot: ModelSnapshot, role: Role): void {
  db.run('REPLACE INTO model_snapshots VALUES (?, ?, ?)', snapshot.name, role, JSON.stringify(snapshot));
}

/** The model as it was last fitted. `freshModel` waits for its latest labels too. */
export function readModel(db: Database, name: string): ModelSnapshot {
  const { classes, settings } = readDefinition(db, name);
  return findSnapshot(db, name, 'fitted') ?? { ...newClassifier(name, settings).snapshot(), classes };
}

export const readLodgingModel = (db: Database): LodgingModel => lodgingModelOf(readModel(db, LODGING_MODEL));

/** Stores a fit of the model as it was at `asOf`, unless a later fit or a deletion has overtaken it. */
export function saveFit(db: Database, snapshot: ModelSnapshot, asOf: number): void {
  db.transaction(() => {
    const { changes } = db.run(
      `UPDATE models SET fitted_revision = ?1, revision = ?2
       WHERE name = ?3 AND definition IS NOT NULL AND fitted_revision < ?1`,
      asOf,
      nextRevision(db),
      snapshot.name,
    );
    if (changes > 0) saveSnapshot(db, snapshot, 'fitted');
  });
}

export function modelChanges(db: Database, since: number, limit: number): ModelChange[] {
  const sql = 'SELECT revision, name FROM models WHERE revision > ? ORDER BY revision LIMIT ?';
  return db
    .all<{ revision: number; name: string }>(sql, since, limit)
    .map((row) => ({ ...row, snapshot: findSnapshot(db, row.name, 'fitted') }));
}
