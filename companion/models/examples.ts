import type { Example } from '../../core/learn/example.ts';
import { lessonsFrom, type Lessons } from '../../core/learn/self-teaching.ts';
import { distinct } from '../../core/lists.ts';
import { selectorsOf } from '../../core/learn/common/zones.ts';
import { pageWithZones } from '../../core/page/with-zones.ts';
import { LODGING_MODEL } from '../../core/protocol/label.ts';
import type { Page } from '../../core/protocol/page.ts';
import type { Database } from '../store/database.ts';
import { unpackContent, type Content } from './content.ts';
import { readDefinition } from './definitions.ts';
import { IN_FORCE } from './labels.ts';
import { findSnapshot } from './models.ts';
import { siteExamples } from './site-examples.ts';

/** A page with a label of its own teaches that, and not the one that was given there for its site. */
const LABELLED = `FROM labels WHERE ${IN_FORCE} AND (scope = 'page' OR NOT EXISTS
  (SELECT 1 FROM labels AS own WHERE ${IN_FORCE} AND scope = 'page' AND page_key = labels.page_key))
  ORDER BY labelled_at, id`;

const UNLABELLED = `FROM self_taught AS taught WHERE model = ?1 AND NOT EXISTS
  (SELECT 1 FROM labels WHERE model = ?1 AND page_key = taught.page_key AND removed = 0) ORDER BY rowid DESC`;

const selectorsOfModel = (db: Database, model: string): string[] =>
  selectorsOf(readDefinition(db, model).settings);

/** The classes that the model can give: those with labels, and those of its base. */
export function learnedClasses(db: Database, model: string): string[] {
  const base = findSnapshot(db, model, 'base')?.state;
  const labelled = db.all<{ name: string }>(
    `SELECT DISTINCT class_name AS name FROM labels WHERE ${IN_FORCE}`,
    model,
  );
  return distinct([
    ...labelled.map(({ name }) => name),
    ...(base && base.kind !== 'lodging' ? base.classes : []),
  ]);
}

/** What is known of a model's labelled pages without reading them. */
export function trainingTitles(
  db: Database,
  model: string,
): { url: string; title: string; className: string }[] {
  return db.all(`SELECT url, title, class_name AS className ${LABELLED}`, model);
}

export function labelledExamples(
  db: Database,
  model: string,
  selectors = selectorsOfModel(db, model),
): AsyncGenerator<Example> {
  return readExamples(db, model, 'labels', LABELLED, selectors);
}

/** What crawls taught the model. */
export const selfTaughtLessons = (db: Database, model: string): Promise<Lessons> =>
  lessonsFrom(readExamples(db, model, 'self_taught', UNLABELLED, []), learnedClasses(db, model));

/** The user's labels, crawled pages of the sites that they labelled whole, and the lessons. */
export async function* trainingExamples(
  db: Database,
  model: string,
  lessons: Lessons,
): AsyncGenerator<Example> {
  const selectors = selectorsOfModel(db, model);
  yield* labelledExamples(db, model, selectors);
  if (model !== LODGING_MODEL) yield* siteExamples(db, model, selectors);
  yield* lessons.examples;
}

async function* readExamples(
  db: Database,
  model: string,
  table: string,
  source: string,
  selectors: readonly string[],
): AsyncGenerator<Example> {
  const sql = `SELECT class_name AS className, content FROM ${table} WHERE rowid = ? AND model = ?`;
  for (const { rowid } of db.all<{ rowid: number }>(`SELECT rowid ${source}`, model)) {
    const row = db.get<{ className: string; content: Uint8Array | null }>(sql, rowid, model);
    if (row?.content)
      yield { page: await withZones(unpackContent(row.content), selectors), className: row.className };
  }
}

async function withZones({ page, html }: Content, selectors: readonly string[]): Promise<Page> {
  const isComplete = selectors.every((selector) => Object.hasOwn(page.zones, selector));
  if (isComplete || html === undefined) return page;
  return { ...page, zones: (await pageWithZones(html, page.url, selectors)).zones };
}
