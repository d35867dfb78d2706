import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { createCrawl } from '../../../companion/crawl/create.ts';
import { backUp } from '../../../companion/store/backup.ts';
import type { Database } from '../../../companion/store/database.ts';
import { eraseData } from '../../../companion/store/erase.ts';
import { readSettings, updateSettings } from '../../../companion/store/meta.ts';
import { databaseFile, openDatabase } from '../../../companion/store/open.ts';
import { restoreInto } from '../../../companion/store/restore.ts';
import { scratchFolder } from '../../support/cli.ts';

const tablesOf = (db: Database) =>
  db.all<{ name: string }>("SELECT name FROM sqlite_schema WHERE type = 'table'").map(({ name }) => name);
const rowCounts = (db: Database) => Object.fromEntries(tablesOf(db).map((name) => [name, db.count(name)]));

/** Reads the schema, so that a table of a later migration is filled too. */
function fillEveryTable(db: Database) {
  db.exec('PRAGMA foreign_keys = OFF; PRAGMA ignore_check_constraints = ON');
  for (const table of tablesOf(db).filter((name) => name !== 'sqlite_sequence')) {
    const text = table.startsWith('pairing') ? '"kept"' : '"secret"';
    const columns = db.all<{ type: string }>('SELECT type FROM pragma_table_info(?)', table);
    const values = columns.map(({ type }) => (type === 'INTEGER' ? '7' : `'${text}'`));
    db.exec(`INSERT OR REPLACE INTO "${table}" VALUES (${values.join()})`);
  }
  expect(Object.values(rowCounts(db))).not.toContain(0);
}

test('an erase leaves every table as it is in a new database, but for pairings and settings', () => {
  const home = scratchFolder();
  const db = openDatabase(home);
  const fresh = rowCounts(db);
  updateSettings(db, { delayMs: 123 });
  createCrawl(db, {}, { seeds: [{ url: 'http://secret.example/' }] });
  const backup = join(scratchFolder(), 'backup.db');
  backUp(db, backup);
  restoreInto(db, home, backup);
  expect(db.all("SELECT seq FROM sqlite_sequence WHERE name = 'crawls'")).toEqual([{ seq: 1 }]);
  fillEveryTable(db);
  for (const file of ['profiles/spa.json', 'uploads/1/members.csv', 'logs/companion.log', 'notes.txt']) {
    mkdirSync(dirname(join(home, file)), { recursive: true });
    writeFileSync(join(home, file), 'secret');
  }

  eraseData(db, home);
  expect(rowCounts(db)).toEqual({ ...fresh, pairings: 1, pairing_codes: 1 });
  expect(readSettings(db).delayMs).toBe(123);
  expect(readdirSync(home)).toEqual(['noren.db', 'noren.db-shm', 'noren.db-wal', 'notes.txt']);
  for (const suffix of ['', '-wal'])
    expect(readFileSync(databaseFile(home) + suffix).includes('secret')).toBe(false);
});
