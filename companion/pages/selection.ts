import type { PageFilter } from '../../core/protocol/crawl.ts';
import { LODGING_MODEL } from '../../core/protocol/label.ts';
import type { Database, SqlValue } from '../store/database.ts';

/** SQL for the pages that a filter picks, but for its `query`. */
export interface Selection {
  /** `verdict`, `model`, `className`, `score` and `unlike`, as the filter's crawl or model has them. */
  columns: string;
  /** What follows FROM, ending in a WHERE clause. */
  rows: string;
  /** Always three, so that further parameters start at `?4`. */
  values: [SqlValue, SqlValue, SqlValue];
}

export function selectionOf(db: Database, filter: PageFilter): Selection {
  return filter.crawlId === undefined ? ofAllPages(filter) : ofCrawl(db, filter.crawlId, filter);
}

/** A page shows the latest class that fits the filter. */
function ofAllPages({ className, model }: PageFilter): Selection {
  return {
    columns: "verdict, nullif(model, '') AS model, class_name AS className, score, unlike",
    rows: `pages LEFT JOIN page_classes ON page_classes.rowid = (
        SELECT max(rowid) FROM page_classes WHERE page_id = pages.id
          AND (?1 IS NULL OR model = ?1) AND (?2 IS NULL OR (class_name = ?2 AND NOT unlike)))
      WHERE (page_id IS NOT NULL OR (?3 AND (?2 IS NULL OR verdict = ?2)))`,
    values: [model || null, className || null, !model || model === LODGING_MODEL],
  };
}

function ofCrawl(db: Database, id: number, { className, onTopic = false }: PageFilter): Selection {
  const model = db.value<string | null>("SELECT settings ->> 'model' FROM crawls WHERE id = ?", id) ?? null;
  const verdict = model === null ? 'coalesce(class_name, verdict)' : 'verdict';
  const isClass = model !== null && isClassOf(db, id, model, className ?? '');
  const classColumns =
    model === null
      ? 'NULL AS model, NULL AS className'
      : "(SELECT settings ->> 'model' FROM crawls WHERE crawls.id = ?1) AS model, class_name AS className";
  return {
    columns: `${verdict} AS verdict, ${classColumns}, score, unlike`,
    rows: `pages CROSS JOIN crawl_pages ON page_id = pages.id
      WHERE crawl_id = ?1 AND (?2 IS NULL OR ?2 = ${isClass ? 'iif(unlike, NULL, class_name)' : verdict}) AND (on_topic OR NOT ?3)`,
    values: [id, className || null, onTopic],
  };
}

/** A class may have a verdict's name, such as `other`, and then the class is meant. */
function isClassOf(db: Database, crawlId: number, model: string, name: string): boolean {
  const sql = `SELECT EXISTS (SELECT 1 FROM models, json_each(definition, '$.classes') WHERE name = ?2 AND value = ?3)
    OR EXISTS (SELECT 1 FROM crawl_pages WHERE crawl_id = ?1 AND class_name = ?3)`;
  return name !== '' && db.value<number>(sql, crawlId, model, name) === 1;
}
