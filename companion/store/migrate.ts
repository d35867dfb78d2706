import type { Database } from './database.ts';
import { companionTables } from './migrations/001-companion.ts';
import { crawlTables } from './migrations/002-crawls.ts';
import { directoryTables } from './migrations/003-directory.ts';
import { modelTables } from './migrations/004-models.ts';
import { collectionTables } from './migrations/005-collections.ts';
import { plainNames } from './migrations/006-plain-names.ts';
import { neighbourhoods } from './migrations/007-neighbourhoods.ts';
import { sourceCache } from './migrations/008-source-cache.ts';
import { importedRecords } from './migrations/009-imported-records.ts';
import { walls } from './migrations/010-walls.ts';
import { oneLabelAPage } from './migrations/011-one-label-a-page.ts';
import { crawlResults } from './migrations/012-crawl-results.ts';
import { fileRegions } from './migrations/013-file-regions.ts';
import { eraseNotices } from './migrations/014-erase-notices.ts';

/** Append only: a released migration is never edited. */
const migrations = [
  companionTables,
  crawlTables,
  directoryTables,
  modelTables,
  collectionTables,
  plainNames,
  neighbourhoods,
  sourceCache,
  importedRecords,
  walls,
  oneLabelAPage,
  crawlResults,
  fileRegions,
  eraseNotices,
];

export const SCHEMA_VERSION = migrations.length;

function schemaVersionOf(db: Database): number {
  return db.value<number>('PRAGMA user_version') ?? 0;
}

export const migrationsAfter = (version: number): string =>
  [...migrations.slice(version), `PRAGMA user_version = ${SCHEMA_VERSION}`].join('\n;');

export function migrate(db: Database): void {
  if (schemaVersionOf(db) === SCHEMA_VERSION) return;
  db.transaction(() => {
    // Read again under the write lock: another process may have just migrated.
    db.exec(migrationsAfter(schemaVersionOf(db)));
  });
}
