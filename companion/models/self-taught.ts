import type { Page } from '../../core/protocol/page.ts';
import type { Database } from '../store/database.ts';
import { packContent, pageKeyOf } from './content.ts';
import { findDefinition, noteChange, readDefinition } from './definitions.ts';

/** The newest are kept, so that a long crawl neither fills the disk nor makes refits slow. */
const MOST_A_CLASS = 1000;

/** Keeps a page that a crawl classified with confidence, apart from the user's labels. */
export function addSelfTaught(db: Database, model: string, page: Page, className: string): void {
  const content = packContent({ page });
  db.transaction(() => {
    // The user may have deleted the model or the class while the crawl ran.
    if (!findDefinition(db, model)?.classes.includes(className)) return;
    db.run(
      'REPLACE INTO self_taught VALUES (?, ?, ?, ?)',
      model,
      pageKeyOf(page.url, page),
      className,
      content,
    );
    db.run(
      `DELETE FROM self_taught WHERE rowid IN
         (SELECT rowid FROM self_taught WHERE model = ? AND class_name = ? ORDER BY rowid DESC LIMIT -1 OFFSET ${MOST_A_CLASS})`,
      model,
      className,
    );
    noteChange(db, model);
  });
}

/** Returns how many pages were dropped. */
export function dropSelfTaught(db: Database, model: string): number {
  return db.transaction(() => {
    readDefinition(db, model);
    const { changes } = db.run('DELETE FROM self_taught WHERE model = ?', model);
    if (changes > 0) noteChange(db, model);
    return changes;
  });
}
