import { createChecker } from '../../companion/check/checker.ts';
import { importRecords } from '../../companion/directory/import.ts';
import { listEstablishments } from '../../companion/directory/queries.ts';
import { Database } from '../../companion/store/database.ts';
import { migrate } from '../../companion/store/migrate.ts';
import type { Establishment } from '../../core/protocol/establishment.ts';
import type { Page } from '../../core/protocol/page.ts';
import type { Verdict } from '../../core/protocol/verdict.ts';
import { readPlaces } from './places.ts';

/** What the measures need of a store, so that they can be taken of any. */
export interface Directory {
  importFile(name: string): Promise<unknown>;
  entries(): Promise<Establishment[]>;
  check(page: Page): Promise<Verdict>;
}

export type OpenDirectory = () => Promise<Directory>;

export function emptyDatabase(): Database {
  const db = new Database(':memory:');
  migrate(db);
  return db;
}

export const openCompanion: OpenDirectory = async () => {
  const db = emptyDatabase();
  return {
    importFile: async (name) => importRecords(db, await readPlaces(name)),
    entries: async () => listEstablishments(db),
    check: createChecker(db),
  };
};
