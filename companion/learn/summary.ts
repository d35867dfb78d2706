import { LODGING_MODEL, type LabelSummary } from '../../core/protocol/label.ts';
import type { ModelSummary } from '../../core/protocol/routes/models.ts';
import type { Database } from '../store/database.ts';
import { modelNames, readDefinition, staleModels } from '../models/definitions.ts';
import { selectLabels, IN_FORCE } from '../models/labels.ts';

export interface ListQuery {
  model: string;
  className?: string;
  query?: string;
  offset: number;
  limit: number;
}

export function summariseModel(db: Database, name: string): ModelSummary {
  const { classes, settings } = readDefinition(db, name);
  const countsIn = (source: string): Map<string, number> => {
    const sql = `SELECT class_name AS className, count(*) AS pages FROM ${source} GROUP BY class_name`;
    const rows = db.all<{ className: string; pages: number }>(sql, name);
    return new Map(rows.map(({ className, pages }) => [className, pages]));
  };
  const labels = countsIn(`labels WHERE ${IN_FORCE}`);
  const selfTaught = countsIn('self_taught WHERE model = ?1');
  return {
    name,
    builtIn: name === LODGING_MODEL,
    settings,
    classes: classes
      .toSorted((a, b) => a.localeCompare(b))
      .map((className) => ({
        className,
        labels: labels.get(className) ?? 0,
        selfTaught: selfTaught.get(className) ?? 0,
      })),
    stale: staleModels(db).includes(name),
  };
}

export const listModels = (db: Database): ModelSummary[] =>
  modelNames(db).map((name) => summariseModel(db, name));

export const countOf = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

export const totalOf = ({ classes }: ModelSummary, kind: 'labels' | 'selfTaught'): number =>
  classes.reduce((sum, row) => sum + row[kind], 0);

export function describeModel(db: Database, name: string): string {
  const summary = summariseModel(db, name);
  const classes = countOf(summary.classes.length, 'class', 'classes');
  return `The model "${name}" has ${countOf(totalOf(summary, 'labels'), 'label')} in ${classes}.`;
}

/** Newest first. */
export function listLabels(db: Database, listing: ListQuery): { labels: LabelSummary[]; total: number } {
  readDefinition(db, listing.model);
  const where = `WHERE ${IN_FORCE} AND (?2 IS NULL OR class_name = ?2)
    AND instr(lower(title || ' ' || url), lower(?3))`;
  const values = [listing.model, listing.className ?? null, listing.query ?? ''];
  const page = `${where} ORDER BY labelled_at DESC, id LIMIT ?4 OFFSET ?5`;
  return {
    labels: selectLabels(db, page, ...values, listing.limit, listing.offset),
    total: db.count(`labels ${where}`, ...values),
  };
}
