import { createChecker } from '../../companion/check/checker.ts';
import { addRecord } from '../../companion/directory/intake.ts';
import { listEstablishments } from '../../companion/directory/queries.ts';
import { refreshDirectory } from '../../companion/directory/refresh.ts';
import { Database } from '../../companion/store/database.ts';
import { migrate } from '../../companion/store/migrate.ts';
import type { Establishment } from '../../core/protocol/establishment.ts';
import type { Page } from '../../core/protocol/page.ts';
import type { Verdict } from '../../core/protocol/verdict.ts';
import { readMap, readRegister } from './places.ts';

/** What the measures need of a store, so that they can be taken of any. */
export interface Directory {
  importFile(name: string, country: string): Promise<void>;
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
    async importFile(name, country) {
      const records = name.endsWith('.csv') ? readRegister() : readMap(name.split('-')[0] ?? '', country);
      db.transaction(() => records.forEach((record) => addRecord(db, record)));
      refreshDirectory(db);
    },
    entries: async () => listEstablishments(db),
    check: createChecker(db),
  };
};
