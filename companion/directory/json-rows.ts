import type { Database, SqlValue } from '../store/database.ts';

/**
 * The rows of a query whose one column, `json`, holds JSON. They cross from SQLite as one string, which is
 * faster than `all` and, unlike it, holds no native memory during a long refresh.
 */
export function jsonRows<Row>(db: Database, sql: string, ...values: SqlValue[]): Row[] {
  const joined = db.get<{ rows: string | null }>(
    `SELECT group_concat(json) AS rows FROM (${sql})`,
    ...values,
  );
  return JSON.parse(`[${joined?.rows ?? ''}]`) as Row[];
}

/** For `IN`, with a JSON array as the parameter. */
export const EACH = '(SELECT value FROM json_each(?))';
