import type { Database } from './database.ts';

/** What the data takes up, leaving out room that SQLite will reuse. */
export function storedBytes(db: Database): number {
  const sql = `SELECT (page_count - freelist_count) * page_size
    FROM pragma_page_count, pragma_freelist_count, pragma_page_size`;
  return db.value<number>(sql) ?? 0;
}

export const megabytes = (bytes: number): string =>
  `${(bytes / 2 ** 20).toLocaleString('en', { maximumFractionDigits: 1 })} MB`;
