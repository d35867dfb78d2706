import type { Database } from '../store/database.ts';
import { findDefinition } from './definitions.ts';

export interface Rename {
  to: string;
  at: number;
}

/** Remembers what a class is called now. With null, it was deleted. */
export function noteRename(db: Database, model: string, from: string, to: string | null): void {
  db.run('DELETE FROM class_renames WHERE model = ?1 AND old_name = ?2', model, from);
  if (to === null)
    return void db.run('DELETE FROM class_renames WHERE model = ? AND new_name = ?', model, from);
  db.run('UPDATE class_renames SET new_name = ? WHERE model = ? AND new_name = ?', to, model, from);
  db.run('INSERT INTO class_renames VALUES (?, ?, ?, ?)', model, from, to, Date.now());
}

/** By old name. A name that the user has given to a class again means that class. */
export function renamesOf(db: Database, model: string): Map<string, Rename> {
  const classes = findDefinition(db, model)?.classes ?? [];
  const sql =
    'SELECT old_name AS name, new_name AS "to", renamed_at AS at FROM class_renames WHERE model = ?';
  const rows = db.all<Rename & { name: string }>(sql, model).filter(({ name }) => !classes.includes(name));
  return new Map(rows.map(({ name, ...rename }) => [name, rename]));
}

/** Gives today's name for a class that a file names, and warns once of each that has changed. */
export function renamerOf(
  db: Database,
  model: string,
  warn: (message: string) => void,
): (name: string) => string {
  const renames = renamesOf(db, model);
  const warned = new Set<string>();
  return (name) => {
    const to = renames.get(name.normalize('NFC').trim())?.to;
    if (to && !warned.has(name))
      warn(
        `The class "${name}" was renamed, so its pages count as "${to}". To keep them apart, add the class again.`,
      );
    warned.add(name);
    return to ?? name;
  };
}
