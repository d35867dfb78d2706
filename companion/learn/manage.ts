import { UserError } from '../../core/errors.ts';
import { modelProblem } from '../../core/messages/english.ts';
import { changeSettings, newDefinition, type SettingChanges } from '../../core/learn/presets.ts';
import { selectorsOf } from '../../core/learn/common/zones.ts';
import { parseDocument } from '../../core/page/with-zones.ts';
import { LODGING_MODEL } from '../../core/protocol/label.ts';
import { checkedName, type ModelDefinition } from '../../core/protocol/model.ts';
import { stopUnfocusedCrawls } from '../crawl/model-changes.ts';
import type { Database } from '../store/database.ts';
import { nextRevision } from '../store/meta.ts';
import { findDefinition, noteChange, readDefinition, saveDefinition } from '../models/definitions.ts';
import { activeLabels } from '../models/labels.ts';
import { findSnapshot } from '../models/models.ts';
import { setRemoved } from './undo.ts';

/** What a model, new or not, would be with these settings. Nothing is stored. */
export async function changedDefinition(
  db: Database,
  name: string,
  changes: SettingChanges,
): Promise<ModelDefinition> {
  const current = findDefinition(db, name) ?? newDefinition(name);
  const settings = changeSettings(current.settings, changes);
  if (JSON.stringify(settings) === JSON.stringify(current.settings)) return current;
  if (name === LODGING_MODEL) throw new UserError(modelProblem('noSettings'));
  if (settings.learner !== current.settings.learner && findSnapshot(db, name, 'base')) {
    throw new UserError(modelProblem('fixedLearner', { name }));
  }
  for (const selector of selectorsOf(settings)) await checkSelector(selector);
  return { ...current, settings };
}

async function checkSelector(selector: string): Promise<void> {
  const document = await parseDocument('');
  try {
    document.querySelectorAll(selector);
  } catch {
    throw new UserError(modelProblem('notASelector', { text: selector }));
  }
}

export async function createModel(
  db: Database,
  name: string,
  classes: string[],
  changes: SettingChanges,
): Promise<void> {
  if (findDefinition(db, name)) throw new UserError(modelProblem('nameTaken', { name }));
  const definition = await changedDefinition(db, name, changes);
  saveDefinition(db, { ...definition, classes: [...new Set(classes.map(checkedName))] });
}

export async function updateModel(db: Database, name: string, changes: SettingChanges): Promise<void> {
  const current = readDefinition(db, name);
  const definition = await changedDefinition(db, name, changes);
  if (JSON.stringify(definition) !== JSON.stringify(current)) saveDefinition(db, definition);
}

/** Deletes a model with its labels' pages. The lodging model goes back to how it was shipped. */
export function clearModel(db: Database, name: string): void {
  db.transaction(() => {
    readDefinition(db, name);
    setRemoved(db, activeLabels(db, name), true);
    db.run('DELETE FROM class_renames WHERE model = ?', name);
    db.run('UPDATE labels SET content = NULL WHERE model = ?', name);
    db.run('DELETE FROM self_taught WHERE model = ?', name);
    db.run('DELETE FROM model_snapshots WHERE model = ?', name);
    if (name === LODGING_MODEL) return noteChange(db, name);
    const sql = 'UPDATE models SET definition = NULL, revision = ?1, fitted_revision = ?1 WHERE name = ?2';
    db.run(sql, nextRevision(db), name);
  });
}

/** Returns the model's crawls that it stopped. What they found stays. */
export function deleteModel(db: Database, name: string): number[] {
  return db.transaction(() => {
    clearModel(db, name);
    return stopUnfocusedCrawls(db, name);
  });
}
