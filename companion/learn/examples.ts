import type { Example } from '../../core/learn/example.ts';
import { selectorsOf } from '../../core/learn/zones.ts';
import { pageWithZones } from '../../core/page/with-zones.ts';
import type { Page } from '../../core/protocol/page.ts';
import type { Database } from '../store/database.ts';
import { unpackContent, type Content } from './content.ts';
import { readDefinition } from './definitions.ts';

/** Labels that stand: of several for one page, only the latest. */
const STANDING = `FROM labels AS label WHERE model = ?1 AND removed = 0 AND changed_at =
  (SELECT max(changed_at) FROM labels WHERE model = ?1 AND page_key = label.page_key AND removed = 0)`;

const UNLABELLED = `FROM self_taught AS taught WHERE model = ?1 AND NOT EXISTS
  (SELECT 1 FROM labels WHERE model = ?1 AND page_key = taught.page_key AND removed = 0)`;

/** What is known of a model's labelled pages without reading them. */
export function trainingTitles(
  db: Database,
  model: string,
): { url: string; title: string; className: string }[] {
  return db.all(`SELECT url, title, class_name AS className ${STANDING} ORDER BY id`, model);
}

export function labelledExamples(db: Database, model: string): AsyncGenerator<Example> {
  return readExamples(db, model, 'labels', STANDING);
}

/** The user's labels, then the self-taught pages that the user has not labelled. */
export async function* trainingExamples(db: Database, model: string): AsyncGenerator<Example> {
  yield* labelledExamples(db, model);
  yield* readExamples(db, model, 'self_taught', UNLABELLED);
}

async function* readExamples(
  db: Database,
  model: string,
  table: string,
  source: string,
): AsyncGenerator<Example> {
  const selectors = selectorsOf(readDefinition(db, model).settings);
  const sql = `SELECT class_name AS className, content FROM ${table} WHERE rowid = ? AND model = ?`;
  for (const { rowid } of db.all<{ rowid: number }>(`SELECT rowid ${source}`, model)) {
    const row = db.get<{ className: string; content: Uint8Array | null }>(sql, rowid, model);
    if (row?.content)
      yield { page: await withZones(unpackContent(row.content), selectors), className: row.className };
  }
}

export async function withZones({ page, html }: Content, selectors: readonly string[]): Promise<Page> {
  const isComplete = selectors.every((selector) => Object.hasOwn(page.zones, selector));
  if (isComplete || html === undefined) return page;
  return { ...page, zones: (await pageWithZones(html, page.url, selectors)).zones };
}
