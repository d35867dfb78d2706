import { pageSearch } from '../../core/page/search.ts';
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
    revision: db.value<number>('SELECT changed_revision FROM models WHERE name = ?', name) ?? 0,
    hasBase: db.count("model_snapshots WHERE model = ? AND role = 'base'", name) > 0,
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
  const base = summary.hasBase
    ? ' It also knows what it had learned when it was imported without its labels.'
    : '';
  return `The model "${name}" has ${countOf(totalOf(summary, 'labels'), 'label')} in ${classes}.${base}`;
}

/** Newest first. */
export function listLabels(db: Database, listing: ListQuery): { labels: LabelSummary[]; total: number } {
  readDefinition(db, listing.model);
  const clauses = `WHERE ${IN_FORCE} AND (?2 IS NULL OR class_name = ?2) ORDER BY labelled_at DESC, id`;
  const labels = selectLabels(db, clauses, listing.model, listing.className ?? null).filter(
    pageSearch(listing.query ?? ''),
  );
  return { labels: labels.slice(listing.offset, listing.offset + listing.limit), total: labels.length };
}
