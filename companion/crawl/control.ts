import { UserError } from '../../core/errors.ts';
import { isLive, spentBudgets, type Budgets } from '../../core/focus/standing.ts';
import { crawlProblem } from '../../core/messages/english.ts';
import type { Crawl } from '../../core/protocol/crawl.ts';
import type { Database } from '../store/database.ts';
import { untilReleased } from '../runs/lease.ts';
import { HAS_NO_LABEL } from '../pages/evict.ts';
import { readCrawl, setState } from './records.ts';
import { requireLearned } from './settings.ts';

async function halt(db: Database, id: number, state: 'paused' | 'stopped'): Promise<Crawl> {
  const crawl = readCrawl(db, id);
  if (!isLive(crawl)) return crawl;
  setState(db, id, state);
  await untilReleased(db, 'crawl', id);
  return readCrawl(db, id);
}

export const pauseCrawl = (db: Database, id: number): Promise<Crawl> => halt(db, id, 'paused');

/** Also ends its schedule. Its pages stay. */
export const stopCrawl = (db: Database, id: number): Promise<Crawl> => halt(db, id, 'stopped');

/** `withPages` takes the pages of all its runs, but for those that a label or another crawl keeps. */
export async function deleteCrawl(
  db: Database,
  id: number,
  withPages = false,
): Promise<{ deletedPages: number; keptPages: number }> {
  await stopCrawl(db, id);
  return db.transaction(() => {
    const own = 'pages WHERE id IN (SELECT page_id FROM crawl_pages WHERE crawl_id = ?1)';
    const sql = `DELETE FROM ${own} AND ${HAS_NO_LABEL}
      AND NOT EXISTS (SELECT 1 FROM crawl_pages WHERE page_id = pages.id AND crawl_id != ?1)`;
    const deletedPages = withPages ? db.run(sql, id).changes : 0;
    const keptPages = db.count(own, id);
    db.run('DELETE FROM frontier WHERE crawl_id = ?', id);
    db.run('DELETE FROM crawls WHERE id = ?', id);
    return { deletedPages, keptPages };
  });
}

/** Throws for a crawl that only its collection may run, or that has nothing to look for. */
export function resumableCrawl(db: Database, id: number): Crawl {
  const crawl = readCrawl(db, id);
  if (crawl.steered) throw new UserError(crawlProblem('ofCollection', { id }));
  if (crawl.settings.model !== null) requireLearned(db, crawl.settings.model, crawl.settings.focus);
  return crawl;
}

/** Gives a crawl that is not running new totals. Those left out stay. */
export function changeBudgets(db: Database, id: number, budgets: Budgets): void {
  if (Object.values(budgets).every((total) => total === undefined)) return;
  db.transaction(() => {
    const crawl = resumableCrawl(db, id);
    if (crawl.state === 'running') throw new UserError(crawlProblem('budgetOfRunning', { id }));
    const { settings, pages, bytes, activeMs } = crawl;
    const {
      maxPages = settings.maxPages,
      maxBytes = settings.maxBytes,
      maxSeconds = settings.maxSeconds,
    } = budgets;
    const changed = { ...settings, maxPages, maxBytes, maxSeconds };
    const used = {
      pages: `${pages} pages`,
      bytes: `${bytes} bytes`,
      time: `${Math.ceil(activeMs / 1000)} s`,
    };
    const [spent] = spentBudgets(changed, crawl);
    if (spent) throw new UserError(crawlProblem('budgetUsed', { id, amount: used[spent] }));
    db.run('UPDATE crawls SET settings = ? WHERE id = ?', JSON.stringify(changed), id);
  });
}
