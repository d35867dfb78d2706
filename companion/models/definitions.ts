import { UserError } from '../../core/errors.ts';
import { modelProblem } from '../../core/messages/english.ts';
import { LODGING_CLASSES, newDefinition } from '../../core/learn/presets.ts';
import { LODGING_MODEL } from '../../core/protocol/label.ts';
import type { ModelDefinition } from '../../core/protocol/model.ts';
import type { Database } from '../store/database.ts';
import { nextRevision } from '../store/meta.ts';

export function findDefinition(db: Database, name: string): ModelDefinition | null {
  if (name === LODGING_MODEL) return { ...newDefinition(name), classes: [...LODGING_CLASSES] };
  const row = db.get<{ definition: string | null }>('SELECT definition FROM models WHERE name = ?', name);
  return row?.definition ? (JSON.parse(row.definition) as ModelDefinition) : null;
}

export function readDefinition(db: Database, name: string): ModelDefinition {
  const definition = findDefinition(db, name);
  if (definition) return definition;
  throw new UserError(modelProblem('unknownModel', { name, models: modelNames(db).join(', ') }));
}

export function modelNames(db: Database): string[] {
  const sql = 'SELECT name FROM models WHERE definition IS NOT NULL AND name <> ? ORDER BY name';
  return [LODGING_MODEL, ...db.all<{ name: string }>(sql, LODGING_MODEL).map(({ name }) => name)];
}

/** Stores the definition, and marks the model for a refit. */
export function saveDefinition(db: Database, definition: ModelDefinition): void {
  const { name, classes, settings, keywordEdits } = definition;
  db.transaction(() =>
    db.run(
      `INSERT INTO models (name, definition, changed_revision) VALUES (?, ?, ?)
       ON CONFLICT (name) DO UPDATE SET definition = excluded.definition, changed_revision = excluded.changed_revision`,
      name,
      JSON.stringify({ name, classes, settings, keywordEdits }),
      nextRevision(db),
    ),
  );
}

/** Marks a model for a refit, creating it and the classes if they are new. */
export function noteChange(db: Database, name: string, classNames: Iterable<string> = []): void {
  const definition = findDefinition(db, name) ?? newDefinition(name);
  saveDefinition(db, { ...definition, classes: [...new Set([...definition.classes, ...classNames])] });
}

export function staleModels(db: Database): string[] {
  const sql = 'SELECT name FROM models WHERE definition IS NOT NULL AND changed_revision > fitted_revision';
  return db.all<{ name: string }>(sql).map(({ name }) => name);
}
