import { distinct } from '../../core/lists.ts';
import { foldText } from '../../core/page/fold.ts';
import { domainOf, pathsOf } from '../../core/sites/site.ts';
import type { Database } from '../store/database.ts';
import { domainOrigin, pageOrigin } from './claims.ts';
import { jsonRows } from './json-rows.ts';

// A collection from files alone has no area. Its region is what its records and its pages speak of.

const keyOf = (region: string): string => foldText(region).trim();

/** For a new collection from files of the same names. */
export function forgetFileRegion(db: Database, region: string): void {
  db.run('DELETE FROM file_regions WHERE name = ?', keyOf(region));
}

export function addRecordToFileRegion(db: Database, region: string, claimId: string): void {
  db.run('INSERT OR IGNORE INTO file_regions VALUES (?, ?, ?)', keyOf(region), claimId, '');
}

export function addPagesToFileRegion(db: Database, region: string, profile: string, keys: string[]): void {
  const rows = keys.flatMap((key) => [
    [pageOrigin(profile, key), ''],
    ...distinct(pathsOf(key)).map((site) => [domainOrigin(profile, domainOf(key)), site]),
  ]);
  db.run(
    'INSERT OR IGNORE INTO file_regions SELECT ?, value ->> 0, value ->> 1 FROM json_each(?)',
    keyOf(region),
    JSON.stringify(rows),
  );
}

export const isFileRegion = (db: Database, region: string): boolean =>
  db.get('SELECT 1 FROM file_regions WHERE name = ?', keyOf(region)) !== undefined;

/** Their ids. Null when no collection from files has this name. */
export function entriesOfFiles(db: Database, region: string): Set<string> | null {
  if (!isFileRegion(db, region)) return null;
  // A bare link says too little of an establishment, and a domain may hold other sites than those that were read.
  const sql = `SELECT DISTINCT json_quote(establishment_id) AS json FROM claims
    WHERE origin IN (SELECT origin FROM file_regions WHERE name = ?1)
      AND establishment_id IS NOT NULL AND body ->> 'kind' != 'link'
      AND EXISTS (SELECT 1 FROM file_regions AS held WHERE name = ?1 AND held.origin = claims.origin
        AND site IN ('', body ->> '$.facts.site'))`;
  return new Set(jsonRows<string>(db, sql, keyOf(region)));
}
