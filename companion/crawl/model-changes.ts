import { losesFocus } from '../../core/focus/standing.ts';
import { distinct, sum } from '../../core/lists.ts';
import { crawlProblem } from '../../core/messages/english.ts';
import type { Crawl } from '../../core/protocol/crawl.ts';
import { findDefinition } from '../models/definitions.ts';
import type { Database } from '../store/database.ts';
import { listCrawls, setState } from './records.ts';
import { countsOf, type Counts } from './state/counts.ts';
import type { Run } from './state/run-state.ts';

/** Carries a class's new name into its model's crawls and their results. Call it inside a transaction. */
export function renameInCrawls(db: Database, model: string, from: string, to: string): void {
  db.run('UPDATE page_classes SET class_name = ? WHERE model = ? AND class_name = ?', to, model, from);
  for (const crawl of listCrawls(db).filter(({ settings }) => settings.model === model)) {
    const { id, settings } = crawl;
    const counts = countsOf(crawl);
    const focus = distinct(settings.focus.map((name) => (name === from ? to : name)));
    const moved = counts.classes[from];
    delete counts.classes[from];
    if (moved) counts.classes[to] = (counts.classes[to] ?? 0) + moved;
    const isMerge =
      db.count('crawl_pages WHERE crawl_id = ? AND class_name = ?', id, to) > 0 ||
      settings.focus.includes(to);
    db.run('UPDATE crawl_pages SET class_name = ? WHERE crawl_id = ? AND class_name = ?', to, id, from);
    if (isMerge && settings.focus.includes(from) !== settings.focus.includes(to)) {
      putOnTopic(db, id, to);
      counts.relevant = sum(focus.map((name) => counts.classes[name] ?? 0));
    }
    const sql = 'UPDATE crawls SET settings = ?, tally = ? WHERE id = ?';
    db.run(sql, JSON.stringify({ ...settings, focus }), JSON.stringify(counts), id);
  }
}

/** For a class that a merge has brought into the focus. */
function putOnTopic(db: Database, id: number, className: string): void {
  db.run('UPDATE crawl_pages SET on_topic = NOT unlike WHERE crawl_id = ? AND class_name = ?', id, className);
  db.run(
    `UPDATE crawl_pages SET relevant_so_far = totals.total FROM (
       SELECT ordinal, sum(on_topic) OVER (ORDER BY ordinal) AS total FROM crawl_pages
       WHERE crawl_id = ?1 AND ordinal > 0
     ) AS totals WHERE crawl_id = ?1 AND crawl_pages.ordinal = totals.ordinal`,
    id,
  );
}

/** A run's half of `renameInCrawls`, which any process may call. It goes first in each of the run's transactions. */
export function followClassChanges({ db, crawl, counts }: Run): void {
  if (crawl.settings.model === null) return;
  const sql = 'SELECT json_array(json(settings), json(tally)) FROM crawls WHERE id = ?';
  const stored = db.value<string>(sql, crawl.id);
  if (stored === undefined) return;
  const [{ focus }, tally] = JSON.parse(stored) as [Crawl['settings'], Counts];
  crawl.settings.focus = focus;
  counts.classes = countsOf(tally).classes;
  counts.relevant = tally.relevant;
}

/** Stops the crawls that a deletion has left with no class to look for, and returns their ids. */
export function stopUnfocusedCrawls(db: Database, model: string): number[] {
  const classes = findDefinition(db, model)?.classes ?? [];
  const ids = listCrawls(db).flatMap((crawl) => (losesFocus(crawl, model, classes) ? crawl.id : []));
  for (const id of ids) setState(db, id, 'stopped', crawlProblem('focusDeleted'));
  return ids.reverse();
}
