import { pageFromHtml } from '../../core/page/from-html.ts';
import { urlKey } from '../../core/page/url.ts';
import { wallOf, type Wall } from '../../core/page/walls/wall.ts';
import type { Database } from '../store/database.ts';
import { storedPage } from './read.ts';

/** `doubted`: it was no known wall, yet too doubtful for the directory to be told of it. */
export type StoredWall = Wall | 'doubted';

/** The wall that the stored copy is: null for an ordinary page, and undefined when there is no copy. */
export function storedWall(db: Database, url: string): StoredWall | null | undefined {
  const key = urlKey(url);
  const noted = db.value<StoredWall | 'unknown' | null>('SELECT wall FROM pages WHERE key = ?', key);
  if (noted !== 'unknown') return noted;
  const html = storedPage(db, url)?.html() ?? '';
  const wall = wallOf(pageFromHtml(html, url), html);
  db.run('UPDATE pages SET wall = ? WHERE key = ?', wall, key);
  return wall;
}

/** A wall is stored only where there is no page, or in place of its like. */
export function mayStoreWall(db: Database, url: string, wall: StoredWall): boolean {
  const stored = storedWall(db, url);
  return stored === undefined || stored === wall;
}
