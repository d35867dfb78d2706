import { renamesOf } from '../../models/renames.ts';
import { speaksForSite } from '../../pages/write.ts';
import type { Run } from '../state/run-state.ts';
import type { Analysis } from '../visits/analysis.ts';

/** What a crawl makes of a page. */
interface Result {
  /** Its model's class, or with no model the verdict. */
  className: string;
  score: number | null;
  /** The class is only the nearest, and the page is not counted in it. */
  unlike: boolean;
  isOnTopic: boolean;
}

function resultOf({ db, crawl }: Run, analysis: Analysis): Result {
  const { model, focus } = crawl.settings;
  const { prediction, judgement, relevance } = analysis;
  if (model === null || !prediction) {
    const speaks = speaksForSite(analysis);
    return {
      className: speaks ? judgement.kind : 'other',
      score: null,
      unlike: false,
      isOnTopic: speaks && relevance >= 0.5,
    };
  }
  const { score, unlike } = prediction;
  // The run reads pages with the model as it was when the run began.
  const className = renamesOf(db, model).get(prediction.className)?.to ?? prediction.className;
  return { className, score, unlike, isOnTopic: !unlike && focus.includes(className) };
}

/** Counts a page as the crawl's next, and returns its class. A page that is held has no id yet. */
export function addResult(run: Run, pageId: number | null, analysis: Analysis): string {
  const { db, crawl, counts } = run;
  const { className, score, unlike, isOnTopic } = resultOf(run, analysis);
  counts.pages += 1;
  counts.relevant += Number(isOnTopic);
  if (!unlike) counts.classes[className] = (counts.classes[className] ?? 0) + 1;
  const sql = 'REPLACE INTO crawl_pages VALUES (?, ?, ?, ?, ?, ?, ?, ?)';
  db.run(sql, crawl.id, counts.pages, pageId, counts.relevant, className, score, unlike, isOnTopic);
  noteClass(run, counts.pages);
  return className;
}

/** Gives a held page's result its page. */
export function placeResult(run: Run, ordinal: number, pageId: number | null): void {
  const sql = 'UPDATE OR REPLACE crawl_pages SET page_id = ? WHERE crawl_id = ? AND ordinal = ?';
  run.db.run(sql, pageId, run.crawl.id, ordinal);
  noteClass(run, ordinal);
}

function noteClass({ db, crawl: { id, settings } }: Run, ordinal: number): void {
  if (settings.model === null) return;
  db.run(
    `REPLACE INTO page_classes SELECT page_id, ?, class_name, score, unlike FROM crawl_pages
     WHERE crawl_id = ? AND ordinal = ? AND page_id IS NOT NULL`,
    settings.model,
    id,
    ordinal,
  );
}
