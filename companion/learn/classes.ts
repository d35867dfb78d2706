import { UserError } from '../../core/errors.ts';
import { modelProblem } from '../../core/messages/english.ts';
import { moveClass } from '../../core/learn/classifier.ts';
import { lodgingClassOf } from '../../core/learn/presets.ts';
import { LODGING_MODEL } from '../../core/protocol/label.ts';
import { type ModelDefinition, checkedName } from '../../core/protocol/model.ts';
import { renameInCrawls, stopUnfocusedCrawls } from '../crawl/model-changes.ts';
import type { Database } from '../store/database.ts';
import { noteChange, readDefinition, saveDefinition } from '../models/definitions.ts';
import { saveVersions, selectLabels } from '../models/labels.ts';
import { noteRename } from '../models/renames.ts';
import { setRemoved } from './undo.ts';
import { findSnapshot, saveSnapshot } from '../models/models.ts';

export const checkedClass = (model: string, className: string): string =>
  model === LODGING_MODEL ? lodgingClassOf(className) : checkedName(className);

export function requireClass({ name, classes }: ModelDefinition, className: string): void {
  if (classes.includes(className)) return;
  const known =
    classes.length > 0 ? modelProblem('classes', { classes: classes.join(', ') }) : modelProblem('noClasses');
  throw new UserError(modelProblem('unknownClass', { model: name, name: className, cause: known }));
}

export function addClass(db: Database, model: string, className: string): void {
  readDefinition(db, model);
  noteChange(db, model, [checkedClass(model, className)]);
}

/** Renaming to a class that exists merges the two. */
export function renameClass(db: Database, model: string, from: string, to: string): void {
  changeClass(db, model, from, checkedName(to));
}

/** Returns the crawls that it stopped, which looked for that class alone. */
export function deleteClass(db: Database, model: string, className: string): number[] {
  return db.transaction(() => {
    changeClass(db, model, className, null);
    return stopUnfocusedCrawls(db, model);
  });
}

function changeClass(db: Database, model: string, from: string, to: string | null): void {
  if (model === LODGING_MODEL) throw new UserError(modelProblem('fixedClasses'));
  db.transaction(() => {
    const definition = readDefinition(db, model);
    requireClass(definition, from);
    const moved = (className: string): string[] =>
      className !== from ? [className] : to === null ? [] : [to];

    // Removed labels go along, or an undo would bring the old class back.
    const labels = selectLabels(db, 'WHERE model = ? AND class_name = ?', model, from);
    // The least step in time, so that what the user has done in a browser meanwhile still wins.
    if (to !== null)
      saveVersions(
        db,
        labels.map((label) => ({ ...label, className: to, changedAt: label.changedAt + 1 })),
      );
    else
      setRemoved(
        db,
        labels.filter(({ removed, replacedBy }) => !removed || replacedBy),
        true,
      );
    noteRename(db, model, from, to);
    if (to !== null) renameInCrawls(db, model, from, to);
    const taught = 'WHERE model = ? AND class_name = ?';
    if (to === null) db.run(`DELETE FROM self_taught ${taught}`, model, from);
    else db.run(`UPDATE self_taught SET class_name = ? ${taught}`, to, model, from);
    const base = findSnapshot(db, model, 'base');
    if (base) saveSnapshot(db, moveClass(base, from, to), 'base');
    saveDefinition(db, {
      ...definition,
      classes: [...new Set(definition.classes.flatMap(moved))],
      keywordEdits: definition.keywordEdits.flatMap((edit) =>
        moved(edit.className).map((className) => ({ ...edit, className })),
      ),
    });
  });
}
